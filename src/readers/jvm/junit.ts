// JUnit and TestNG on their own consoles, or run by Ant or an Android device.
import { testFailed } from '../common/failures.js';
import { before, findFirst, valueIn } from '../lines.js';
import { rule, totals, type Reader } from '../reader.js';
import { findText, textAfter, untagged } from './tags.js';
import { methodFailed } from './test-failure.js';

export const junit: Reader = {
  name: 'junit',
  title: 'JUnit and TestNG consoles',
  rules: [
    rule(
      [...Array.from('123456789', (digit) => `\n${digit}) `), '] 1) '],
      untagged(/^\d+\) (?<method>[^()]{1,300})\((?<className>[\w.$]+)\)$/),
      (hit, method, className) => {
        if (!findText(before(hit, 2000), /^There (?:was 1 failure|were \d+ failures):$/)) return undefined;
        return methodFailed(hit, { className, method }, textAfter(hit, 200, /^(?:\d+\) |FAILURES!!!)/));
      },
    ),
    totals(',  Failures: ', untagged(/^Tests run: \d+, {2}Failures: (\d+)$/)),
    rule(
      /MethodSource \[className = '(?<className>[^']+)', methodName = '(?<method>[^']+)'/,
      (hit, className, method) =>
        methodFailed(hit, { className, method }, textAfter(hit, 200, /^(?:JUnit \w+:|Test run finished)/)),
    ),
    rule(
      'Testcase: ',
      untagged(
        /^Testcase: (?<method>[^\s(]+)(?:\((?<className>[\w.$]+)\):\s+(?:FAILED|Caused an ERROR)| took [\d.,]+ sec)$/,
      ),
      (hit, method, className) => {
        const report = textAfter(hit, 200, /^(?:Testcase: |Testsuite: |Test \S+ FAILED|Running )/);
        if (!className && !findFirst(report.slice(0, 1), /\t(?:FAILED|Caused an ERROR)$/)) return undefined;
        const suite = className || valueIn(before(hit, 2000), /Testsuite: (\S+)/);
        return methodFailed(hit, { className: suite ?? '', method }, report);
      },
    ),
    // Without a formatter, Ant names only the class.
    rule(
      '[junit] Test ',
      untagged(/^Test (?<className>[\w.$]+) FAILED(?: \((?<how>crashed|timeout)\))?$/),
      (hit, className, how) => {
        const ending = how === 'crashed' ? 'crash' : how === 'timeout' ? 'test_timeout' : 'assertion';
        return testFailed(hit, className, { ending, strength: 'symptom', withheldBy: 'ant' });
      },
    ),
    rule(
      ['FAILED: ', 'FAILED CONFIGURATION: '],
      untagged(/^FAILED(?: CONFIGURATION)?: (?:@\w+ )?(?:(?<className>[\w.$]+)[.#])?(?<method>[\w$]+)(?:\(.*\))?$/),
      (hit, className, method) => {
        const report = textAfter(hit, 200, /^(?:FAILED|PASSED|SKIPPED|====)/);
        if (!findFirst(report, /\tat .{1,300}\.(?:java|kt|groovy):\d/)) return undefined;
        return { ...methodFailed(hit, { className, method }, report), tool: 'testng' };
      },
    ),
  ],
};
