// Ways to read a passage that many tools share.
import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { after, findAll, findFirst, nonBlank, place } from '../lines.js';

/** The first group of the first line that matches. */
export function valueIn(lines: readonly LogLine[], pattern: RegExp): string | undefined {
  return findFirst(lines, pattern)?.captures[0];
}

/** The first few lines that match. */
export function linesLike(lines: readonly LogLine[], pattern: RegExp, max = 3): LogLine[] {
  return lines.filter(({ body }) => pattern.test(body)).slice(0, max);
}

/** The places that a pattern finds. Its groups are the path, the line and the column. */
export function placesIn(lines: readonly LogLine[], pattern: RegExp): Place[] {
  return findAll(lines, pattern).map(({ captures: [path, line, column] }) => place(path, line, column));
}

/** The first few lines that are not blank. */
export function opening(lines: readonly LogLine[], max = 3): LogLine[] {
  return nonBlank(lines).slice(0, max);
}

/** A message that was wrapped over several lines, as one line. */
export function unwrapped(lines: readonly LogLine[], max = 3): string {
  return opening(lines, max)
    .map(({ body }) => body.trim())
    .join(' ');
}

/** Up to `max` lines of a passage that follow one of its lines, ending before `until`. */
export function below(lines: readonly LogLine[], line: LogLine, max: number, until?: RegExp): LogLine[] {
  return after({ lines, index: lines.indexOf(line) }, max, until);
}
