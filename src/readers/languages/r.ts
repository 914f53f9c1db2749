import { code, sentence } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import { checker, messageRule } from '../common/checker.js';
import { needsRuntime, noLibrary, noPackage, unmet } from '../common/dependencies.js';
import { testFailed, uncaught, type FailedTest } from '../common/failures.js';
import { after, before, findFirst, opening, place, toCaptures, unwrapped } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const PASSED_ON = /Test failures|unit tests failed|R CMD check found|had non-zero exit status/;
const END_OF_CHECK = /^(?:\* |❯ |Status: |\d+ errors? )/;

function readTest(hit: Hit): FailedTest {
  const [kind, path, line, column, test] = hit.captures;
  const report = after(hit, 25, /^ *(?:──|--|\[ FAIL|OK: |Backtrace:|══)/);
  const said = opening(report);
  return testFailed(hit, test.replace(/ [─-]{2,200}$/, ''), {
    message: unwrapped(said),
    ending: kind === 'Error' ? 'test_error' : findFirst(said, /^ *Snapshot of /) ? 'snapshot' : 'assertion',
    evidence: said,
    report,
    places: path ? [{ ...place(path, line, column), within: 'tests/testthat' }] : [],
    reproduce: path
      ? commandLine('Rscript -e', `devtools::test(filter = "${path.replace(/^test[-_]?|\.[Rr]$|[^\w.-]/g, '')}")`)
      : undefined,
    tool: 'testthat',
  });
}

/** `R CMD check` shows only the end of a failed script's output, which may have lost the failure's own heading. */
function readTestScript(hit: Hit, script: string): FailedTest | undefined {
  const report = after(hit, 200, END_OF_CHECK);
  if (findFirst(report, /^ *(?:──|--) (?:\d+\. )?(?:Failure|Error)\b/)) return undefined;
  const error = findFirst(report, /^ *(?:\d+\. )?((?:Failure|Error)\b.*)/);
  return testFailed(hit, script, {
    message: error?.captures[0],
    evidence: [hit.line, error?.line],
    report,
    places: [place(script)],
  });
}

function readCheck(hit: Hit, check: string, result: string): Stated {
  const report = after(hit, 30, END_OF_CHECK);
  // Failed tests and installs are followed by their own output.
  const isWrapper = /^(?:tests|whether package)/.test(check);
  const error = findFirst(report, /^ *Error\b/)?.line;
  const said = error ? [error] : opening(report);
  return {
    subtype: /Rd|documentation|manual|vignette/.test(check)
      ? 'docs_build'
      : check === 'examples'
        ? 'test_error'
        : 'policy_check',
    strength: isWrapper ? 'symptom' : result === 'ERROR' ? 'verdict' : 'clue',
    cause: `\`R CMD check\` gave ${result} for ${code(check)}: ${sentence(unwrapped(said))}`,
    subjects: [check],
    reproduce: "Rscript -e 'devtools::check()'",
    evidence: [hit.line, ...said],
    block: [hit.line, ...report],
  };
}

export const r: Reader = {
  name: 'r',
  title: 'R, R CMD check, testthat and lintr',
  rules: [
    rule(
      ['Failure (', 'Error ('],
      /^ *(?:(?:──|--) (?:\d+\. )?)?(?<kind>Failure|Error) \('?(?<path>[^\s:']+\.[Rr]):(?<line>\d+)(?::(?<column>\d+))?'?\): (?<test>.+)/,
      readTest,
    ),
    // Before testthat 3.
    rule(
      ['. Failure: ', '. Error: '],
      /^ *(?:──|--) \d+\. (?<kind>Failure|Error): (?<test>.{1,400}?)(?: \(@(?:(?<path>[^\s#]+)#(?<line>\d+)\).*|.*))?$/,
      (hit, kind, test, path, line) => readTest({ ...hit, captures: toCaptures(['', kind, path, line, '', test]) }),
    ),
    rule(/Running the tests in [‘']([^’']+)[’'] failed\.$/, readTestScript),
    rule(/^[*❯] checking (?<check>.+) \.\.\. (?<result>ERROR|WARNING)$/, readCheck),
    rule(
      ['there is no package called', 'required but not available: ', 'ERROR: dependenc'],
      /(?:called|available:|dependency|dependencies) [‘']([\w.]+)/,
      (_, name) => unmet('module_not_found', name, { manager: 'cran', strength: 'clue' }),
    ),
    rule(
      /^Configuration failed (?:because (?<absent>\S+) was not found|to find (?:the |one of )?'?(?<sought>[\w+-]+))/,
      (hit) => {
        const debian = findFirst(after(hit, 3), /^ \* deb: ([\w.+-]+)/);
        return (
          debian &&
          noLibrary(hit.captures.join(''), { providedBy: debian.captures[0], evidence: [hit.line, debian.line] })
        );
      },
    ),
    rule(
      /ERROR: this R is version (?<running>[\d.]+), package [‘'](?<name>[\w.]+)[’'] requires R +(?<required>\S.*)/,
      (_, running, name, required) => needsRuntime('R', required, { neededBy: name, found: running }),
    ),
    rule(
      /^ *(?<path>\S+\.[Rr]):(?<line>\d+):(?<column>\d+): (?<message>unexpected .+)/,
      (hit, path, line, column, message) =>
        findFirst(before(hit, 1), /^ *Error in /) &&
        checker('R', 'syntax')(hit, {
          message,
          at: place(path, line, column),
        }),
    ),
    rule(/Can't find package called ([\w.]*\w)/, (_, name) => noPackage('cran', name)),
    rule('\nExecution halted', (hit) => {
      const above = before(hit, 30).reverse();
      const start = above.findLastIndex(({ body }) => /^Error(?: in |:)/.test(body));
      if (start < 0) return undefined;
      const said = above.slice(start).filter(({ body }) => !body.startsWith('Calls:'));
      const thrown = { message: unwrapped(said, 2).replace(/^Error:? /, ''), frames: [] };
      const strength = PASSED_ON.test(thrown.message) ? 'symptom' : 'verdict';
      return uncaught(hit, thrown, { strength, evidence: opening(said), block: [...said, hit.line] });
    }),
    messageRule(
      '_linter] ',
      /^(?<path>\S+):(?<line>\d+):(?<column>\d+): \w+: \[(?<code>\w+)\] (?<message>.+)/,
      (hit, said) => checker('lintr', 'lint')(hit, { ...said, tool: 'lintr' }),
    ),
  ],
};
