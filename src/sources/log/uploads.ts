import type { JobFacts } from '../../model/log.js';
import type { CleanOptions } from './clean.js';
import type { RawStep } from './raw-step.js';
import { toStep } from './step.js';

const MAX_UPLOADS = 500;
const UPLOADED =
  /^Artifact (?<name>.{1,300}?) has been successfully uploaded!(?:.{0,100}Artifact ID is (?<id>\d{1,15}))?/;

/** GitHub does not say which job uploaded an artifact, but the job's log does. */
export function noteUploads(facts: JobFacts, raw: RawStep, options: CleanOptions): void {
  const mayUpload = raw.kind === 'action' && (facts.uploads?.length ?? 0) < MAX_UPLOADS;
  if (!mayUpload || !raw.output.passages().some((passage) => passage.raw.includes('successfully uploaded!'))) return;
  const { inputs, lines } = toStep(raw, options);
  const paths = (inputs.path ?? '').split('\n').map((path) => path.trim());
  for (const { body } of lines) {
    const { name, id } = UPLOADED.exec(body)?.groups ?? {};
    if (name) (facts.uploads ??= []).push({ name, id: id ? Number(id) : undefined, paths: paths.filter(Boolean) });
  }
}
