import { commandLine } from '../../base/shell.js';
import { testFailed, totals, type FailedTest } from '../common/failures.js';
import { valueIn } from '../common/passages.js';
import { after, findFirst } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { rspecFailure } from './failure.js';

const EXAMPLE_END = /^ {1,2}\d+\) |^Finished in |^Failures:|^An error occurred|^Top \d+ slowest/;

function readExample(hit: Hit): FailedTest | undefined {
  const report = after(hit, 150, EXAMPLE_END);
  if (
    !findFirst(report.slice(0, 5), /Failure\/Error:|^ +Got \d+ failures|Expected pending/) ||
    findFirst(report.slice(0, 1), /^ +# /)
  )
    return undefined;
  const account = rspecFailure(report);
  const example = valueIn(
    after(hit, 3000).filter(({ body }) => body.endsWith(`# ${hit.captures[0]}`)),
    /^rspec '?([^\s']+)/,
  );
  return testFailed(
    hit,
    { name: hit.captures[0], scope: example?.split(/[:[]/, 1)[0] },
    {
      ...account,
      report,
      reproduce: example && commandLine('bundle exec rspec', example),
    },
  );
}

export const rspec: Reader = {
  name: 'rspec',
  title: 'RSpec',
  rules: [
    { cue: Array.from('123456789', (digit) => `\n  ${digit}`), pattern: /^ {2}\d+\) (.+)/, read: readExample },
    {
      cue: ['\nAn error occurred while loading ', '\nAn error occurred in a `', '\nAn error occurred in an `'],
      pattern: /^An error occurred (?:while loading (?<file>.+)|in an? `(?<hook>.+)` hook)\.$/,
      read(hit) {
        const report = after(hit, 60, EXAMPLE_END);
        const [file, hook] = hit.captures;
        const account = rspecFailure(report);
        if (!account.thrown?.type || account.thrown.type === 'SyntaxError') return undefined;
        return testFailed(hit, file || hook, {
          ...account,
          phase: file ? 'load' : 'setup',
          report,
          reproduce: commandLine('bundle exec rspec', file),
        });
      },
    },
    totals(
      [' example, ', ' examples, '],
      /^\d+ examples?, (?<failures>\d+) failures?(?:.{0,40}, (?<errors>\d+) errors? occurred)?/,
    ),
    {
      cue: '\nPending: (Failures listed here are expected',
      harmless: (hit) => after(hit, 2000, /^Failures:|^Finished in /),
    },
  ],
};
