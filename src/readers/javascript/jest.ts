import { commandLine } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import { badConfig } from '../common/checker.js';
import type { FailedTest } from '../common/failures.js';
import { lowCoverage } from '../common/gates.js';
import { after, before, capture, findFirst, indentedAfter, nonBlank, place } from '../lines.js';
import { harmless, rule, totals, type Hit, type Reader } from '../reader.js';
import { knownException } from './exception.js';
import { failedTest, localProgram, noTestFiles } from './failed-test.js';
import { missingPackage } from './modules.js';
import { ownFrames, pathOf } from './stack.js';

const NOT_A_TEST = /^(?:Console$|(?:Validation|Deprecation) Warning|Validation Error)/;
const END_OF_FAILURE =
  /^\s{0,2}(?:● |(?:PASS|FAIL) |› \d|Test Suites: |Summary of all|Snapshot Summary|console\.\w+$|-{5,}\|)/;

export const jest: Reader = {
  name: 'jest',
  title: 'Jest',
  rules: [
    rule('  ● ', /^ {2,4}● (\S.*)/, failure),
    rule(['●  process.exit called with', '●  Cannot log after tests'], /● {2}(.+)/, outsideTests),
    totals(/^Tests: +(\d+) failed/),
    rule(
      /^Jest: .{1,300} threshold for (?<measure>\w+) \((?<required>[\d.]+)%\) not met: (?<actual>[\d.]+)%/,
      (_, measure, required, actual) => lowCoverage(actual, required, `Coverage of ${measure}`),
    ),
    rule('No tests found, exiting with code 1', () => noTestFiles('Jest', 'testMatch')),
    rule(['● Validation Error', '● Multiple configs found', '● Unrecognized CLI Parameter'], invalidConfig),
    harmless('  console.', /^\s+console\.(?:log|info|warn|error|debug)(?: \S+:\d+)?$/, (hit) => [
      hit.line,
      ...indentedAfter(hit, 300),
    ]),
  ],
};

function failure(hit: Hit, name: string): FailedTest | undefined {
  if (NOT_A_TEST.test(name)) return undefined;
  const suite = findFirst(before(hit, 5000), /^\s?FAIL .{0,60}?(\S{1,300}\.[cm]?[jt]sx?)\b/);
  // Other tools use the same bullet, so there must be one more sign of Jest.
  if (!suite && !findFirst(after(hit, 5000), /^Tests: +\d/)) return undefined;
  const path = suite && pathOf(suite.captures[0]);
  const details = after(hit, 400, END_OF_FAILURE);
  const reproduce = commandLine(localProgram(hit, 'jest'), path);
  const report = { title: hit.line, details, at: path ? place(path) : undefined, reproduce };
  if (name !== 'Test suite failed to run') return failedTest({ ...report, name, updateSnapshots: `${reproduce} -u` });

  // TypeScript's diagnostics are the failure, and have a format of their own.
  if (findFirst(details, /error TS\d+: /)) return undefined;
  const syntax = findFirst(details, /^\s*(SyntaxError: .*)/);
  const opening = syntax && { line: syntax.line, text: syntax.captures[0] };
  const finding = failedTest({ ...report, name: path ?? name, phase: 'load', title: suite?.line ?? hit.line, opening });
  return { ...finding, block: [hit.line, ...details] };
}

function outsideTests(hit: Hit): Finding {
  const block = after(hit, 40, END_OF_FAILURE);
  const exited = hit.captures[0].startsWith('process.exit');
  return {
    subtype: 'test_error',
    // A worker that exits is retried, and logging late fails only a run without workers.
    strength: 'clue',
    cause: exited ? 'The code under test called `process.exit`.' : 'The code logged after its test had ended.',
    fix: exited
      ? 'Find the error that leads to `process.exit`, or have the code throw in its place.'
      : 'Await or cancel the work that logs, before the test ends.',
    block: [hit.line, ...block],
    places: ownFrames(block).map((frame) => frame.place),
  };
}

function invalidConfig(hit: Hit): Finding | undefined {
  const block = after(hit, 12);
  const [line] = nonBlank(block);
  if (!line) return undefined;
  const [name] =
    capture(/(?:Preset|Module|Test environment) ([\w@][\w@/-]*) .{0,60}(?:not found|cannot be found)/, line.body) ?? [];
  const known = name ? missingPackage(name) : knownException(line.body);
  const seen = { evidence: [line, hit.line], block } as const;
  return { ...(known ?? badConfig('Jest', line.body, "Jest's configuration")), ...seen };
}
