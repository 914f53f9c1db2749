import { commandLine } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import { relativePath } from '../../model/paths.js';
import { compared, framesIn, testFailed, type Account, type FailedTest } from '../common/failures.js';
import { after, before, findFirst, nonBlank, valueIn } from '../lines.js';
import { rule, totals, type Hit, type Reader } from '../reader.js';

const NEXT_TEST =
  /^(?:\d+:\d\d \+\d|(?:::group::|##\[group\])?(?:[✅❌]|[^ -~]{3}(?= \S+\.dart: )) |To run this test again|\d+ tests? passed)/;
const FLUTTER_BANNER = /^\S{1,20} EXCEPTION CAUGHT BY /;

const FRAMES = [
  /^ *(?<path>(?:test\/|lib\/|dart:|package:)\S+\.dart) (?<line>\d+):(?<column>\d+) +(?<name>\S.*)/,
  /^#\d+ +(?<name>\S.{0,300}?) \((?:file:\/\/)?(?<path>\S+\.dart):(?<line>\d+)(?::(?<column>\d+))?\)$/,
  /^ +\w+ \S{0,200}file:\/\/(?<path>\S+\.dart):(?<line>\d+):(?<column>\d+)$/,
];

export function dartFailure(report: readonly LogLine[]): Account {
  const [first] = nonBlank(report).filter(({ body }) => !body.startsWith('The following '));
  const message = first?.body.trim() ?? '';
  const bare = (value?: string) => value?.replace(/^<(.*)>$/, '$1');
  const actual = findFirst(report, /^ *Actual: (.+)/);
  const comparison = compared(bare(valueIn(report, /^ *Expected: (.+)/)), bare(actual?.captures[0]));
  const ending = message.includes('Golden "')
    ? 'snapshot'
    : message.includes('Test timed out')
      ? 'test_timeout'
      : 'test_error';
  return {
    ending: comparison ? 'assertion' : ending,
    comparison,
    message: comparison ? (valueIn(report, /^ *Which: (.+)/) ?? '') : message,
    thrown: { message, frames: framesIn(report, ...FRAMES) },
    evidence: [first, actual?.line],
  };
}

function readFailure(hit: Hit, file: string, name: string): FailedTest | undefined {
  // A file that fails to load has a compile error, which the compiler's reader explains.
  if (name.startsWith('loading ')) return undefined;
  const below = after(hit, 200, NEXT_TEST);
  // A widget test prints its exception before the line that names it, unless its output is grouped.
  const own = below.findIndex(({ body }) => FLUTTER_BANNER.test(body));
  const above = findFirst(below, /See exception logs above/) ? before(hit, 150, /\[E\]$|\(failed\)$/).reverse() : [];
  const banner = above.findLastIndex(({ body }) => FLUTTER_BANNER.test(body));
  const report = own < 0 && banner >= 0 ? above.slice(banner + 1) : below.slice(own + 1);
  const account = dartFailure(report);
  const scope = relativePath(file, hit.facts);
  const runner = hit.step.script.some((text) => text.includes('flutter')) ? 'flutter test' : 'dart test';
  return testFailed(
    hit,
    { name, scope },
    {
      ...account,
      report,
      reproduce: commandLine(runner, scope, '--plain-name', name),
      command: account.ending === 'snapshot' ? 'flutter test --update-goldens' : undefined,
    },
  );
}

export const dartTest: Reader = {
  name: 'dart-test',
  title: 'dart test and flutter test',
  rules: [
    rule(/^\d+:\d\d \+\d+(?: ~\d+)? -\d+: (?:(?<file>\S+\.dart): )?(?<name>.+) \[E\]$/, readFailure),
    // A console that does not know UTF-8 turns the cross into three characters.
    rule(/^(?:::group::|##\[group\])?(?:❌|[^ -~]{3}) (?:(?<file>\S+\.dart): )?(?<name>.+) \(failed\)$/, readFailure),
    totals(/^\d+ tests? passed, (\d+) failed/),
  ],
};
