import { commandLine } from '../../base/shell.js';
import { testFailed, type FailedTest } from '../common/failures.js';
import { after, before, capture, findFirst, opening, place, unwrapped, valueIn } from '../lines.js';
import { rule, totals, type Hit, type Reader } from '../reader.js';
import { raised } from './backtrace.js';
import { minitestFailure } from './failure.js';

const REPORT_END =
  /^ *(?:\d+\) )?(?:Failure|Error|Skipped):$|^\d+ (?:runs|tests), |^(?:bin\/)?rails test |^Finished in |^ *(?:FAIL|ERROR)[ []/;

function readResult(hit: Hit): FailedTest | undefined {
  const [heading, ...report] = after(hit, 60, REPORT_END);
  const [test, path, line] =
    capture(
      /^(?<test>(?:[A-Z][^#]*#|[a-z#.].{0,300}?#(?=test_)).{1,300}?)(?: \[(?<path>\S+):(?<line>\d+)\])?:$/,
      heading?.body,
    ) ?? [];
  if (!heading || !test) return undefined;
  const { evidence = [], ...account } = minitestFailure(report);
  const threw = hit.line.body.endsWith('Error:');
  return testFailed(hit, test, {
    ...account,
    ending: threw ? 'test_error' : 'assertion',
    evidence: threw ? [...evidence, heading] : [heading, ...evidence],
    block: [hit.line, heading, ...report],
    places: path ? [place(path, line)] : [],
    reproduce: rerun(test, valueIn(after(hit, 62), /^(?:bin\/)?rails test (\S+)$/)),
  });
}

function rerun(test: string, railsTarget?: string): string {
  return railsTarget
    ? commandLine('bin/rails test', railsTarget)
    : commandLine(
        'bundle exec rake test',
        `TESTOPTS=--name=/${test.slice(test.indexOf('#') + 1).replace(/\W/g, '.')}/`,
      );
}

export const minitest: Reader = {
  name: 'minitest',
  title: 'Minitest and test-unit',
  rules: [
    rule(['Failure:\n', 'Error:\n'], /^ *(?:\d+\) )?(?:Failure|Error):$/, readResult),
    // The format of minitest-reporters.
    rule(
      [' FAIL ', '\nERROR ', ' FAIL["', '\nERROR["'],
      /^(?:.{0,100}\|)? ?(?<kind>FAIL|ERROR)(?: (?<test>[A-Z][\w:]*#.+) \([\d.]+s\)$|\["(?<method>test_[^"]+)")/,
      (hit) => {
        const report = after(hit, 30, /^$/).filter(({ body }) => !body.startsWith(' test_'));
        const test = hit.captures[1] || hit.captures[2];
        return testFailed(hit, test, {
          ...minitestFailure(report),
          ending: hit.captures[0] === 'ERROR' ? 'test_error' : 'assertion',
          report,
          reproduce: rerun(test),
        });
      },
    ),
    totals(/^\d+ (?:runs|tests), \d+ assertions, (?<failures>\d+) failures, (?<errors>\d+) errors/),
    rule(
      ['\nFailure: test', '\nError: test'],
      /^(?<kind>Failure|Error): (?<test>test[^(]*\([\w:]+\))(?::(?<message>.*))?/,
      (hit, kind, test, message) => {
        if (!findFirst(before(hit, 1), /^={20}/)) return undefined;
        const report = after(hit, 60, /^={20}/);
        const comparison = report.filter(({ body }) => /^ *<.*(?:> expected but was|>\.?)$/.test(body)).slice(0, 2);
        const thrown = kind === 'Error' && !message ? opening(report, 1) : [];
        const said = [thrown, comparison].find(({ length }) => length > 0) ?? report;
        return testFailed(hit, test, {
          ending: kind === 'Error' ? 'test_error' : 'assertion',
          evidence: [...thrown, hit.line, ...comparison],
          report,
          thrown: raised(undefined, message.trim() || unwrapped(said, 2), report),
          tool: 'test-unit',
        });
      },
    ),
  ],
};
