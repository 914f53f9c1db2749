import type { Failure } from '../../model/facts/test.js';
import { compared, comparisonIn, testFailed } from '../common/failures.js';
import { opening, unwrapped, valueIn } from '../common/passages.js';
import { after, before, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';

function endingOf(message: string): Failure['ending'] {
  if (/fatal error condition|CRASHED|memory access violation|^signal: /.test(message)) return 'crash';
  return /unexpected exception|THREW|^std::\w+: /.test(message) ? 'test_error' : 'assertion';
}

export const catch2: Reader = {
  name: 'catch2',
  title: 'Catch2, doctest, Boost.Test, Unity and Qt Test',
  rules: [
    {
      cue: ': FAILED:\n',
      pattern: /^(?<path>\S+)[:(](?<line>\d+)\)?: FAILED:$/,
      read(hit) {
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
          places: [place(hit.captures[0], hit.captures[1])],
        });
      },
    },
    {
      cue: [' is NOT correct!', 'ERROR: test case ', ' THREW exception'],
      pattern: /^(?<path>\S+)[:(](?<line>\d+)\)?: (?:FATAL )?ERROR: (?<message>.+)/,
      read(hit) {
        const [path, line, message] = hit.captures;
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
    },
    {
      cue: ['error: in "', 'error in "'],
      pattern: /^(?<path>[^(]+)\((?<line>\d+)\): (?:fatal )?error:? in "(?<test>[^"]+)": (?<message>.+)/,
      read(hit) {
        const [path, line, test, message] = hit.captures;
        return testFailed(hit, test, {
          message,
          ending: endingOf(message),
          places: line === '0' ? [] : [place(path, line)],
          tool: 'boost-test',
        });
      },
    },
    {
      cue: ':FAIL:',
      pattern: /^(?<path>[^\s:]+):(?<line>\d+):(?<test>\w+):FAIL: ?(?<message>.*)/,
      read(hit) {
        const [path, line, test, message] = hit.captures;
        const comparison = comparisonIn(message, /^Expected (?<expected>\S+) Was (?<actual>\S+)/);
        return testFailed(hit, test, { message, comparison, places: [place(path, line)], tool: 'unity' });
      },
    },
    {
      cue: 'FAIL!  : ',
      pattern: /FAIL! {2}: (?<test>[\w:]+)\([^)]*\) (?<message>.+)/,
      read(hit) {
        const report = after(hit, 4, /^\S/);
        const at = findFirst(report, /Loc: \[(?<path>[^(]+)\((?<line>\d+)\)\]/);
        return testFailed(hit, hit.captures[0], {
          message: hit.captures[1],
          comparison: compared(
            valueIn(report, /^ +Expected \(.*\) *: (.+)/),
            valueIn(report, /^ +Actual +\(.*\) *: (.+)/),
          ),
          evidence: [hit.line, ...report],
          places: [at && place(at.captures[0], at.captures[1])],
          tool: 'qt-test',
        });
      },
    },
  ],
};
