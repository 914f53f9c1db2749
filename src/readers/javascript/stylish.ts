// The layout that ESLint, Stylelint and XO share: a file's name, then an indented row for each problem.
import type { LogLine } from '../../model/log.js';
import type { Said } from '../common/checker.js';
import { after, before, findFirst, place, valueIn, type Groups } from '../lines.js';
import type { Hit } from '../reader.js';

const FILE = /^\s{0,2}[^\s:]{0,300}(?::\\\S{1,300})?\.[a-z][a-z\d]{1,9}$|^(?:\/|[A-Z]:\\).{1,300}\.[a-z][a-z\d]{1,9}$/;

/** `wrapped` are the lines that the row's message goes on over. */
export function readRow(hit: Hit, { line, column, message = '' }: Groups, wrapped: LogLine[] = []): Said | undefined {
  const heading = findFirst(before(hit, 1000), FILE)?.line;
  if (!heading) return undefined;
  // The rule stands last, after two or more spaces.
  const gap = message.lastIndexOf('  ');
  const code = gap > 0 ? /^[\w@/-]+$/.exec(message.slice(gap + 2))?.[0] : undefined;
  return {
    code,
    message: [code ? message.slice(0, gap) : message, ...wrapped.map(({ body }) => body)]
      .map((part) => part.trim())
      .join(' '),
    at: place(heading.body.trim(), line, column),
    ...fixability(hit),
    evidence: [hit.line, ...wrapped, heading],
    block: [heading, hit.line, ...wrapped],
  };
}

/** The summary says how many errors `--fix` mends, but not which. */
function fixability(hit: Hit): Pick<Said, 'fixable' | 'fixesSome'> {
  const rest = after(hit, 1000);
  const fixable = valueIn(rest, /^\s*(\d+) errors?\b.{0,40} potentially fixable with/);
  const errors = valueIn(rest, /problems? \((\d+) errors?/);
  const isAll = fixable === errors;
  return { fixable: fixable !== undefined && (fixable !== '0' || isAll), fixesSome: !isAll || errors === '0' };
}
