import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { findAll, findLast, place } from '../lines.js';

/** xUnit's own console puts the place first. */
const FRAME = /^ *(?:(?:\d+\) +)?at .{1,1000}? in (.{1,400}?):(?:line )?(\d+)$|(\S.{0,400}?)\((\d+),\d+\): at )/;

/** The frames that have a source file, deepest first. */
export function framesIn(lines: readonly LogLine[]): { line: LogLine; place: Place }[] {
  return findAll(lines, FRAME)
    .map(({ line, captures }) => ({ line, place: place(captures[0] || captures[2], captures[1] || captures[3]) }))
    .filter(({ place: { path } }) => !path.startsWith('/_/src/'));
}

/** The innermost exception that the lines name. .NET prints inner exceptions after `--->` or `----`. */
export function innermostException(
  lines: readonly LogLine[],
): { line: LogLine; type: string; message: string } | undefined {
  const found = findLast(
    lines,
    /^(?:.*-> |[ -]*|Unhandled [Ee]xception[.:] )(?:\w+\.)+(\w*Exception)(?: \([^)]*\))? ?: (.*)/,
  );
  return found && { line: found.line, type: found.captures[0], message: found.captures[1] };
}
