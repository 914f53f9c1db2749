import { after, before, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedTest, missingModule, sourceError } from '../common/findings.js';
import { opening, placesIn, unwrapped } from '../common/passages.js';

export const emacs: Reader = {
  name: 'emacs',
  title: 'Emacs Lisp and ERT',
  rules: [
    {
      cue: ' condition:\n',
      pattern: /^Test (\S+) condition:$/,
      read(hit) {
        const report = after(hit, 100, /^\S|^ +(?:FAILED|failed|passed) +\d+\//);
        const result = findFirst(after(hit, report.length + 1), /^ +FAILED +\d+\//)?.line;
        if (!result) return undefined;
        const threw = !report[0]?.body.includes('(ert-test-failed');
        return failedTest(hit.captures[0], unwrapped(report, 10), {
          subtype: threw ? 'test_error' : 'assertion',
          evidence: [result, ...opening(report, 5)],
          block: [...before(hit, 100, /^(?! {2}\S|Test \S+ backtrace:)/).reverse(), hit.line, ...report, result],
          places: placesIn([result], / at (\S+\.el):(\d+)$/),
          tool: 'ert',
        });
      },
    },
    {
      cue: 'Cannot open load file',
      pattern: /No such file or directory(?:" "|, )([\w.+-]+)"?\)?$/,
      read: ({ captures: [name] }) => missingModule(name, '`Package-Requires`, or its folder to the load path'),
    },
    {
      cue: '.el:',
      pattern: /^(\S+\.el):(\d+):(\d+): ?Error: (?!Cannot open load file)(.+)/,
      read: ({ captures: [path, line, column, message] }) =>
        sourceError('The byte compiler', message, place(path, line, column)),
    },
  ],
};
