import { shellWord } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import { after, before, capture, findFirst, indentedAfter, nonBlank, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { spot } from '../common/findings.js';
import { knownException } from './exception.js';
import { failedTest, lowCoverage, noTests } from './failed-test.js';
import { missingPackage } from './modules.js';
import { badConfig, sourceError } from './source-error.js';
import { ownFrames, pathOf } from './stack.js';

const NOT_A_TEST = /^(?:Console$|(?:Validation|Deprecation) Warning|Validation Error)/;
const END_OF_FAILURE =
  /^\s{0,2}(?:● |(?:PASS|FAIL) |› \d|Test Suites: |Summary of all|Snapshot Summary|console\.\w+$|-{5,}\|)/;

export const jest: Reader = {
  name: 'jest',
  title: 'Jest',
  rules: [
    { cue: '  ● ', pattern: /^ {2,4}● (\S.*)/, read: failure },
    { cue: ['●  process.exit called with', '●  Cannot log after tests'], pattern: /● {2}(.+)/, read: outsideTests },
    {
      cue: 'threshold for ',
      pattern: /^Jest: .{1,300} threshold for (\w+) \(([\d.]+)%\) not met: ([\d.]+)%/,
      read: ({ captures: [measure, required, actual] }) => lowCoverage(measure, actual, required),
    },
    {
      cue: 'Jest: Coverage for ',
      pattern: /for (\w+) \(([\d.]+)%\) does not meet .{1,300}threshold \(([\d.]+)%/,
      read: ({ captures: [measure, actual, required] }) => lowCoverage(measure, actual, required),
    },
    { cue: 'No tests found, exiting with code 1', read: () => noTests('Jest', 'testMatch') },
    { cue: ['● Validation Error', '● Multiple configs found', '● Unrecognized CLI Parameter'], read: invalidConfig },
    {
      cue: '  console.',
      pattern: /^\s+console\.(?:log|info|warn|error|debug)(?: \S+:\d+)?$/,
      harmless: (hit) => [hit.line, ...indentedAfter(hit, 300)],
    },
  ],
};

function failure(hit: Hit): Stated | undefined {
  const [name] = hit.captures;
  if (NOT_A_TEST.test(name)) return undefined;
  const suite = findFirst(before(hit, 5000), /^\s?FAIL .{0,60}?(\S{1,300}\.[cm]?[jt]sx?)\b/);
  // Other tools use the same bullet, so there must be one more sign of Jest.
  if (!suite && !findFirst(after(hit, 5000), /^Tests: +\d/)) return undefined;
  const path = suite && pathOf(suite.captures[0]);
  const details = after(hit, 400, END_OF_FAILURE);
  const reproduce = path && `npx jest ${shellWord(path)}`;
  const test = { title: hit.line, details, places: [path ? place(path) : undefined], reproduce };
  if (name !== 'Test suite failed to run') {
    return failedTest({ ...test, name, updateSnapshots: `${reproduce ?? 'npx jest'} -u` });
  }

  // TypeScript's diagnostics are the failure, and have a format of their own.
  if (findFirst(details, /error TS\d+: /)) return undefined;
  const syntax = findFirst(details, /^\s*(SyntaxError: .*)/);
  const message = syntax && { line: syntax.line, text: syntax.captures[0] };
  const finding = failedTest({ ...test, name: path ?? name, title: suite?.line ?? hit.line, message });
  return { ...finding, ...(message && unparsable(hit, message.text)), block: [hit.line, ...details] };
}

function outsideTests(hit: Hit): Stated {
  const [message] = hit.captures;
  const block = after(hit, 40, END_OF_FAILURE);
  const places = ownFrames(block).map((frame) => frame.place);
  const where = places[0] ? ` at ${spot(places[0])}` : '';
  const exited = message.startsWith('process.exit');
  return {
    subtype: 'test_error',
    // A worker that exits is retried, and logging late fails only a run without workers.
    strength: 'clue',
    cause: exited
      ? `The code under test called \`process.exit\`${where}.`
      : `The code${where} logged after its test had ended.`,
    fix: exited
      ? `Find the error that leads to \`process.exit\`${where}, or have the code throw in its place.`
      : `Await or cancel the work${where} before the test ends.`,
    block: [hit.line, ...block],
    places,
  };
}

function unparsable(hit: Hit, message: string): Stated | undefined {
  const [path, reason, line, column] = capture(/^SyntaxError: (\S+): (.{1,300}) \((\d+):(\d+)\)/, message) ?? [];
  return path && reason ? sourceError(hit, 'Jest', reason, place(path, line, column), 'syntax') : undefined;
}

function invalidConfig(hit: Hit): Stated | undefined {
  const block = after(hit, 12);
  const [line] = nonBlank(block);
  if (!line) return undefined;
  const [name] =
    capture(/(?:Preset|Module|Test environment) ([\w@][\w@/-]*) .{0,60}(?:not found|cannot be found)/, line.body) ?? [];
  const finding = name
    ? missingPackage(name)
    : (knownException(line.body) ?? badConfig('Jest', line.body, "Jest's configuration"));
  return { ...finding, evidence: [line, hit.line], block };
}
