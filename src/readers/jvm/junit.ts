// JUnit and TestNG on their own consoles, or run by Ant or an Android device.
import { code } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import { after, before, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedTest } from '../common/findings.js';
import { textAfter, untag, untagged } from './tags.js';
import { testFailure } from './test-failure.js';

export const junit: Reader = {
  name: 'junit',
  title: 'JUnit and TestNG consoles',
  rules: [
    {
      cue: ['There was 1 failure:', ' failures:\n'],
      pattern: untagged(/^There (?:was 1 failure|were \d+ failures):$/),
      read(hit) {
        const first = findFirst(after(hit, 1), /1\) ([^()]{1,300})\(([\w.$]+)\)$/);
        if (!first) return undefined;
        const [method, className] = first.captures;
        const report = textAfter({ lines: hit.lines, index: hit.index + 1 }, 200, /^(?:\d+\) |FAILURES!!!)/);
        return testFailure({ line: first.line, className, method, report });
      },
    },
    {
      cue: 'MethodSource [className = ',
      pattern: /className = '([^']+)', methodName = '([^']+)'/,
      read(hit) {
        const [className, method] = hit.captures;
        const lines = textAfter(hit, 200, /^(?:JUnit \w+:|Test run finished)/);
        // The launcher marks the exception with `=>`, and prints frames without `at`.
        const plain = lines.map((line) => ({
          ...line,
          body: untag(line.body)
            .replace(/^ *=> /, '')
            .replace(/^ +(?=[^\s(]+\(\S+\)$)/, 'at '),
        }));
        const finding = testFailure({ line: hit.line, className, method, report: plain });
        const original = (line: LogLine | undefined) => lines.find(({ number }) => number === line?.number) ?? line;
        return { ...finding, evidence: finding.evidence?.map(original), block: [hit.line, ...lines] };
      },
    },
    {
      cue: 'Testcase: ',
      pattern: untagged(/^Testcase: ([^\s(]+)(?:\(([\w.$]+)\):\s+(?:FAILED|Caused an ERROR)| took [\d.,]+ sec)$/),
      read(hit) {
        const [method, className] = hit.captures;
        const report = textAfter(hit, 200, /^(?:Testcase: |Testsuite: |Test \S+ FAILED|Running )/);
        if (!className && !findFirst(report.slice(0, 1), /\t(?:FAILED|Caused an ERROR)$/)) return undefined;
        const suite = className || findFirst(before(hit, 2000), /Testsuite: (\S+)/)?.captures[0];
        return testFailure({ line: hit.line, className: suite ?? '', method, report });
      },
    },
    {
      // Without a formatter, Ant names only the class.
      cue: '[junit] Test ',
      pattern: untagged(/^Test ([\w.$]+) FAILED(?: \((crashed|timeout)\))?$/),
      read: ({ captures: [className, how] }) =>
        failedTest(className, undefined, {
          subtype: how === 'crashed' ? 'crash' : how === 'timeout' ? 'test_timeout' : 'assertion',
          strength: 'symptom',
          fix: `Add \`<formatter type="brief" usefile="false"/>\` to the \`junit\` task to print why ${code(className)} fails.`,
        }),
    },
    {
      cue: ['FAILED: ', 'FAILED CONFIGURATION: '],
      pattern: untagged(/^FAILED(?: CONFIGURATION)?: (?:@\w+ )?(?:([\w.$]+)[.#])?([\w$]+)(?:\(.*\))?$/),
      read(hit) {
        const [className, method] = hit.captures;
        const report = textAfter(hit, 200, /^(?:FAILED|PASSED|SKIPPED|====)/);
        if (!findFirst(report, /\tat .{1,300}\.(?:java|kt|groovy):\d/)) return undefined;
        return { ...testFailure({ line: hit.line, className, method, report }), tool: 'testng' };
      },
    },
  ],
};
