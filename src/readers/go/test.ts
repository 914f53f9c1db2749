import { code } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import { after, before, capture, findAll, findFirst, findLast, indentOf, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTest, symptom, type Details } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { linesLike, opening, placesIn, unwrapped, valueIn } from '../common/passages.js';
import { lacksVariable } from '../common/unset.js';
import { eventLines, readEvents } from './events.js';
import { goFrames, testInStack } from './stack.js';

const MESSAGE = /^\s+([^\s:]+\.go):(\d+):(?: (.*))?$/;
const COMPARISON = /\b(?:want|wanted|expected|mismatch)\b/i;
/** Errors from what is around a test, which another reader may know the cause of. */
const SURROUNDINGS = /\bdial tcp\b|executable file not found|x509: |no space left on device|TLS handshake timeout/;
const BOUNDARY = /^\s*--- (?:FAIL|PASS|SKIP): |^=== |^(?:FAIL|PASS|ok|DONE)\b/;

/** With `-v`, a test's output comes before its result, in stretches that each open with its name. */
function streamedOutput(hit: Hit, test: string): LogLine[] {
  const output: LogLine[] = [];
  let stretch: LogLine[] = [];
  for (const line of before(hit, 3000, /^(?:FAIL|ok)\s/)) {
    const [event, name] = capture(/^=== (RUN|CONT|NAME|PAUSE) +(\S+)/, line.body) ?? [];
    if (name === test) output.push(...stretch);
    if (name === test && event === 'RUN') break;
    if (BOUNDARY.test(line.body)) stretch = [];
    else stretch.push(line);
  }
  return output.reverse();
}

function rerun(test: string, name: string | undefined): string {
  const pattern = test.split('/').map((part) => `^${part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}$`);
  return commandLine('go test', name ?? './...', '-run', pattern.join('/'));
}

function readTestify(output: LogLine[]): [string, Details] | undefined {
  const error = findFirst(output, /^\s+Error:\s+(\S.*)/);
  if (!error) return undefined;
  const rest = after({ lines: output, index: output.indexOf(error.line) }, 40, /Error Trace:|^\s+Test:/);
  const detail = error.captures[0].endsWith(':') ? opening(rest, 2) : [];
  const unexpected = error.captures[0].startsWith('Received unexpected error');
  return [
    `${error.captures[0]} ${unwrapped(detail)}`,
    {
      evidence: unexpected ? [detail[0], error.line] : [error.line, ...detail],
      places: placesIn(output, /Error Trace:\s+(\S+\.go):(\d+)/).slice(0, 1),
      expected: valueIn(rest, /^\s+expected: (.+)/),
      actual: valueIn(rest, /^\s+actual *: (.+)/),
    },
  ];
}

/** `t.Log` and `t.Error` print alike: take the first comparison, or else the last complaint, or else the last line. */
function readMessages(output: LogLine[]): [string, Details] | undefined {
  const messages = findAll(output, MESSAGE);
  const chosen =
    messages.find(({ captures }) => COMPARISON.test(captures[2])) ??
    messages.findLast(({ captures }) => /\b(?:got|err|error|fail(?:ed)?|unexpected)\b/i.test(captures[2])) ??
    messages.at(-1);
  if (!chosen) return undefined;
  const [path, line, text] = chosen.captures;
  const rest = after({ lines: output, index: output.indexOf(chosen.line) }, 8, MESSAGE).filter(
    ({ body }) => indentOf(body) > indentOf(chosen.line.body) && !/^\s+error:$/.test(body),
  );
  const evidence = [...(text ? [chosen.line] : []), ...opening(rest, 4)];
  return [`${text} ${unwrapped(rest)}`.trim(), { evidence, places: [place(path, line)] }];
}

function readExample(output: LogLine[]): [string, Details] | undefined {
  const [actual, expected] = ['got:', 'want:'].map((label) =>
    output.find((_, index) => output[index - 1]?.body === label),
  );
  return actual && expected && ['', { actual: actual.body, expected: expected.body }];
}

/** A test that compares nothing may only be passing on an error. */
function passedOn(message = ''): Details | undefined {
  if (COMPARISON.test(message)) return undefined;
  return lacksVariable(message) ?? (SURROUNDINGS.test(message) ? { subtype: 'test_error' } : undefined);
}

/** gotestsum's `--rerun-fails` lists every attempt, so a test has failed only if it did in the last run. */
function passedOnRerun({ lines }: Hit, test: string): boolean {
  const runs = findLast(lines.slice(-50), /^DONE (\d+) runs, /)?.captures[0];
  const lastAttempt = ` ${test} (re-run ${Number(runs) - 1}) `;
  return runs !== undefined && !lines.some(({ body }) => body.includes('FAIL') && body.includes(lastAttempt));
}

