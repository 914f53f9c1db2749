import { sentence } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import { compared, comparisonIn, testFailed, type Account, type FailedTest } from '../common/failures.js';
import { after, findFirst, indentedAfter, nonBlank, valueIn } from '../lines.js';
import { rule, totals, type Hit, type Reader } from '../reader.js';
import { dotnetFrames, failedLoad, readThrown } from './stack.js';

const NEXT_RESULT =
  /^ *(?:(?:Failed|Passed|Skipped|failed|skipped|X|√) |(?:Failed|Passed)! |Test [Rr]un |Total tests|Results File|Standard Output Messages|\d+\) (?:Failed|Error) : )/;

export function dotnetFailure(report: readonly LogLine[]): Account {
  const start = report.findIndex(({ body }) => body.trim() === 'Error Message:') + 1;
  const rest = nonBlank(report.slice(start)).filter(({ body }) => !body.startsWith('[xUnit.net'));
  const end = rest.findIndex(({ body }) => /^ *(?:Stack Trace:|at )/.test(body));
  const message = rest.slice(0, end < 0 ? 6 : Math.min(end, 6));
  const text = message
    .map(({ body }) => body.trim())
    .filter((each) => !/^(?:-*\^|[↓↑].*)$/.test(each))
    .join(' ');
  const raised = /Assert|Xunit\.Sdk|Should|Verify/.test(message[0]?.body ?? '')
    ? undefined
    : readThrown(message, report);
  if (raised) {
    const { thrown, line } = raised;
    return { ending: 'test_error', thrown, because: failedLoad(thrown), evidence: [line, ...message] };
  }
  const comparison =
    comparisonIn(text, /Expected:<(?<expected>.*?)>\. Actual:<(?<actual>.*?)>\./) ??
    compared(valueIn(message, /^ *Expected: +(\S.*)/), valueIn(message, /^ *(?:Actual|But was): +(\S.*)/));
  const timedOut = /^Test .{0,300}(?:timed out|exceeded (?:execution )?[Tt]imeout)/.test(text);
  return {
    ending: timedOut ? 'test_timeout' : text.includes('VerifyException') ? 'snapshot' : 'assertion',
    comparison,
    thrown: { message: text, frames: dotnetFrames(report) },
    evidence: message,
  };
}

function readFailure(hit: Hit, report: readonly LogLine[]): FailedTest {
  const [test] = hit.captures;
  return testFailed(hit, test, {
    ...dotnetFailure(report),
    report,
    reproduce: commandLine('dotnet test --filter', `FullyQualifiedName~${test.split('(', 1).join('')}`),
  });
}

export const dotnetTest: Reader = {
  name: 'dotnet-test',
  title: 'dotnet test (xUnit, NUnit, MSTest)',
  rules: [
    rule(['Failed ', '  X '], /^ *(?:Failed|X) +(\S.{0,1500}?)(?: \[[<\d][\w ]{1,20}\])?$/, (hit) => {
      const report = after(hit, 80, NEXT_RESULT);
      return findFirst(report.slice(0, 3), /^ *Error Message:/) && readFailure(hit, report);
    }),
    totals('Failed!  - Failed: ', /Failed: +(\d+)/),
    // Microsoft.Testing.Platform.
    rule(/^failed (\S.{0,1500}?) \((?:\d+[hms] ){0,3}\d+ms\)$/, (hit) =>
      readFailure(
        hit,
        indentedAfter(hit, 80).filter(({ body }) => !body.startsWith('  from ')),
      ),
    ),
    // NUnit's console.
    rule([') Failed : ', ') Error : '], /^\d+\) (?:Failed|Error) : (.+)/, (hit) =>
      readFailure(hit, after(hit, 40, /^(?:\d+\) |Run Settings|Test Run Summary)/)),
    ),
    // xUnit's console. Under `dotnet test` its lines begin `[xUnit.net`, and the first rule reads the failure.
    rule(/^ +(\w+\.\S.*) \[FAIL\]$/, (hit) => readFailure(hit, indentedAfter(hit, 60))),
    rule(/The active test run was aborted\. Reason: (.+)/, (hit, message) => {
      const running = findFirst(after(hit, 60), /^((?:\w+\.){2,10}\w+)$/);
      if (running)
        return testFailed(hit, running.captures[0], { ending: 'crash', message, evidence: [hit.line, running.line] });
      return {
        subtype: 'crash',
        cause: `The test run was aborted: ${sentence(message)}`,
        next: 'Run `dotnet test --blame-crash` to find the test that ends the process.',
      };
    }),
  ],
};
