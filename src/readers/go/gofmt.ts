import { checker, messageRule, type Said } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { readDiff, saidBy } from '../common/printed-diff.js';
import { valuesIn } from '../lines.js';
import type { Hit, Reader } from '../reader.js';

const DIFF = /^diff (?:-u )?\S+\.go\.orig (?<path>\S+\.go)$/;
const LISTED = /^(?<path>[\w./\\-]+\.go)$/;

function unformatted(hit: Hit, naming: RegExp, said: Said) {
  const [program = 'gofmt'] = /gofumpt|goimports|gofmt -s/.exec(hit.step.script.join(' ')) ?? [];
  const near = hit.lines.slice(Math.max(0, hit.index - 500), hit.index + 500);
  const files = valuesIn(near, naming);
  return checker(program, 'format', cli(program, { check: '-l', write: '-w', on: '.' }))(hit, { ...said, files });
}

export const gofmt: Reader = {
  name: 'gofmt',
  title: 'gofmt, goimports and gofumpt',
  rules: [
    messageRule(DIFF, (hit, said, { path = '' }) => {
      const diff = readDiff({ lines: hit.lines, index: hit.index + 1 }, path);
      return unformatted(hit, DIFF, diff ? saidBy(hit.line, diff) : said);
    }),
    messageRule('.go\n', LISTED, (hit, said) =>
      /\b(?:gofmt|gofumpt|goimports)(?: -s)? -l\b/.test(hit.step.script.join(' '))
        ? unformatted(hit, LISTED, said)
        : undefined,
    ),
  ],
};
