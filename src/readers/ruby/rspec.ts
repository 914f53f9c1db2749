import { commandLine } from '../../base/shell.js';
import { testFailed, type FailedTest } from '../common/failures.js';
import { after, findFirst, valueIn } from '../lines.js';
import { harmless, rule, totals, type Hit, type Reader } from '../reader.js';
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
    rule(
      Array.from('123456789', (digit) => `\n  ${digit}`),
      /^ {2}\d+\) (.+)/,
      readExample,
    ),
    rule(/^An error occurred (?:while loading (?<file>.+)|in an? `(?<hook>.+)` hook)\.$/, (hit, file, hook) => {
      const report = after(hit, 60, EXAMPLE_END);
      const account = rspecFailure(report);
      if (!account.thrown?.type || account.thrown.type === 'SyntaxError') return undefined;
      return testFailed(hit, file || hook, {
        ...account,
        phase: file ? 'load' : 'setup',
        report,
        reproduce: commandLine('bundle exec rspec', file),
      });
    }),
    totals(/^\d+ examples?, (?<failures>\d+) failures?(?:.{0,40}, (?<errors>\d+) errors? occurred)?/),
    harmless('\nPending: (Failures listed here are expected', (hit) => after(hit, 2000, /^Failures:|^Finished in /)),
  ],
};
