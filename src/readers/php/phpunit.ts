import { sentence } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { TestId } from '../../model/facts/test.js';
import type { LogLine } from '../../model/log.js';
import { noTests } from '../common/builds.js';
import { testFailed, type FailedTest } from '../common/failures.js';
import { after, before, findFirst, nonBlank, placesIn, valueIn } from '../lines.js';
import { clue, rule, totals, type Hit, type Reader } from '../reader.js';
import { FRAME, phpFailure } from './failure.js';

const END_OF_FAILURE = /^(?:\d+\) |--$|FAILURES!|ERRORS!|WARNINGS!|OK, but|There (?:was|were) \d)/;

function readTest(
  hit: Hit,
  test: string | TestId,
  report: readonly LogLine[],
  threw: boolean,
  reproduce: string,
): FailedTest {
  return testFailed(hit, test, { ...phpFailure(report, threw), report, reproduce });
}

const only = (test: string) => commandLine('vendor/bin/phpunit --filter', test);

export const phpunit: Reader = {
  name: 'phpunit',
  title: 'PHPUnit',
  rules: [
    rule(
      ['Test::', '::test', '::it_', 'Cest: ', '.phpt', ...Array.from('123456789', (digit) => `\n${digit}) `)],
      /^\d+\) (?<namespace>(?:\w+\\){0,20})(?<name>\w+(?:::\w+|: .+)|\S{1,400}\.phpt)/,
      (hit, namespace, name) => {
        // Skipped, risky and deprecated tests are numbered in the same way, under their own heading.
        const heading = valueIn(
          before(hit, 5000),
          /^There (?:was|were) \d+ (?<kind>\w+)|^\d+ tests? (?<triggered>triggered)/,
        );
        if (!heading || !/^(?:failure|error)/.test(heading)) return undefined;
        const test = { name, scope: namespace.slice(0, -1) || undefined };
        return readTest(hit, test, after(hit, 150, END_OF_FAILURE), heading.startsWith('error'), only(name));
      },
    ),
    totals(/^Tests: \d+, Assertions: \d+(?:, Errors: (?<errors>\d+))?(?:, Failures: (?<failures>\d+))?/),
    rule(/^The data provider specified for (?:\w+\\){0,20}(\w+::\w+) is invalid/, (hit, test) => ({
      ...readTest(hit, test, after(hit, 30, END_OF_FAILURE), true, only(test)),
      phase: 'setup',
    })),
    // `--testdox` puts a bar before each line of the failure.
    rule(/^ ✘ (.+)/, (hit, test) => {
      const report = after(hit, 80, /^(?! +[│┐├╵┴])/).filter(({ body }) => body.trim().length > 1);
      if (!findFirst(report, FRAME)) return undefined;
      return readTest(hit, test, report, false, 'vendor/bin/phpunit --stop-on-failure');
    }),
    // These fail a run only with `failOnRisky` or `failOnWarning`.
    clue(
      [' risky test', ' warning:\n', ' warnings:\n'],
      /^There (?:was|were) \d+ (risky test|(?:PHPUnit (?:test runner )?)?warning)s?:$/,
      (hit) => {
        const report = nonBlank(after(hit, 5));
        const [first] = report;
        if (!first?.body.startsWith('1) ')) return undefined;
        const said = report
          .filter(({ body }) => !FRAME.test(body) && !/^(?:OK, but|WARNINGS!|Tests: |[2-9]\) )/.test(body))
          .slice(0, 2);
        const text = said
          .map(({ body }) => body)
          .join(': ')
          .slice('1) '.length);
        return {
          subtype: 'assertion',
          cause: `PHPUnit is set to fail on a ${hit.captures[0]}, and reports one: ${sentence(text)}`,
          next: 'Run PHPUnit with `--stop-on-defect`, to see the first report with its place.',
          evidence: [...said.toReversed(), hit.line],
          block: [hit.line, ...after(hit, 10)],
          places: placesIn(report, FRAME),
        };
      },
    ),
    clue('No tests executed!', () =>
      noTests(
        'PHPUnit',
        'Correct the filter or the test suite directories in `phpunit.xml`. Test files must end in `Test.php`.',
      ),
    ),
    clue(/^(?:Remaining (?:self |direct )?|Unsilenced |Other )deprecation notices \(\d+\)/, (hit) => {
      const first = findFirst(after(hit, 3), /^ *\d+x: (.+)/);
      return (
        first && {
          subtype: 'api_incompatible',
          cause: `Symfony's PHPUnit bridge fails the run for a deprecation: ${sentence(first.captures[0])}`,
          next: 'Replace the deprecated call as the notice describes.',
          evidence: [first.line, hit.line],
          block: [hit.line, ...after(hit, 8)],
        }
      );
    }),
  ],
};

export const pest: Reader = {
  name: 'pest',
  title: "Pest and Laravel's test runner",
  rules: [
    rule(
      [' FAILED  ', '  • Tests\\'],
      /^ +(?:FAILED {2}|• )(?:[\w\\]*\\)?(?<suite>\w+…?) > (?<name>.{1,300}?)(?: {2,300}(?<thrown>\w+))?$/,
      (hit, suite, name, thrown) => {
        const report = after(hit, 600, /^ +(?:─{10}|FAILED {2}|• |Tests: )/);
        const threw = thrown !== '' && !/Assertion|Expectation/.test(thrown);
        return readTest(
          hit,
          `${suite} > ${name}`,
          report,
          threw,
          commandLine('vendor/bin/pest --filter', name.replace(/…$/, '')),
        );
      },
    ),
  ],
};
