// What can be said of a failed job whose log cannot be read, or shows no failure.
import { clip } from '../../../base/clip.js';
import { code, sentence } from '../../../base/prose.js';
import type { Cause } from '../../../model/cause.js';
import { legOf } from '../../../model/legs.js';
import { MAX_LOCATIONS } from '../../../model/placement.js';
import type { JobAnnotation, RunJob } from '../../../model/run.js';
import { diagnose } from '../../../rank/diagnose.js';
import { platformCause } from '../../../rank/stated.js';
import type { Reader } from '../../../readers/reader.js';
import type { Redactor } from '../../../redact/redactor.js';
import { MAX_EVIDENCE_CHARS, isRepositoryPath } from '../../../schema/analysis.js';
import { typeOf } from '../../../schema/taxonomy.js';
import { readLog } from '../../log/read.js';
import { NO_FILE, failedStep, hasStarted, isRunning } from './job.js';

/** Annotations are a few lines out of their context. */
const MAX_CONFIDENCE = 0.7;
const SAYS_NOTHING = /^(?:Process completed with exit code|The operation was cancell?ed|\s*$)/;

const WHILE_RUNNING =
  "GitHub serves a job's log only once the job has ended. Run Faultline in a job of its own that `needs` this one, or save the step's output and pass it as `log-file`.";

/** The job's errors that say more than that it failed. */
export function tellingErrors(annotations: readonly JobAnnotation[]): JobAnnotation[] {
  return annotations.filter(({ level, message }) => level === 'failure' && !SAYS_NOTHING.test(message));
}

export async function diagnoseWithoutLog(
  job: RunJob,
  annotations: readonly JobAnnotation[],
  options: { redactor: Redactor; projectRules?: Reader | undefined },
): Promise<Cause> {
  // Redacted before anything is cut short, since half a secret is no longer recognised.
  const errors = tellingErrors(annotations).map((error) => ({
    ...error,
    message: options.redactor.text(error.message),
  }));
  const recognised = await recognise(errors, options);
  if (recognised) {
    const confidence = Math.min(recognised.confidence, MAX_CONFIDENCE);
    return { ...recognised, confidence, notes: [{ kind: 'annotations_only', stillRunning: isRunning(job) }] };
  }

  const step = failedStep(job);
  const isCancelled = job.conclusion === 'cancelled';
  const what = `${code(legOf(job.name).matrix)} ${isCancelled ? 'was cancelled' : 'failed'}${step ? ` in the step ${code(step.name)}` : ''}`;
  const [headline] = errors;
  const [whyUnknown, next] = adviceFor(job);
  return platformCause({
    subtype: isCancelled ? 'cancelled' : headline ? 'unrecognized' : 'no_output',
    confidence: headline ? 0.3 : 0.1,
    cause: headline ? `${what}: ${sentence(headline.message)}` : `${what}, and ${whyUnknown}.`,
    next,
    evidence: (headline ? errors : annotations.filter(({ level }) => level === 'failure')).map(
      ({ message }) => message,
    ),
    locations: errors
      .filter(({ path }) => path !== NO_FILE && isRepositoryPath(path))
      .slice(0, MAX_LOCATIONS)
      .map(({ path, line, message }) => ({
        file: path,
        line: line > 0 ? line : undefined,
        message: clip(message, MAX_EVIDENCE_CHARS),
      })),
  });
}

function adviceFor(job: RunJob): [whyUnknown: string, next: string] {
  if (isRunning(job)) return ['it is still running, so it has no log yet', WHILE_RUNNING];
  if (job.conclusion === 'cancelled') {
    return ['only its annotations tell whether it timed out', "Add `checks: read` to this job's permissions."];
  }
  return hasStarted(job)
    ? ['Faultline could read no log that shows why', 'Re-run the job to get a new log, and analyse that attempt.']
    : [
        'it never started, so it has no log',
        "Open the job's page, which names any environment rule or policy that stopped it.",
      ];
}

/** Annotations are lines of the log, so the readers may know them. */
async function recognise(
  errors: readonly JobAnnotation[],
  { redactor, projectRules }: Parameters<typeof diagnoseWithoutLog>[2],
): Promise<Cause | undefined> {
  const text = Buffer.from(errors.map(({ message }) => `${message}\n`).join(''));
  // Text that is empty, or is no text, leaves nothing to recognise.
  const [log] = await readLog([text], { name: 'the annotations', redactor, warn: () => undefined }).catch(() => []);
  return log && diagnose(log, { projectRules }).find(({ failures }) => typeOf(failures[0].subtype) !== 'unknown_error');
}
