import { code, sentence } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import { checker, messageRule } from '../common/checker.js';
import { needsRuntime, noLibrary, noPackage, unmet } from '../common/dependencies.js';
import { testFailed, uncaught, type FailedTest } from '../common/failures.js';
import { opening, unwrapped } from '../common/passages.js';
import { after, before, findFirst, place, toCaptures } from '../lines.js';
import type { Hit, Reader } from '../reader.js';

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
function readTestScript(hit: Hit): FailedTest | undefined {
  const [script] = hit.captures;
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

function readCheck(hit: Hit): Stated {
  const [check, result] = hit.captures;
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
    {
      cue: ['Failure (', 'Error ('],
      pattern:
        /^ *(?:(?:──|--) (?:\d+\. )?)?(?<kind>Failure|Error) \('?(?<path>[^\s:']+\.[Rr]):(?<line>\d+)(?::(?<column>\d+))?'?\): (?<test>.+)/,
      read: readTest,
    },
    {
      // Before testthat 3.
      cue: ['. Failure: ', '. Error: '],
      pattern:
        /^ *(?:──|--) \d+\. (?<kind>Failure|Error): (?<test>.{1,400}?)(?: \(@(?:(?<path>[^\s#]+)#(?<line>\d+)\).*|.*))?$/,
      read(hit) {
        const [kind, test, path, line] = hit.captures;
        return readTest({ ...hit, captures: toCaptures(['', kind, path, line, '', test]) });
      },
    },
    { cue: 'Running the tests in ', pattern: /tests in [‘']([^’']+)[’'] failed\.$/, read: readTestScript },
    {
      cue: ['... ERROR\n', '... WARNING\n'],
      pattern: /^[*❯] checking (?<check>.+) \.\.\. (?<result>ERROR|WARNING)$/,
      read: readCheck,
    },
    {
      cue: ['there is no package called', 'required but not available: ', 'ERROR: dependenc'],
      pattern: /(?:called|available:|dependency|dependencies) [‘']([\w.]+)/,
      read: ({ captures: [name] }) => unmet('module_not_found', name, { manager: 'cran', strength: 'clue' }),
    },
    {
      cue: 'Configuration failed ',
      pattern:
        /^Configuration failed (?:because (?<absent>\S+) was not found|to find (?:the |one of )?'?(?<sought>[\w+-]+))/,
      read(hit) {
        const debian = findFirst(after(hit, 3), /^ \* deb: ([\w.+-]+)/);
        return (
          debian &&
          noLibrary(hit.captures.join(''), { providedBy: debian.captures[0], evidence: [hit.line, debian.line] })
        );
      },
    },
    {
      cue: 'ERROR: this R is version ',
      pattern: /version (?<running>[\d.]+), package [‘'](?<name>[\w.]+)[’'] requires R +(?<required>\S.*)/,
      read: ({ captures: [running, name, required] }) =>
        needsRuntime('R', required, { neededBy: name, found: running }),
    },
    {
      cue: ': unexpected ',
      pattern: /^ *(?<path>\S+\.[Rr]):(?<line>\d+):(?<column>\d+): (?<message>unexpected .+)/,
      read: (hit) =>
        findFirst(before(hit, 1), /^ *Error in /) &&
        checker('R', 'syntax')(hit, {
          message: hit.captures[3],
          at: place(hit.captures[0], hit.captures[1], hit.captures[2]),
        }),
    },
    {
      cue: "Can't find package called ",
      pattern: /called ([\w.]*\w)/,
      read: ({ captures: [name] }) => noPackage('cran', name),
    },
    {
      cue: '\nExecution halted',
      read(hit) {
        const above = before(hit, 30).reverse();
        const start = above.findLastIndex(({ body }) => /^Error(?: in |:)/.test(body));
        if (start < 0) return undefined;
        const said = above.slice(start).filter(({ body }) => !body.startsWith('Calls:'));
        const thrown = { message: unwrapped(said, 2).replace(/^Error:? /, ''), frames: [] };
        const strength = PASSED_ON.test(thrown.message) ? 'symptom' : 'verdict';
        return uncaught(hit, thrown, { strength, evidence: opening(said), block: [...said, hit.line] });
      },
    },
    messageRule(
      '_linter] ',
      /^(?<path>\S+):(?<line>\d+):(?<column>\d+): \w+: \[(?<code>\w+)\] (?<message>.+)/,
      (hit, said) => checker('lintr', 'lint')(hit, { ...said, tool: 'lintr' }),
    ),
  ],
};
