import { unique } from '../../base/lists.js';
import { code, listOf } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { TestId } from '../../model/facts/test.js';
import type { Fact, Finding, Surroundings } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { testFailed, uncaught, type FailedTest } from '../common/failures.js';
import { optionsGiven } from '../common/invocation.js';
import { after, before, capture, findAll, findFirst, findLast, linesLike, opening } from '../lines.js';
import { harmless, retried, rule, symptom, type Hit, type Reader } from '../reader.js';
import { eventLines, readEvents } from './events.js';
import { goFailure } from './failure.js';
import { goFrames, packageAfter, panicOf, stackOf, testInStack } from './stack.js';

const SUMMARY_ENTRY = /^=== FAIL: (?<scope>\S+) (?<name>\S+) \((?!unknown)/;
const BOUNDARY = /^\s*--- (?:FAIL|PASS|SKIP): |^=== |^(?:FAIL|PASS|ok|DONE)\b/;

/** With `-v`, a test's output comes before its result, in stretches that each open with its name. */
function streamedOutput(hit: Hit, test: string): LogLine[] {
  const output: LogLine[] = [];
  let stretch: LogLine[] = [];
  for (const line of before(hit, 3000, /^(?:FAIL|ok)\s/)) {
    const [event, name] = capture(/^=== (?<event>RUN|CONT|NAME|PAUSE) +(?<name>\S+)/, line.body) ?? [];
    if (name === test) output.push(...stretch);
    if (name === test && event === 'RUN') break;
    if (BOUNDARY.test(line.body)) stretch = [];
    else stretch.push(line);
  }
  return output.reverse();
}

export function rerun({ name, scope }: TestId, { step }: Surroundings): string {
  const pattern = name.split('/').map((part) => `^${part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}$`);
  const tags = optionsGiven('go test', /-tags[ =][\w,]+/g, step);
  return commandLine('go test', ...tags, scope?.replace(/^_\/.*/, './...') ?? './...', '-run', pattern.join('/'));
}

function summarised({ captures: [scope, name] }: Hit): TestId {
  return { name, scope: scope.replace(/^(?!\.$)/, './') };
}

/** gotestsum's `--rerun-fails` lists every attempt, so a test has failed only if it did in the last run. */
function passedOnRerun({ lines }: Hit, test: string): boolean {
  const runs = findLast(lines.slice(-50), /^DONE (\d+) runs, /)?.captures[0];
  const lastAttempt = ` ${test} (re-run ${Number(runs) - 1}) `;
  return runs !== undefined && !lines.some(({ body }) => body.includes('FAIL') && body.includes(lastAttempt));
}

function readFailure(hit: Hit, test: TestId): FailedTest | undefined {
  if (passedOnRerun(hit, test.name)) return undefined;
  const output = [...streamedOutput(hit, test.name), ...after(hit, 300, BOUNDARY)];
  const account = goFailure(output);
  const { message = '', thrown, comparison } = account;
  // A parent only repeats its subtests' failures, and a race or a Ginkgo suite has a report of its own.
  const hasFailedChild = [...after(hit, 300), ...before(hit, 300)].some(
    ({ body }) => body.includes('FAIL: ') && body.includes(` ${test.name}/`),
  );
  if (hasFailedChild && !thrown && !comparison && !/\b(?:want|expected|got|error)\b/i.test(message)) return undefined;
  if (message.startsWith('race detected')) return undefined;
  return testFailed(hit, test, {
    ...account,
    strength: findFirst(before(hit, 4), /^FAIL! -- /) ? 'symptom' : 'verdict',
    block: [...output, hit.line].sort((a, b) => a.number - b.number),
    reproduce: rerun(test, hit),
  });
}

function readTimeout(hit: Hit): FailedTest {
  const dump = after(hit, 1500, /^FAIL\s/);
  const running = findFirst(dump.slice(0, 4), /^\s+(\S+) \(\w+\)$/);
  const test = { name: running?.captures[0] ?? testInStack(dump) ?? 'go test', scope: packageAfter(hit) };
  return testFailed(hit, test, {
    ending: 'test_timeout',
    thrown: panicOf(`it was still running after ${hit.captures[0]}`, stackOf(test.name, dump)),
    evidence: [hit.line, running?.line],
    block: [hit.line, ...dump.slice(0, 60)],
    reproduce: test.name.includes(' ') ? undefined : rerun(test, hit),
  });
}

function readRace(hit: Hit): Finding {
  const report = after(hit, 150, /^={18}/);
  const subjects = findAll(report, /^(?:Previous )?(?:read|write) at /i).flatMap(
    ({ line }) =>
      goFrames(report.slice(report.indexOf(line))).find(({ name }) => !name?.startsWith('runtime.'))?.name ?? [],
  );
  const functions = unique(subjects).map((name) => code(name));
  const name = testInStack(report);
  const because: Fact = {
    subtype: name ? 'test_error' : 'crash',
    subjects,
    cause: `The race detector saw two goroutines use the same memory without synchronisation, in ${listOf(functions) || 'the program'}.`,
    fix: `Guard the value that ${functions[0] ?? 'the program'} shares with a mutex, a channel or an atomic.`,
  };
  const thrown = panicOf('data race', report);
  const evidence = [hit.line, ...opening(report), ...linesLike(report, /^Previous /, 1)];
  const details = { because, evidence, block: [hit.line, ...report] };
  if (!name) return uncaught(hit, thrown, details);
  const test = { name, scope: packageAfter(hit) };
  return testFailed(hit, test, { ...details, thrown, reproduce: `${rerun(test, hit)} -race` });
}

export const goTest: Reader = {
  name: 'go-test',
  title: 'go test, testify and gotestsum',
  rules: [
    rule(/^\s*--- FAIL: (\S+) \(/, (hit, test) => readFailure(hit, { name: test, scope: packageAfter(hit) })),
    rule(SUMMARY_ENTRY, (hit) => readFailure(hit, summarised(hit))),
    retried(SUMMARY_ENTRY, (hit) => (passedOnRerun(hit, hit.captures[1]) ? [summarised(hit)] : [])),
    rule(/^\{.{0,100}"Package":"(?<scope>[^"]+)","Test":"(?<name>[^"]+)","Output":" *--- FAIL: /, (hit, scope, name) =>
      readEvents(hit, (decoded) => readFailure(decoded, { name, scope })),
    ),
    harmless('"Action":"pass"', /"Package":"(?<scope>[^"]+)","Test":"(?<name>[^"]+)"/, (hit) =>
      eventLines(hit, before(hit, 100)),
    ),
    rule(/panic: test timed out after ([\w.]+)/, readTimeout),
    rule('WARNING: DATA RACE', readRace),
    symptom('\nFAIL\t', /^FAIL\s+(\S+)\s+[\d.]+s$/, (_, name) => ({
      subtype: 'assertion',
      subjects: [name],
      cause: `The tests of ${code(name)} failed, and the log does not show which.`,
      reproduce: commandLine('go test', name),
    })),
    harmless(/^--- PASS: (\S+) /, (hit, test) => streamedOutput(hit, test)),
  ],
};
