import type { FailureText } from '../../model/facts/test.js';
import type { Finding } from '../../model/finding.js';
import { testFailed, type Uncaught } from '../common/failures.js';
import { after, before, capture, findFirst, opening, place, valueIn, type Found } from '../lines.js';
import { harmless, rule, totals, type Hit, type Reader } from '../reader.js';

const EQUALITY =
  /^Expected equality of these values:\n(?<left>.+)\n(?:Which is: (?<leftValue>.+)\n)?(?<right>.+)(?:\nWhich is: (?<rightValue>.+))?/;

/** `text` is what follows a failure's place. */
export function googletestFailure(text: readonly string[]): FailureText {
  const said = text.map((each) => each.trim()).filter(Boolean);
  const message = said.slice(0, 6).join(' ');
  const [description] = capture(/^C\+\+ exception with description "(.*)" thrown/, message) ?? [];
  if (description !== undefined) return { ending: 'test_error', thrown: { message: description, frames: [] } };
  const [left, leftValue = '', right, rightValue = ''] = capture(EQUALITY, said.join('\n')) ?? [];
  if (!left || !right) return { message };
  // GoogleTest does not say which side was expected.
  return { message: `expected ${left} == ${right}, but they are ${leftValue || left} and ${rightValue || right}` };
}

/** A program that dies between a test's start and its result has failed that test. */
export function inRunningTest(hit: Hit, finding: Uncaught): Finding {
  const running = runningTest(hit);
  const evidence = [...(finding.evidence ?? []), running?.line];
  return running ? { ...finding, kind: 'test', test: { name: running.captures[0] }, evidence } : finding;
}

function runningTest(hit: Hit): Found | undefined {
  return findFirst(before(hit, 500, /\[ +(?:OK|FAILED) +\]|Test +#\d/), /\[ RUN +\] (\S+)/);
}

export const googletest: Reader = {
  name: 'googletest',
  title: 'GoogleTest',
  rules: [
    // CTest's verbose mode puts the test's number before each line.
    rule(
      [': Failure\n', '): error: '],
      /^(?:\d+: )?(?:unknown file|(?<path>\S+)[:(](?<line>\d+)\)?): (?:Failure$|error: (?<inline>.+))/,
      (hit, path, line, inline) => {
        const running = runningTest(hit);
        if (inline && !running) return undefined;
        const report = after(hit, 20, /\[ +(?:OK|FAILED|RUN) +\]|: Failure$|\): error: /);
        const said = opening(report, 5);
        const test = running?.captures[0] ?? valueIn(after(hit, 60), /\[ {2}FAILED {2}\] ([^\s,]+)/) ?? 'GoogleTest';
        return testFailed(hit, test, {
          ending: path ? 'assertion' : 'test_error',
          ...googletestFailure([inline, ...report.map(({ body }) => body.replace(/^\d+:/, ''))]),
          evidence: path ? [hit.line, ...said, running?.line] : [...said, running?.line],
          report,
          places: path ? [place(path, line)] : [],
        });
      },
    ),
    rule('[  FAILED  ] ', /\] ([\w/]+\.[\w/]+)/, (hit, test) => testFailed(hit, test, { strength: 'symptom' })),
    totals('[  FAILED  ] ', /\] (\d+) tests?, listed below/),
    harmless('[       OK ] ', (hit) =>
      findFirst(before(hit, 200), /\[ RUN +\]/) ? before(hit, 200, /\[ RUN +\]/) : [],
    ),
  ],
};
