import { commandLine } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import type { FailedTest } from '../common/failures.js';
import { after, before, capture, findFirst, indentedAfter, nonBlank, valueIn } from '../lines.js';
import { harmless, rule, totals, type Hit, type Reader } from '../reader.js';
import { closesWith, tolerated } from './closing.js';
import { bareMethod, methodFailed, type Method } from './test-failure.js';

/** `Class > nested > method() FAILED`, or a test's full name where `displayGranularity` is changed. */
const FAILED = /^(?!> Task |:)(\S.* > .+|(?:[a-z_]\w*\.)+[A-Z][\w$]*\.\w.*) FAILED$/;

function identify(name: string): Method {
  const parts = name.split(' > ').filter((part) => !/^Gradle (?:suite|test|Test )/.test(part));
  const qualified = capture(/^(?<className>[a-z_]\w*\.(?:\w+\.)*[A-Z][\w$]*)\.(?<method>\w.*)$/, parts.at(-1));
  if (qualified) return { className: qualified[0], method: qualified[1] };
  // A parameterised test ends in the label of one invocation: `[1] a, b`.
  const method = parts.slice(1).findLast((part) => !part.startsWith('[')) ?? '';
  return { className: parts[0] ?? '', method };
}

/** By step, since the answer is the same for each of its failed tests. */
const ignored = new WeakMap<readonly LogLine[], boolean>();

/** With `ignoreFailures`, or after a retry, some other task is what failed the build. */
function wasIgnored(hit: Hit): boolean {
  const answer = ignored.get(hit.lines) ?? (tolerated(hit, /test/i) && !closesWith(hit, /> There were failing tests/));
  ignored.set(hit.lines, answer);
  return answer;
}

function reportOf(hit: Hit): LogLine[] {
  // Android's device runner leaves the exception's line unindented in some versions.
  const indented = indentedAfter(hit, 400);
  return nonBlank(indented).length > 0 ? indented : after(hit, 40, /^$| FAILED$|^> Task /);
}

function rerun(hit: Hit, { className, method }: Method): string {
  const gradle = hit.step.script.some((text) => /(?:^|\s)gradle\s/.test(text)) ? 'gradle' : './gradlew';
  const task = valueIn(after(hit, 3000), /^> Task (:\S*[Tt]est\S*) FAILED$/) ?? 'test';
  if (!/^[\w.$]+$/.test(className) || task.includes('connected')) return commandLine(gradle, task);
  if (hit.captures[0].split(' > ').length > 2) return commandLine(gradle, task, '--tests', `${className}*`);
  // A display name cannot be given as a filter, nor can the names that stand for a class's set-up.
  const isMethod = /^(?!initializationError|classMethod|executionError)[\w$]+$/.test(bareMethod(method));
  return commandLine(gradle, task, '--tests', isMethod ? `${className}.${bareMethod(method)}` : className);
}

function readFailure(hit: Hit): FailedTest | undefined {
  const report = reportOf(hit);
  const passed = `${hit.captures[0]} PASSED`;
  if (hit.lines.findLastIndex(({ body }) => body === passed) > hit.index) return undefined;
  if (!findFirst(report, /\.(?:java|kts?|groovy|scala):\d|Exception|Error|Failure/)) return undefined;
  const test = identify(hit.captures[0]);
  const withheldBy = findFirst(report, /^ +[\w.$]+ at [\w$-]+\.\w+:\d+$/) && 'gradle';
  return { ...methodFailed(hit, test, report), withheldBy, reproduce: rerun(hit, test) };
}

export const gradleTest: Reader = {
  name: 'gradle-test',
  title: 'Gradle test output (JUnit, TestNG, Spock, Kotest)',
  rules: [
    rule(FAILED, readFailure),
    totals(/^\d+ tests? completed, (\d+) failed/),
    harmless(FAILED, (hit) => (wasIgnored(hit) ? [hit.line, ...reportOf(hit)] : [])),
    // The test-logger plugin, whose plain theme names the class on a line of its own.
    rule(
      /^(?: +Test|(?<named>(?:[a-z_]\w*\.)+[A-Z][\w$]*)) (?<method>[^\s>].*) FAILED(?: \([\d.ms ]+\))?$/,
      (hit, named, method) => {
        const className = named || valueIn(before(hit, 500), /^((?:[a-z_]\w*\.)+[A-Z][\w$]*)$/);
        const report = after(hit, 200, /^(?:\S| +Test )/);
        return className === undefined || method.includes(' > ')
          ? undefined
          : { ...methodFailed(hit, { className, method }, report), reproduce: rerun(hit, { className, method }) };
      },
    ),
    harmless([' STANDARD_OUT\n', ' STANDARD_ERROR\n'], (hit) =>
      indentedAfter(hit, 2000).filter(({ body }) => !body.includes('OutOfMemoryError')),
    ),
  ],
};
