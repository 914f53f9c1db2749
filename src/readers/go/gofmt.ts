import { after, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { unformatted } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { linesLike, valueIn } from '../common/passages.js';

const DIFF = /^diff (?:-u )?\S+\.go\.orig (\S+\.go)$/;
const LISTED = /^([\w./\\-]+\.go)$/;
const MAX_NAMED_FILES = 3;

/** The command that formats every file that the step names. */
function rewrite(formatter: string, { lines }: Hit, naming: RegExp): string {
  const paths = linesLike(lines, naming, MAX_NAMED_FILES + 1).map((line) => valueIn([line], naming));
  return commandLine(`${formatter} -w`, ...(paths.length > MAX_NAMED_FILES ? ['.'] : paths));
}

export const gofmt: Reader = {
  name: 'gofmt',
  title: 'gofmt, goimports and gofumpt',
  rules: [
    {
      cue: '.go.orig ',
      pattern: DIFF,
      read(hit) {
        const [path] = hit.captures;
        const diff = after(hit, 500, /^(?![ +\\]|-|@@|$)/);
        const formatter = /gofumpt|goimports/.exec(hit.step.script.join(' '))?.[0] ?? 'gofmt';
        return unformatted(formatter, place(path), rewrite(formatter, hit, DIFF), {
          evidence: [hit.line, ...linesLike(diff.slice(2), /^[+-]/, 4)],
          block: [hit.line, ...diff],
          remedy: { kind: 'diff', lines: diff.map(({ body }) => body) },
        });
      },
    },
    {
      cue: '.go\n',
      pattern: LISTED,
      read(hit) {
        const [path] = hit.captures;
        const formatter = /\b(gofmt|gofumpt|goimports)(?: -s)? -l\b/.exec(hit.step.script.join(' '))?.[1];
        return formatter ? unformatted(formatter, place(path), rewrite(formatter, hit, LISTED)) : undefined;
      },
    },
  ],
};
