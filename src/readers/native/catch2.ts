import type { FailureText } from '../../model/facts/test.js';
import { compared, comparisonIn, testFailed } from '../common/failures.js';
import { after, before, findFirst, opening, place, pointerIn, unwrapped, valueIn } from '../lines.js';
import { rule, type Reader } from '../reader.js';

function endingOf(message: string): FailureText['ending'] {
  if (/fatal error condition|CRASHED|memory access violation|^signal: /.test(message)) return 'crash';
  return /unexpected exception|THREW|^std::\w+: /.test(message) ? 'test_error' : 'assertion';
}

export const catch2: Reader = {
  name: 'catch2',
  title: 'Catch2, doctest, Boost.Test, Unity and Qt Test',
  rules: [
    rule(/^(?<path>\S+)[:(](?<line>\d+)\)?: FAILED:$/, (hit, path, line) => {
      const said = after(hit, 8, /^$/);
      const above = before(hit, 200);
      const [, opener] = above.filter(({ body }) => /^-{60,}$/.test(body));
      const name = opener && above[above.indexOf(opener) - 1];
      const message = unwrapped(said, 5);
      return testFailed(hit, name?.body ?? 'Catch2', {
        message,
        ending: endingOf(message),
        evidence: [hit.line, ...opening(said, 4), name],
        report: said,
        places: [place(path, line)],
      });
    }),
    rule(
      [' is NOT correct!', 'ERROR: test case ', ' THREW exception'],
      /^(?<path>\S+)[:(](?<line>\d+)\)?: (?:FATAL )?ERROR: (?<message>.+)/,
      (hit, path, line, message) => {
        const name = findFirst(before(hit, 100), /^TEST CASE: +(\S.*)/);
        const values = after(hit, 1, /^(?! +values: )/);
        return testFailed(hit, name?.captures[0] ?? 'doctest', {
          message: `${message} ${unwrapped(values)}`,
          ending: endingOf(message),
          evidence: [hit.line, ...values, name?.line],
          places: [place(path, line)],
          tool: 'doctest',
        });
      },
    ),
    rule(
      ['error: in "', 'error in "'],
      /^(?<path>[^(]+)\((?<line>\d+)\): (?:fatal )?error:? in "(?<test>[^"]+)": (?<message>.+)/,
      (hit, path, line, test, message) =>
        testFailed(hit, test, {
          message,
          ending: endingOf(message),
          places: line === '0' ? [] : [place(path, line)],
          tool: 'boost-test',
        }),
    ),
    rule(/^(?<path>[^\s:]+):(?<line>\d+):(?<test>\w+):FAIL: ?(?<message>.*)/, (hit, path, line, test, message) => {
      const comparison = comparisonIn(message, /^Expected (?<expected>\S+) Was (?<actual>\S+)/);
      return testFailed(hit, test, { message, comparison, places: [place(path, line)], tool: 'unity' });
    }),
    rule('FAIL!  : ', /FAIL! {2}: (?<test>[\w:]+)\([^)]*\) (?<message>.+)/, (hit, test, message) => {
      const report = after(hit, 4, /^\S/);
      const pointer = pointerIn(report, /Loc: \[(?<path>[^(]+)\((?<line>\d+)\)\]/);
      return testFailed(hit, test, {
        message,
        comparison: compared(
          valueIn(report, /^ +Expected \(.*\) *: (.+)/),
          valueIn(report, /^ +Actual +\(.*\) *: (.+)/),
        ),
        evidence: [hit.line, ...report],
        places: [pointer?.at],
        tool: 'qt-test',
      });
    }),
  ],
};
