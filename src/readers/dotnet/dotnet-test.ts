import { code, sentence } from '../../base/prose.js';
import { unique } from '../../base/lists.js';
import { shellWord } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { after, capture, findFirst, indentedAfter, nonBlank } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { framesIn, innermostException } from './stack.js';

const NEXT_RESULT =
  /^ *(?:(?:Failed|Passed|Skipped|failed|skipped|X|√) |(?:Failed|Passed)! |Test [Rr]un |Total tests|Results File|Standard Output Messages|\d+\) (?:Failed|Error) : )/;

function readFailure(hit: Hit, test: string, report: readonly LogLine[]): Stated {
  const start = report.findIndex(({ body }) => body.trim() === 'Error Message:') + 1;
  const rest = nonBlank(report.slice(start)).filter(({ body }) => !body.startsWith('[xUnit.net'));
  const end = rest.findIndex(({ body }) => /^ *(?:Stack Trace:|at )/.test(body));
  const message = rest.slice(0, end < 0 ? 6 : Math.min(end, 6));
  const text = message
    .map(({ body }) => body.trim())
    .filter((each) => !/^(?:-*\^|[↓↑].*)$/.test(each))
    .join(' ');
  const frames = framesIn(report);
  const name = test.split('(', 1).join('');
  const common = {
    strength: 'verdict',
    test,
    evidence: [message[0], hit.line, ...message.slice(1), frames[0]?.line],
    block: [hit.line, ...report],
    places: frames.map((frame) => frame.place),
    reproduce: `dotnet test --filter ${shellWord(`FullyQualifiedName~${name}`)}`,
  } as const;
  if (/^Test .{0,300}(?:timed out|exceeded (?:execution )?[Tt]imeout)/.test(text)) {
    return {
      ...common,
      subtype: 'test_timeout',
      cause: `${code(test)} ran out of time: ${sentence(text)}`,
      fix: `Find what ${code(name)} waits for, and why it never finishes.`,
    };
  }
  const thrown = innermostException(message);
  if (thrown && !/Assert|Xunit\.Sdk|Should|Verify/.test(message[0]?.body ?? '')) {
    return {
      ...common,
      subtype: 'test_error',
      evidence: unique([thrown.line, ...common.evidence]),
      cause: `${code(test)} threw ${code(thrown.type)}: ${sentence(thrown.message)}`,
      fix: `Fix what throws ${code(thrown.type)}, then run ${code(name)} again.`,
    };
  }
  const inline = capture(/Expected:<(.*?)>\. Actual:<(.*?)>\./, text);
  return {
    ...common,
    subtype: text.includes('VerifyException') ? 'snapshot' : 'assertion',
    cause: `${code(test)} failed: ${sentence(text || 'it gave no message')}`,
    fix: `Fix the code that ${code(name)} checks. If the new behaviour is intended, update what the test expects.`,
    expected: inline?.[0] ?? findFirst(message, /^ *Expected: +(\S.*)/)?.captures[0],
    actual: inline?.[1] ?? findFirst(message, /^ *(?:Actual|But was): +(\S.*)/)?.captures[0],
  };
}

export const dotnetTest: Reader = {
  name: 'dotnet-test',
  title: 'dotnet test (xUnit, NUnit, MSTest)',
  rules: [
    {
      cue: ['Failed ', '  X '],
      pattern: /^ *(?:Failed|X) +(\S.{0,1500}?)(?: \[[<\d][\w ]{1,20}\])?$/,
      read(hit) {
        const report = after(hit, 80, NEXT_RESULT);
        return findFirst(report.slice(0, 3), /^ *Error Message:/) && readFailure(hit, hit.captures[0], report);
      },
    },
    {
      // Microsoft.Testing.Platform.
      cue: '\nfailed ',
      pattern: /^failed (\S.{0,1500}?) \((?:\d+[hms] ){0,3}\d+ms\)$/,
      read: (hit) =>
        readFailure(
          hit,
          hit.captures[0],
          indentedAfter(hit, 80).filter(({ body }) => !body.startsWith('  from ')),
        ),
    },
    {
      // NUnit's console.
      cue: [') Failed : ', ') Error : '],
      pattern: /^\d+\) (?:Failed|Error) : (.+)/,
      read: (hit) => readFailure(hit, hit.captures[0], after(hit, 40, /^(?:\d+\) |Run Settings|Test Run Summary)/)),
    },
    {
      // xUnit's console. Under `dotnet test` its lines begin `[xUnit.net`, and the first rule reads the failure.
      cue: ' [FAIL]\n',
      pattern: /^ +(\w+\.\S.*) \[FAIL\]$/,
      read: (hit) => readFailure(hit, hit.captures[0], indentedAfter(hit, 60)),
    },
    {
      cue: 'The active test run was aborted. Reason: ',
      pattern: /Reason: (.+)/,
      read(hit) {
        const running = findFirst(after(hit, 60), /^((?:\w+\.){2,10}\w+)$/);
        return {
          subtype: 'crash',
          strength: 'verdict',
          cause: `The test run was aborted${running ? ` during ${code(running.captures[0])}` : ''}: ${sentence(hit.captures[0])}`,
          fix: 'Run `dotnet test --blame-crash` to find the test that ends the process, and fix the crash there.',
          evidence: [hit.line, running?.line],
        };
      },
    },
  ],
};
