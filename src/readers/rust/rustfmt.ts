import type { LogLine } from '../../model/log.js';
import { checker } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after, before, capture, linesLike, place, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const RUSTFMT = checker('rustfmt', 'format', cli('cargo fmt', { check: '--check', write: '', on: '--all' }));
const HEADER = /^Diff in (?:\\\\\?\\)?(?<path>.+\.rs)(?::| at line )(?<line>\d+):$/;
const END_OF_HUNK = /^[^ +-]/;
const MAX_HUNK_LINES = 500;

/** rustfmt heads each hunk with its place alone, where a unified diff also counts its lines. */
function unified(start: string, hunk: readonly LogLine[]): string[] {
  const lines = hunk.slice(0, hunk.findLastIndex(({ body }) => body !== '') + 1).map(({ body }) => body || ' ');
  const without = (sign: string) => lines.filter((line) => !line.startsWith(sign)).length;
  return [`@@ -${start},${without('+')} +${start},${without('-')} @@`, ...lines];
}

/** A file's first hunk carries the diff of the whole file. */
function diffOfFile(hit: Hit): string[] | undefined {
  const [path] = hit.captures;
  if (valueIn(before(hit, MAX_HUNK_LINES + 1), HEADER) === path) return undefined;
  const lines = [`--- ${path}`, `+++ ${path}`];
  for (let { index } = hit; ;) {
    const header = capture(HEADER, hit.lines[index]?.body);
    if (header?.[0] !== path) return lines;
    const hunk = after({ lines: hit.lines, index }, MAX_HUNK_LINES, END_OF_HUNK);
    if (hunk.length === MAX_HUNK_LINES) return undefined;
    lines.push(...unified(header[1], hunk));
    index += hunk.length + 1;
  }
}

export const rustfmt: Reader = {
  name: 'rustfmt',
  title: 'rustfmt',
  rules: [
    rule(HEADER, (hit) => {
      const diff = after(hit, 60, END_OF_HUNK);
      return RUSTFMT(hit, {
        message: '',
        at: place(hit.captures[0], hit.captures[1]),
        evidence: [hit.line, ...linesLike(diff, /^[+-]/, 4)],
        block: [hit.line, ...diff],
        diff: diffOfFile(hit),
      });
    }),
  ],
};
