// JUnit and TestNG on their own consoles, or run by Ant or an Android device.
import { testFailed, totals } from '../common/failures.js';
import { before, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { findText, textAfter, untagged } from './tags.js';
import { methodFailed } from './test-failure.js';

export const junit: Reader = {
  name: 'junit',
  title: 'JUnit and TestNG consoles',
  rules: [
    {
      cue: [...Array.from('123456789', (digit) => `\n${digit}) `), '] 1) '],
      pattern: untagged(/^\d+\) (?<method>[^()]{1,300})\((?<className>[\w.$]+)\)$/),
      read(hit) {
        const [method, className] = hit.captures;
        if (!findText(before(hit, 2000), /^There (?:was 1 failure|were \d+ failures):$/)) return undefined;
        return methodFailed(hit, { className, method }, textAfter(hit, 200, /^(?:\d+\) |FAILURES!!!)/));
      },
    },
    totals(',  Failures: ', untagged(/^Tests run: \d+, {2}Failures: (\d+)$/)),
    {
      cue: 'MethodSource [className = ',
      pattern: /className = '(?<className>[^']+)', methodName = '(?<method>[^']+)'/,
      read(hit) {
        const [className, method] = hit.captures;
        return methodFailed(hit, { className, method }, textAfter(hit, 200, /^(?:JUnit \w+:|Test run finished)/));
      },
    },
    {
      cue: 'Testcase: ',
      pattern: untagged(
        /^Testcase: (?<method>[^\s(]+)(?:\((?<className>[\w.$]+)\):\s+(?:FAILED|Caused an ERROR)| took [\d.,]+ sec)$/,
      ),
      read(hit) {
        const [method, className] = hit.captures;
        const report = textAfter(hit, 200, /^(?:Testcase: |Testsuite: |Test \S+ FAILED|Running )/);
        if (!className && !findFirst(report.slice(0, 1), /\t(?:FAILED|Caused an ERROR)$/)) return undefined;
        const suite = className || findFirst(before(hit, 2000), /Testsuite: (\S+)/)?.captures[0];
        return methodFailed(hit, { className: suite ?? '', method }, report);
      },
    },
    {
      // Without a formatter, Ant names only the class.
      cue: '[junit] Test ',
      pattern: untagged(/^Test (?<className>[\w.$]+) FAILED(?: \((?<how>crashed|timeout)\))?$/),
      read(hit) {
        const [className, how] = hit.captures;
        const ending = how === 'crashed' ? 'crash' : how === 'timeout' ? 'test_timeout' : 'assertion';
        return testFailed(hit, className, { ending, strength: 'symptom', withheldBy: 'ant' });
      },
    },
    {
      cue: ['FAILED: ', 'FAILED CONFIGURATION: '],
      pattern: untagged(
        /^FAILED(?: CONFIGURATION)?: (?:@\w+ )?(?:(?<className>[\w.$]+)[.#])?(?<method>[\w$]+)(?:\(.*\))?$/,
      ),
      read(hit) {
        const [className, method] = hit.captures;
        const report = textAfter(hit, 200, /^(?:FAILED|PASSED|SKIPPED|====)/);
        if (!findFirst(report, /\tat .{1,300}\.(?:java|kt|groovy):\d/)) return undefined;
        return { ...methodFailed(hit, { className, method }, report), tool: 'testng' };
      },
    },
  ],
};