function readFailure(hit: Hit, test: string, name: string | undefined) {
  if (passedOnRerun(hit, test)) return undefined;
  const following = after(hit, 300, BOUNDARY);
  const output = [...streamedOutput(hit, test), ...following];
  const details = { block: [...output, hit.line].sort((a, b) => a.number - b.number), reproduce: rerun(test, name) };

  const panic = findFirst(following, /^panic: (.+)/);
  if (panic && !panic.captures[0].startsWith('test timed out')) {
    const message = panic.captures[0].replace(/ \[recovered[^\]]*\]$/, '');
    return failedTest(test, message, {
      ...details,
      subtype: 'test_error',
      evidence: [panic.line, hit.line],
      places: goFrames(following),
    });
  }

  const [message, found] = readTestify(output) ?? readMessages(output) ?? readExample(output) ?? [];
  // A parent only repeats its subtests' failures, and a race or a Ginkgo suite has a report of its own.
  const hasFailedChild = [...after(hit, 300), ...before(hit, 300)].some(
    ({ body }) => body.includes('FAIL: ') && body.includes(` ${test}/`),
  );
  if (hasFailedChild && (!found || !/\b(?:want|expected|got|error)\b/i.test(message ?? ''))) return undefined;
  if (message?.startsWith('race detected')) return undefined;
  const strength = findLast(before(hit, 4), /^FAIL! -- /) ? 'symptom' : 'verdict';
  return failedTest(test, message, {
    ...details,
    ...found,
    ...passedOn(message),
    strength,
    evidence: [...(found?.evidence ?? []), hit.line],
  });
}

export const goTest: Reader = {
  name: 'go-test',
  title: 'go test, testify and gotestsum',
  rules: [
    {
      cue: '--- FAIL: ',
      pattern: /^\s*--- FAIL: (\S+) \(/,
      read: (hit) => readFailure(hit, hit.captures[0], valueIn(after(hit, 2000), /^FAIL\s+(\S+)\s+[\d.]+s$/)),
    },
    {
      cue: '\n=== FAIL: ',
      pattern: /^=== FAIL: (\S+) (\S+) \((?!unknown)/,
      read: (hit) => readFailure(hit, hit.captures[1], `./${hit.captures[0]}`),
    },
    {
      cue: '--- FAIL: ',
      pattern: /^\{.{0,100}"Package":"([^"]+)","Test":"([^"]+)","Output":" *--- FAIL: /,
      read: (hit) => readEvents(hit, (decoded) => readFailure(decoded, hit.captures[1], hit.captures[0])),
    },
    {
      cue: '"Action":"pass"',
      pattern: /"Package":"([^"]+)","Test":"([^"]+)"/,
      harmless: (hit) => eventLines(hit, before(hit, 100)),
    },
    {
      cue: 'panic: test timed out after ',
      pattern: /timed out after ([\w.]+)/,
      read(hit) {
        const dump = after(hit, 1500, /^FAIL\s/);
        const running = findFirst(dump.slice(0, 4), /^\s+(\S+) \(\w+\)$/);
        const test = running?.captures[0] ?? testInStack(dump) ?? 'go test';
        return failedTest(test, `it was still running after ${hit.captures[0]}`, {
          subtype: 'test_timeout',
          evidence: [hit.line, running?.line],
          block: [hit.line, ...dump.slice(0, 60)],
          places: goFrames(dump).slice(0, 10),
        });
      },
    },
    {
      cue: 'WARNING: DATA RACE',
      read(hit) {
        const report = after(hit, 150, /^={18}/);
        const test = testInStack(report);
        const functions = findAll(report, /^(?:Previous )?(?:read|write) at /i).map(({ line }) =>
          code(valueIn(report.slice(report.indexOf(line)), /^\s+(?!runtime\.)(\S+)\(\)$/) ?? 'unknown code'),
        );
        return {
          subtype: test ? 'test_error' : 'crash',
          strength: 'verdict',
          cause: `The race detector saw two goroutines use the same memory without synchronisation, in ${functions.join(' and ') || 'the program'}.`,
          fix: `Guard the value that ${functions[0] ?? 'the program'} shares with a mutex, a channel or an atomic.`,
          evidence: [hit.line, ...opening(report), ...linesLike(report, /^Previous /, 1)],
          block: [hit.line, ...report],
          places: goFrames(report),
          test,
          reproduce: test && `${rerun(test, undefined)} -race`,
        };
      },
    },
    {
      cue: '\nFAIL\t',
      pattern: /^FAIL\s+(\S+)\s+[\d.]+s$/,
      read: ({ captures: [name] }) =>
        symptom('assertion', `The tests of ${code(name)} failed.`, commandLine('go test', name)),
    },
    { cue: '\n--- PASS: ', pattern: /^--- PASS: (\S+) /, harmless: (hit) => streamedOutput(hit, hit.captures[0]) },
  ],
};
