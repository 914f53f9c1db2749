import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { unique } from '../../base/lists.js';
import { shellWord } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { after, before, capture, findAll, findFirst, nonBlank, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { placesIn } from '../common/passages.js';

const FRAME = /^ *(?:at |\d+ +|│ )?((?:[A-Z]:)?[^\s:]+\.phpt?):(\d+)$/;
const END_OF_FAILURE = /^(?:\d+\) |--$|FAILURES!|ERRORS!|WARNINGS!|OK, but|There (?:was|were) \d)/;

interface Failure {
  test: string;
  threw: boolean;
  /** The line that names the test, and the lines below it. */
  line: LogLine;
  report: readonly LogLine[];
  reproduce: string;
}

function describe({ test, threw, line, report, reproduce }: Failure): Stated {
  const frames = findAll(report, FRAME);
  const message = nonBlank(report.slice(0, frames[0] && report.indexOf(frames[0].line)));
  const asserted = message.find(({ body }) => body.includes('Failed asserting'));
  const text = sentence(
    unique([message[0], asserted])
      .map((each) => each?.body.replace(/^[ │├]+/, '') ?? '')
      .join(' ')
      .trim() || 'it gave no message',
  );
  const changes = message.filter(({ body }) => /^ *[-+](?![-+]{2} )/.test(body));
  const [actual, expected] =
    capture(/asserting that (.+) (?:matches expected|is identical to) (.+)\.$/, asserted?.body) ?? [];
  const common = {
    strength: 'verdict',
    test,
    reproduce,
    evidence: unique([message[0], line, asserted, ...changes.slice(0, 4), frames[0]?.line]),
    block: [line, ...report],
    places: frames.map(({ captures: [path, number] }) => place(path, number)),
  } as const;
  return threw
    ? {
        ...common,
        subtype: 'test_error',
        cause: `${code(test)} threw an error: ${text}`,
        fix: `Fix what raises the error${frames[0] ? ` in ${code(baseName(frames[0].captures[0]))}` : ''}, then run ${code(test)} again.`,
      }
    : {
        ...common,
        subtype: 'assertion',
        cause: `${code(test)} failed: ${text}`,
        fix: `Fix the code that ${code(test)} checks. If the new behaviour is intended, update what the test expects.`,
        expected,
        actual,
      };
}

export const phpunit: Reader = {
  name: 'phpunit',
  title: 'PHPUnit',
  rules: [
    {
      cue: ['Test::', '::test', '::it_', 'Cest: ', '.phpt', ...Array.from('123456789', (digit) => `\n${digit}) `)],
      pattern: /^\d+\) (?:\w+\\){0,20}(\w+(?:::\w+|: .+)|\S{1,400}\.phpt)/,
      read(hit) {
        // Skipped, risky and deprecated tests are numbered in the same way, under their own heading.
        const heading = findFirst(before(hit, 5000), /^There (?:was|were) \d+ (\w+)|^\d+ tests? (triggered)/)
          ?.captures[0];
        if (!heading || !/^(?:failure|error)/.test(heading)) return undefined;
        const [test] = hit.captures;
        return describe({
          test,
          threw: heading.startsWith('error'),
          line: hit.line,
          report: after(hit, 150, END_OF_FAILURE),
          reproduce: `vendor/bin/phpunit --filter ${shellWord(test)}`,
        });
      },
    },
    {
      cue: '\nThe data provider specified for ',
      pattern: /for (?:\w+\\){0,20}(\w+::\w+) is invalid/,
      read(hit) {
        const [test] = hit.captures;
        const report = after(hit, 30, END_OF_FAILURE);
        const reproduce = `vendor/bin/phpunit --filter ${shellWord(test)}`;
        return describe({ test, threw: true, line: hit.line, report, reproduce });
      },
    },
    {
      // `--testdox` puts a bar before each line of the failure.
      cue: '\n ✘ ',
      pattern: /^ ✘ (.+)/,
      read(hit) {
        const report = after(hit, 80, /^(?! +[│┐├╵┴])/).filter(({ body }) => body.trim().length > 1);
        if (!findFirst(report, FRAME)) return undefined;
        return describe({
          test: hit.captures[0],
          threw: /(?:Exception|Error): /.test(report[0]?.body ?? ''),
          line: hit.line,
          report,
          reproduce: 'vendor/bin/phpunit --stop-on-failure',
        });
      },
    },
    {
      // These fail a run only with `failOnRisky` or `failOnWarning`.
      cue: [' risky test', ' warning:\n', ' warnings:\n'],
      pattern: /^There (?:was|were) \d+ (risky test|(?:PHPUnit (?:test runner )?)?warning)s?:$/,
      read(hit) {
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
          strength: 'clue',
          cause: `PHPUnit is set to fail on a ${hit.captures[0]}, and reports one: ${sentence(text)}`,
          fix: `Change the test or the configuration so that PHPUnit no longer reports ${code(text, 120)}.`,
          evidence: [...said.toReversed(), hit.line],
          block: [hit.line, ...after(hit, 10)],
          places: placesIn(report, FRAME),
        };
      },
    },
    {
      cue: 'No tests executed!',
      read: () => ({
        subtype: 'no_tests',
        strength: 'clue',
        cause: 'PHPUnit found no tests to run.',
        fix: 'Correct the filter or the test suite directories in `phpunit.xml`. Test files must end in `Test.php`.',
      }),
    },
    {
      cue: [' deprecation notices ('],
      pattern: /^(?:Remaining (?:self |direct )?|Unsilenced |Other )deprecation notices \(\d+\)/,
      read(hit) {
        const first = findFirst(after(hit, 3), /^ *\d+x: (.+)/);
        return (
          first && {
            subtype: 'api_incompatible',
            strength: 'clue',
            cause: `Symfony's PHPUnit bridge fails the run for a deprecation: ${sentence(first.captures[0])}`,
            fix: 'Replace the deprecated call as the notice describes.',
            evidence: [first.line, hit.line],
            block: [hit.line, ...after(hit, 8)],
          }
        );
      },
    },
  ],
};

export const pest: Reader = {
  name: 'pest',
  title: "Pest and Laravel's test runner",
  rules: [
    {
      cue: [' FAILED  ', '  • Tests\\'],
      pattern: /^ +(?:FAILED {2}|• )(?:[\w\\]*\\)?(\w+…?) > (.{1,300}?)(?: {2,300}(\w+))?$/,
      read(hit) {
        const [suite, name, thrown] = hit.captures;
        const report = after(hit, 600, /^ +(?:─{10}|FAILED {2}|• |Tests: )/);
        return describe({
          test: `${suite} > ${name}`,
          threw: thrown !== '' && !/Assertion|Expectation/.test(thrown),
          line: hit.line,
          report,
          reproduce: `vendor/bin/pest --filter ${shellWord(name.replace(/…$/, ''))}`,
        });
      },
    },
  ],
};
