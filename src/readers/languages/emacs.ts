import { checker, messageRule } from '../common/checker.js';
import { unmet } from '../common/dependencies.js';
import { testFailed } from '../common/failures.js';
import { after, before, findFirst, opening, placesIn, unwrapped } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const emacs: Reader = {
  name: 'emacs',
  title: 'Emacs Lisp and ERT',
  rules: [
    rule(/^Test (\S+) condition:$/, (hit, test) => {
      const report = after(hit, 100, /^\S|^ +(?:FAILED|failed|passed) +\d+\//);
      const result = findFirst(after(hit, report.length + 1), /^ +FAILED +\d+\//)?.line;
      if (!result) return undefined;
      const threw = !report[0]?.body.includes('(ert-test-failed');
      return testFailed(hit, test, {
        message: unwrapped(report, 10),
        ending: threw ? 'test_error' : 'assertion',
        evidence: [result, ...opening(report, 5)],
        block: [...before(hit, 100, /^(?! {2}\S|Test \S+ backtrace:)/).reverse(), hit.line, ...report, result],
        places: placesIn([result], / at (?<path>\S+\.el):(?<line>\d+)$/),
        tool: 'ert',
      });
    }),
    rule('Cannot open load file', /No such file or directory(?:" "|, )([\w.+-]+)"?\)?$/, (_, name) =>
      unmet('module_not_found', name, { strength: 'clue' }),
    ),
    messageRule(
      /^(?<path>\S+\.el):(?<line>\d+):(?<column>\d+): ?Error: (?!Cannot open load file)(?<message>.+)/,
      checker('The byte compiler', 'compile'),
    ),
  ],
};
