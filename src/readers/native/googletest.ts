import { after, before, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedTest } from '../common/findings.js';
import { opening, unwrapped, valueIn } from '../common/passages.js';

export const googletest: Reader = {
  name: 'googletest',
  title: 'GoogleTest',
  rules: [
    {
      cue: [': Failure\n', '): error: '],
      // CTest's verbose mode puts the test's number before each line.
      pattern: /^(?:\d+: )?(?:unknown file|(\S+)[:(](\d+)\)?): (?:Failure$|error: (.+))/,
      read(hit) {
        const [path, line, inline] = hit.captures;
        const running = findFirst(before(hit, 500, /\[ +(?:OK|FAILED) +\]/), /\[ RUN +\] (\S+)/);
        if (inline && !running) return undefined;
        const report = after(hit, 20, /\[ +(?:OK|FAILED|RUN) +\]|: Failure$|\): error: /);
        const said = opening(report, 5);
        const message = `${inline} ${unwrapped(
          said.map((text) => ({ ...text, body: text.body.replace(/^\d+:/, '') })),
          5,
        )}`;
        const test = running?.captures[0] ?? valueIn(after(hit, 60), /\[ {2}FAILED {2}\] ([^\s,]+)/) ?? 'GoogleTest';
        return failedTest(test, message, {
          subtype: path ? 'assertion' : 'test_error',
          evidence: path ? [hit.line, ...said, running?.line] : [...said, running?.line],
          block: [hit.line, ...report],
          places: path ? [place(path, line)] : [],
        });
      },
    },
    {
      cue: '[  FAILED  ] ',
      pattern: /\] ([\w/]+\.[\w/]+)/,
      read: ({ captures: [test] }) => failedTest(test, undefined, { strength: 'symptom' }),
    },
    {
      cue: '[       OK ] ',
      harmless: (hit) => (findFirst(before(hit, 200), /\[ RUN +\]/) ? before(hit, 200, /\[ RUN +\]/) : []),
    },
  ],
};
