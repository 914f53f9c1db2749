import { commandLine } from '../../base/shell.js';
import { relativePath } from '../../model/paths.js';
import type { FailedTest } from '../common/failures.js';
import { after, capture, findFirst, indentedAfter, valueIn } from '../lines.js';
import { rule, totals, type Hit, type Reader } from '../reader.js';
import { failedTest, type TestReport } from './failed-test.js';
import { frameOfCall } from './stack.js';

export const nodeTest: Reader = {
  name: 'node-test',
  title: 'node:test',
  rules: [
    rule(/^test at (\S+:\d+:\d+)$/, specFailure),
    rule(/^\s*not ok \d+ - (.*)/, tapFailure),
    totals(/^ℹ fail (\d+)$/),
  ],
};

function specFailure(hit: Hit): FailedTest | undefined {
  const [title] = after(hit, 1);
  const [name] = capture(/^✖ (.{1,400}?)(?: \([\d.]+ms\))?$/, title?.body) ?? [];
  if (!title || !name) return undefined;
  const details = after({ lines: hit.lines, index: hit.index + 1 }, 150, /^\S/);
  return failure(hit, { name, title, details, at: frameOfCall(hit.captures[0]) });
}

function tapFailure(hit: Hit): FailedTest | undefined {
  const details = indentedAfter(hit, 150);
  const type = valueIn(details, /^\s+failureType: '(\w+)'/);
  if (!type || type === 'subtestsFailed' || hit.line.body.includes('# TODO')) return undefined;
  const error = findFirst(details, /^\s+error: (.*)/);
  const line = error?.captures[0] === '|-' ? details[details.indexOf(error.line) + 1] : error?.line;
  const finding = failure(hit, {
    name: hit.captures[0],
    at: frameOfCall(valueIn(details, /^\s+location: '([^']+)'/) ?? ''),
    title: hit.line,
    details,
    opening: line && { line, text: line.body.trim().replace(/^error: ['"](.*)['"]$/, '$1') },
    asserted: findFirst(details, /code: 'ERR_ASSERTION'/) !== undefined,
  });
  // TAP gives the type and the stack as fields, with no `at` before a frame.
  const stack = after(
    { lines: details, index: details.findIndex(({ body }) => body.endsWith('stack: |-')) },
    30,
    /: '/,
  );
  const frames = stack.flatMap(({ body }) => frameOfCall(body.trim()) ?? []);
  return {
    ...finding,
    thrown: finding.thrown && { ...finding.thrown, type: valueIn(details, /^\s+name: '(\w+)'/), frames },
  };
}

function failure({ facts }: Hit, report: TestReport): FailedTest {
  const path = report.at && (relativePath(report.at.path, facts) ?? report.at.path);
  const finding = failedTest({ ...report, reproduce: commandLine('node --test', path) });
  // When a file's process dies, the runner says only "test failed", and the exception is printed elsewhere.
  return finding.evidence?.[0]?.body.endsWith("'test failed'") ? { ...finding, strength: 'symptom' } : finding;
}
