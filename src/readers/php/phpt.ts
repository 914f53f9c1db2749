// `run-tests.php`, which tests PHP's extensions. With `--show-diff`, a test's diff comes before its result.
import { commandLine } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import { compared, testFailed } from '../common/failures.js';
import { before, place, valueIn } from '../lines.js';
import { harmless, rule, type Hit, type Reader } from '../reader.js';

function diffAbove(hit: Hit): LogLine[] {
  const above = before(hit, 500, /========DIFF========|\.phpt\]/);
  return above[0]?.body.startsWith('========DONE') ? above.toReversed() : [];
}

export const phpt: Reader = {
  name: 'phpt',
  title: 'PHP extension tests (.phpt)',
  rules: [
    rule(/(?:^|\] ?)FAIL (?<title>.{1,500}?) \[(?<path>\S+\.phpt)\]$/, (hit, title, path) => {
      const diff = diffAbove(hit);
      const comparison = compared(valueIn(diff, /^\d+- (.+)/) ?? '', valueIn(diff, /^\d+\+ (.+)/));
      return testFailed(hit, path, {
        comparison,
        message: title,
        evidence: [hit.line, ...diff.slice(0, 4)],
        block: [...diff, hit.line],
        places: [place(path)],
        reproduce: commandLine('make test', `TESTS=${path}`),
      });
    }),
    harmless('.phpt]', /(?:^|\] ?)(?:XFAIL|WARN) /, (hit) => [...diffAbove(hit), hit.line]),
  ],
};
