import { clip } from '../base/clip.js';
import type { Cause } from '../model/cause.js';
import { isPrivateFile } from '../model/private-files.js';
import type { Repository } from '../model/repository.js';
import type { Redactor } from '../redact/redactor.js';

const LINES_AROUND = 2;
const MAX_LINE_CHARS = 160;
/** A line is known to be part of a private key only by those above it. */
const LINES_OF_CONTEXT = 200;

/** Adds the source around the first location. Its file was read when its line was checked, so this costs no request. */
export async function withSnippet(cause: Cause, repository: Repository, redactor: Redactor): Promise<Cause> {
  const { locations = [], atFault = [], ofFailures } = cause.placement ?? {};
  const { file, line } = locations[0] ?? {};
  if (!file || !line || isPrivateFile(file)) return cause;
  // A workflow's step that merely ran the failing command shows nothing.
  if (!cause.fix?.steps.length && atFault.length === 0 && !ofFailures?.size) return cause;

  const text = await repository.read(file).catch(() => undefined);
  const all = text?.trimEnd().split(/\r?\n/, line + LINES_AROUND) ?? [];
  if (all.length < line) return cause;
  const start = Math.max(1, line - LINES_AROUND);
  const lines = redactor.lines(all.slice(Math.max(0, start - 1 - LINES_OF_CONTEXT))).slice(start - 1 - all.length);
  return { ...cause, snippet: { start, lines: lines.map((each) => clip(each.trimEnd(), MAX_LINE_CHARS)) } };
}
