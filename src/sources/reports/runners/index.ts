// Which runner an entry is from, told by its text, and how that runner's own log would name and read it.
import type { Surroundings } from '../../../model/finding.js';
import type { LogLine } from '../../../model/log.js';
import { testFailed, type FailedTest } from '../../../readers/common/failures.js';
import { nonBlank } from '../../../readers/lines.js';
import { dartFailure } from '../../../readers/mobile/dart-test.js';
import { swiftFailure } from '../../../readers/mobile/xctest.js';
import { type Entry, openingOf, plain } from './entry.js';
import { javascript } from './javascript.js';
import { python } from './python.js';
import { jvm, go, rust, ruby, php, dotnet, googletest } from './others.js';

/** `report` is all that the entry says, each thing once. */
type Read = (entry: Entry, report: readonly LogLine[], seen: Surroundings) => FailedTest;

/** The first whose sign is in the entry's writer, names or text. A stack's own form is surer than a name, so those lead. */
const RUNNERS: readonly (readonly [ecosystem: string, sign: RegExp, read: Read])[] = [
  ['dotnet', /^trx$|\.(?:cs|fs|vb):line \d/m, dotnet],
  ['jvm', /\.(?:java|kt|scala|groovy):\d+\)|^(?:java|org\.(?:junit|opentest4j))\./m, jvm],
  ['python', /^pytest\b|^Traceback \(most|\.py(?::\d+:|", line \d|$)/m, python],
  ['go', /^ *--- FAIL: |\.go:\d|^FAIL\t/m, go],
  ['rust', /^nextest|\.rs:\d/m, rust],
  ['ruby', /^rspec|\.rb(?::\d|$)/m, ruby],
  ['php', /\.phpt?(?::\d|$)/m, php],
  ['javascript', /^(?:jest|vitest|mocha|playwright|cypress)|\.[cm]?[jt]sx?(?::\d|$)/im, javascript],
  ['mobile', /\.dart[: ]\d/, (entry, report, seen) => testFailed(seen, entry.name, { ...dartFailure(report), report })],
  [
    'mobile',
    /\.swift:\d|XCTAssert/,
    (entry, report, seen) => plain(entry, report, seen, swiftFailure(openingOf(report))),
  ],
  ['native', /\.(?:cc|cpp|cxx):\d/, googletest],
];

export function readEntry(
  entry: Entry,
  seen: Surroundings,
): { finding: FailedTest; tool: string; ecosystem?: string | undefined } {
  const { writer, owner, type, at } = entry;
  const report = reportOf(entry);
  const signs = [writer, owner, type, at?.path ?? '', ...report.map(({ body }) => body)].join('\n');
  const [ecosystem, , read = plain] = RUNNERS.find(([, sign]) => sign.test(signs)) ?? [];
  const finding = read(entry, report, seen);
  // A runner's reader knows only that runner's usual words.
  const isBlank = !finding.thrown && !finding.comparison && !finding.message;
  const told = isBlank
    ? { ...plain(entry, report, seen), test: finding.test, reproduce: finding.reproduce, tool: finding.tool }
    : finding;
  return { finding: { ...told, places: [...(told.places ?? []), at] }, tool: 'test-report', ecosystem };
}

/** Most writers repeat the message in the text, and some leave either out. */
function reportOf({ message, text, output }: Entry): LogLine[] {
  const [opening] = nonBlank(message);
  const whole = text.map(({ body }) => body).join('\n');
  // pytest and gotestsum put words of their own in the message.
  const isRepeat = !opening || whole.includes(opening.body.trim()) || /^ *(?:E |--- FAIL|FAIL\t)/m.test(whole);
  const said = isRepeat ? text : [...message, ...text];
  return nonBlank(text).length > 0 ? said : [...said, ...output];
}
