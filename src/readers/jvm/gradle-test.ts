import { shellWord } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import { after, before, capture, findFirst, indentedAfter, nonBlank } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { closesWith, tolerated } from './closing.js';
import { bareMethod, testFailure } from './test-failure.js';

/** `Class > nested > method() FAILED`, or a test's full name where `displayGranularity` is changed. */
const FAILED = /^(?!> Task |:)(\S.* > .+|(?:[a-z_]\w*\.)+[A-Z][\w$]*\.\w.*) FAILED$/;

function identify(name: string): { className: string; method: string } {
  const parts = name.split(' > ').filter((part) => !/^Gradle (?:suite|test|Test )/.test(part));
  const qualified = capture(/^([a-z_]\w*\.(?:\w+\.)*[A-Z][\w$]*)\.(\w.*)$/, parts.at(-1));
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

export const gradleTest: Reader = {
  name: 'gradle-test',
  title: 'Gradle test output (JUnit, TestNG, Spock, Kotest)',
  rules: [
    {
      cue: ' FAILED\n',
      pattern: FAILED,
      read(hit) {
        const [name] = hit.captures;
        const report = reportOf(hit);
        const passedOnRetry = hit.lines.slice(hit.index).some(({ body }) => body === `${name} PASSED`);
        if (passedOnRetry || !findFirst(report, /\.(?:java|kts?|groovy|scala):\d|Exception|Error|Failure/))
          return undefined;
        const { className, method } = identify(name);
        const task = findFirst(after(hit, 3000), /^> Task (:\S*[Tt]est\S*) FAILED$/)?.captures[0] ?? 'test';
        const filter = /^[\w.$]+$/.test(className)
          ? [
              className,
              /^[\w$]+$/.test(bareMethod(method)) && !name.includes(' > ', name.indexOf(' > ') + 1)
                ? bareMethod(method)
                : '',
            ]
          : [];
        const tests = filter.filter(Boolean).join('.');
        const reproduce = `./gradlew ${shellWord(task)}${tests && !task.includes('connected') ? ` --tests ${shellWord(tests)}` : ''}`;
        return testFailure({ line: hit.line, className, method, report, reproduce });
      },
    },
    { cue: ' FAILED\n', pattern: FAILED, harmless: (hit) => (wasIgnored(hit) ? [hit.line, ...reportOf(hit)] : []) },
    {
      // The test-logger plugin, whose plain theme names the class on a line of its own.
      cue: [' FAILED\n', ' FAILED ('],
      pattern: /^(?: +Test|((?:[a-z_]\w*\.)+[A-Z][\w$]*)) ([^\s>].*) FAILED(?: \([\d.ms ]+\))?$/,
      read(hit) {
        const [named, method] = hit.captures;
        const className = named || findFirst(before(hit, 500), /^((?:[a-z_]\w*\.)+[A-Z][\w$]*)$/)?.captures[0];
        const report = after(hit, 200, /^(?:\S| +Test )/);
        return className === undefined || method.includes(' > ')
          ? undefined
          : testFailure({ line: hit.line, className, method, report });
      },
    },
    {
      cue: [' STANDARD_OUT\n', ' STANDARD_ERROR\n'],
      harmless: (hit) => indentedAfter(hit, 2000).filter(({ body }) => !body.includes('OutOfMemoryError')),
    },
  ],
};
