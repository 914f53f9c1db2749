import { notHere } from '../common/builds.js';
import { messageRule, type Said } from '../common/checker.js';
import { after, before } from '../lines.js';
import { harmless, rule, totals, type Hit, type Reader } from '../reader.js';
import { typeError } from './rejected.js';

export const tsc: Reader = {
  name: 'tsc',
  title: 'TypeScript',
  rules: [
    messageRule(/(?<path>\S{1,300})\((?<line>\d+),(?<column>\d+)\): error (?<code>TS\d+): (?<message>.*)/, elaborated),
    // With `--pretty`, and from ts-jest and Angular.
    messageRule(
      [' - error TS', ': error TS'],
      /(?<path>\S{1,300}):(?<line>\d+):(?<column>\d+)(?: -|:) error (?<code>TS\d+): (?<message>.*)/,
      elaborated,
    ),
    messageRule('\nerror TS', /^error (?<code>TS\d+): (?<message>.*)/, elaborated),
    // Early versions of ts-node.
    messageRule(
      ['.ts (', '.tsx ('],
      /^(?<path>\S+) \((?<line>\d+),(?<column>\d+)\): (?<message>.{1,600}?)(?: \((?<number>\d+)\))?$/,
      (hit, said, { number }) => elaborated(hit, { ...said, code: number && `TS${number}` }),
    ),
    totals(/^Found (\d+) errors? in (?:the same file|\d+ files\.|\S+:\d+$)/),
    rule('\ntsc: The TypeScript Compiler', (hit) =>
      notHere('TypeScript', 'tsconfig.json', { block: [hit.line, ...after(hit, 200)] }),
    ),
    // vite-plugin-dts prints type errors, and lets the build succeed.
    harmless('[vite:dts] Declaration files built', (hit) => {
      const build = before(hit, 500, /vite v\d\S* building/);
      return build.length < Math.min(500, hit.index) ? build.filter(({ body }) => body.includes('error TS')) : [];
    }),
  ],
};

/** Indented lines narrow the error down, and the last says what does not fit. */
function elaborated(hit: Hit, said: Said) {
  const elaboration = after(hit, 12, /^(?! {2})|error TS|^\s+at /);
  const last = elaboration.at(-1);
  const message = last ? `${said.message} ${last.body.trim()}` : said.message;
  return typeError(hit, { ...said, message, evidence: [hit.line, last], block: [hit.line, ...elaboration] });
}
