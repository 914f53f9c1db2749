// The layout that ESLint, Stylelint and XO share: a file's name, then an indented row for each problem.
import type { LogLine } from '../../model/log.js';
import { after, before, findFirst } from '../lines.js';
import type { Hit } from '../reader.js';

/** The line that names the file which a row belongs to. */
export function fileHeading(hit: Hit): LogLine | undefined {
  return findFirst(
    before(hit, 1000),
    /^\s{0,2}[^\s:]{0,300}(?::\\\S{1,300})?\.[a-z][a-z\d]{1,9}$|^(?:\/|[A-Z]:\\).{1,300}\.[a-z][a-z\d]{1,9}$/,
  )?.line;
}

/** A row's message and its rule, which stands last, after two or more spaces. */
export function splitRow(text: string): { message: string; rule: string } {
  const gap = text.lastIndexOf('  ');
  const rule = text.slice(gap + 2);
  return gap > 0 && /^[\w@/-]+$/.test(rule)
    ? { message: text.slice(0, gap).trim(), rule }
    : { message: text, rule: '' };
}

export function isFixable(hit: Hit): boolean {
  return findFirst(after(hit, 1000), /potentially fixable with/) !== undefined;
}
