// Plain output has no runner to say how it ended. Only a tool's own closing words can prove that it passed.
import type { JobFacts, Step } from '../../model/log.js';
import { scan } from '../../rank/scan.js';

/** Each says that something ran, and that none of it failed. */
const PASSED = [
  // Jest, Vitest, Mocha, Playwright and AVA, Jasmine and RSpec, Node's runner and Bun, Cypress, Karma, Deno.
  /^Tests:? +(?:\d+ (?:skipped|todo), ){0,2}[1-9]\d* passed\b/,
  /^[1-9]\d* (?:passing \(|(?:tests? )?passed(?: \([\d.]+m?[smh]\))?$)/,
  /^[1-9]\d* (?:specs?|examples?), 0 failures/,
  /^(?:[#ℹ] fail 0|0 fail|# ok)$/,
  /^✔ +All specs passed!|^TOTAL: \d+ SUCCESS$|^ok \| [1-9]\d* passed \| 0 failed/,
  // pytest, unittest and PHPUnit, tox, nox, Ruff, mypy, Black, Prettier.
  /^(?:=+ )?[1-9]\d* passed(?:, \d+ (?:skipped|deselected|xfailed|xpassed|warnings?|subtests passed))* in [\d.]+ ?s/,
  /^OK(?: \((?:skipped=|expected failures=|[1-9]\d* tests?, )[^)]*\))?$/,
  /^congratulations :\)|^nox > Session \S+ was successful/,
  /^(?:All checks passed!|Success: no issues found in |\d+ files? (?:would be left unchanged|already formatted)|All matched files use Prettier)/,
  // Go, Cargo and nextest.
  /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))|^DONE [1-9]\d* tests(?:, \d+ skipped)? in /,
  /^test result: ok\. |^Finished .{1,80} target\(s\) in |^Summary \[[ \d.]+s\] \d+ tests? run: \d+ passed/,
  // Maven, Gradle and Ant, sbt, .NET, Xcode and Swift, CTest, Bazel.
  /^(?:\[INFO\] BUILD SUCCESS$|BUILD SUCCESSFUL\b|\[success\] Total time)/,
  /^(?:Passed! +- Failed: +0,|Test Run Successful\.|Build succeeded\b|Test summary: total: \d+, failed: 0,)/,
  /^(?:\*\* (?:BUILD|TEST) SUCCEEDED \*\*|Build complete!|Executed [1-9]\d* tests?, with 0 failures)/,
  /^(?:100% tests passed, 0 tests failed|INFO: Build completed successfully|\[ {2}PASSED {2}\] [1-9])/,
  // Minitest, ExUnit, Pest, Dart, prove.
  /^[1-9]\d* (?:runs|tests), \d+ assertions, 0 failures, 0 errors|^(?:\d+ doctests?, )?[1-9]\d* tests?, 0 failures/,
  /^[\d:]+ \+\d+(?: ~\d+)?: All tests passed!$|^Result: PASS$/,
  // Vite, webpack.
  /^✓ built in |^(?:webpack [\d.]+ c|C)ompiled successfully/,
];

/** What tools print after that summary. Anything else may be the start of a command that then failed. */
const TRAILER = [
  /^(?:\[INFO\] )?(?:Total time|Finished at|Time|Start at|Duration|Snapshots|Total Test time|Time Elapsed|Total tests|Passed|Skipped)\b/,
  /^(?:Ran all test suites|Ran \d+ tests? across|Randomized with seed|Finished in |Coverage report|(?:Line|Branch) Coverage)/,
  /^(?:✨ +)?Done(?: in [\d.]+m?s\b.{0,40})?$|^(?:Tasks|Cached): +\d+ (?:successful|cached)|^\d+ actionable tasks?: |^Configuration cache entry/u,
  /^(?:[#ℹ] (?:cancelled 0|skipped|todo|duration_ms)|\d+ (?:pending|skipped|expect\(\) calls|Warning\(s\))|0 Error\(s\))/,
  /^\? .{1,300}\[no test files\]$|^Destroying test database|^Executed \d+ out of \d+ tests?: \d+ tests? pass/,
  // Rules, and tables of coverage.
  /^(?:\[INFO\])?[^\p{L}\p{N}]*$/u,
  /^[^|]{1,200}\| +(?:[\d.]+|% Stmts) +\||^(?:Statements|Branches|Functions|Lines) +: [\d.]+%|^=+ Coverage summary/,
];

const FAILURE =
  /^\W{0,8}(?:FAIL|ERROR\b|not ok\b|BUILD FAIL)|\bFAILED\b|\b[1-9]\d{0,8} (?:tests? )?(?:failed|failing|failures?|errors?)\b|\b(?:[Ff]ail(?:ed|ures)?|[Ee]rrors)[:= ] {0,8}[1-9]|^[✕✖✗✘×❌]|[a-z:] fail(?:ed|ure)\.?$|no tests ran/;
const STATED_ERROR =
  /^\W{0,8}(?:fatal|error|panic|Could not)\b|(?:[Ee]rror|Exception)\]?: \S|: (?:[Nn]o such |command not found)/;
/** The title of a test that passed, which may hold any words. */
const PASSED_TEST = /^(?:[✓✔√]|ok \d|PASS\b|--- PASS)|\.\.\. ok$/;

/** Whether plain output ends in a tool's own passing summary, and shows no failure. */
export function provesPass(step: Step, facts: JobFacts): boolean {
  const last = step.lines.findLast(({ body }) => matches(PASSED, body) || !matches(TRAILER, body));
  if (!last || !matches(PASSED, last.body)) return false;
  const { candidates, harmless } = scan(step, facts);
  if (candidates.some(({ evidence }) => !harmless.has(evidence[0]))) return false;
  return !step.lines.some((line) => {
    const text = line.body.trim();
    if (line.level === 'error') return true;
    return !harmless.has(line) && !PASSED_TEST.test(text) && (FAILURE.test(text) || STATED_ERROR.test(text));
  });
}

function matches(patterns: readonly RegExp[], body: string): boolean {
  const text = body.trim();
  return patterns.some((pattern) => pattern.test(text));
}
