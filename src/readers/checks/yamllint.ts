import { checker, messageRule, underHeading, type Said } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { before, findFirst } from '../lines.js';
import type { Hit, Reader } from '../reader.js';

const YAMLLINT = checker('yamllint', 'lint', cli('yamllint', { on: '.' }));

export const yamllint: Reader = {
  name: 'yamllint',
  title: 'yamllint',
  rules: [
    messageRule(/^(?<path>[^:]+):(?<line>\d+):(?<column>\d+): \[error\] (?<message>.+) \((?<code>[\w-]+)\)$/, problem),
    messageRule(
      '   error    ',
      /^ {2}(?<line>\d+):(?<column>\d+) +error {4}(?<message>\S.*) \((?<code>[\w-]+)\)$/,
      (hit, said, groups) => {
        const file = findFirst(before(hit, 500), /^(\S+)$/);
        return file && problem(hit, { ...said, ...underHeading(hit, file, groups) });
      },
    ),
    // On GitHub, each file is a group of annotations.
    messageRule(
      [
        '[syntax] ',
        '[indentation] ',
        '[line-length] ',
        '[trailing-spaces] ',
        '[new-line',
        '[key-',
        '[empty-',
        '[truthy] ',
        '[brace',
        '[brackets] ',
        '[colons] ',
        '[commas] ',
        '[comments',
        '[hyphens] ',
        '[document-',
        '[quoted-strings] ',
      ],
      /^(?<line>\d+):(?<column>\d+) \[(?<code>[\w-]+)\] (?<message>.+)/,
      (hit, said, groups) => {
        if (hit.line.level === 'warning') return undefined;
        const file = findFirst(before(hit, 500), /^(?:##\[group\]|::group::)?(\S+\.ya?ml)$/);
        return problem(hit, { ...said, ...(file && underHeading(hit, file, groups)) });
      },
    ),
  ],
};

function problem(hit: Hit, said: Said) {
  return YAMLLINT(hit, said.code === 'syntax' ? { ...said, code: undefined, check: 'syntax' } : said);
}
