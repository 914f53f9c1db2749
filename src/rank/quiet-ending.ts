// Parallel work, or a script's clean-up, can print at length after the error that fails a step.
import type { LogLine, Step } from '../model/log.js';
import { WORDING, isExitReport } from './general/wording.js';
import { lastKnownLine } from './scan.js';

/** Fewer quiet lines than this are the ordinary distance that scores allow for. */
const LONG_QUIET = 200;
const MAX_DETAILS = 60;

/** The step as if it had ended at its last line of note. Nothing, unless a long run of routine output follows that. */
export function withoutQuietEnding(step: Step): Step | undefined {
  const output = step.lines.filter((line) => !isExitReport(line));
  const isFar = (index: number) => output.length - index > LONG_QUIET;
  const lastComplaint = output.findLastIndex(complains);
  if (!isFar(lastComplaint)) return undefined;
  const last = Math.max(lastComplaint, lastKnownLine(output));
  if (last < 0 || !isFar(last)) return undefined;
  const end = last + 1 + countDetails(output.slice(last + 1, last + 1 + MAX_DETAILS));
  return { ...step, lines: [...output.slice(0, end), ...step.lines.slice(end).filter(isExitReport)] };
}

/** A message goes on in indented lines, and may close with one that is not, such as `Node.js v20.1.0`. */
function countDetails(following: readonly LogLine[]): number {
  const [, second = following.length] = following.flatMap(({ body }, at) => (/^\S/.test(body) ? at : []));
  return second;
}

function complains({ body, level }: LogLine): boolean {
  const text = body.slice(0, 300);
  return level === 'error' || WORDING.plainComplaint.test(text) || WORDING.cross.test(text);
}
