import type { LogLine } from '../../model/log.js';
import { checker, messageRule } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after, before, findFirst, nonBlank, place, valuesIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const PRETTIER = checker(
  'Prettier',
  'format',
  cli('prettier', { check: '--check', write: '--write', on: '.', from: 'npm' }),
);
const LISTED = /^\[warn\] (?<path>\S.{0,300}\.[\w-]+|\.\w+)$/;

export const prettier: Reader = {
  name: 'prettier',
  title: 'Prettier',
  rules: [
    messageRule(LISTED, (hit, said) => {
      const summary = findFirst(after(hit, 2000), /Code style issues found in/);
      if (!summary) return undefined;
      const near = hit.lines.slice(Math.max(0, hit.index - 4), hit.index + 5);
      const files = valuesIn(near, LISTED);
      return PRETTIER(hit, { ...said, files, evidence: [hit.line, summary.line], block: [hit.line, summary.line] });
    }),
    // Before version 2, Prettier listed the files with no prefix.
    rule('\nCode style issues found in', (hit) => bareList(hit, before(hit, 200, /^(?!\S+\.\w+$)/).reverse())),
    // `--list-different` prints nothing but the files, below the command that a package manager echoes.
    rule(['--list-different', 'prettier -l '], /\bprettier\b/, (hit) =>
      bareList(hit, nonBlank(after(hit, 200, /^(?!\S+\.\w+$|$)/))),
    ),
    messageRule(
      /^\[error\] (?<path>\S+): SyntaxError: (?<message>.{1,300}?)(?: \((?<line>\d+):(?<column>\d+)\))?$/,
      (hit, said) => PRETTIER(hit, { ...said, check: 'syntax' }),
    ),
  ],
};

function bareList(hit: Hit, block: readonly LogLine[]) {
  if (block.length === 0) return undefined;
  const files = block.map(({ body }) => body);
  const places = files.map((path) => place(path));
  return PRETTIER(hit, { message: '', files, places, evidence: [...block.slice(0, 4), hit.line], block });
}
