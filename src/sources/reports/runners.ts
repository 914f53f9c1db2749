// Which runner an entry is from, told by its text, and how that runner's own log would name and read it.
import { commandLine } from '../../base/shell.js';
import type { TestId } from '../../model/facts/test.js';
import type { Surroundings } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { baseName, relativePath } from '../../model/paths.js';
import type { Place } from '../../model/place.js';
import { framesIn, testFailed, type FailedTest } from '../../readers/common/failures.js';
import { launched } from '../../readers/common/invocation.js';
import { dotnetFailure } from '../../readers/dotnet/dotnet-test.js';
import { goFailure } from '../../readers/go/failure.js';
import { rerun as rerunGoTest } from '../../readers/go/test.js';
import { failedTest } from '../../readers/javascript/failed-test.js';
import { ownFrames } from '../../readers/javascript/stack.js';
import { jvmFailure, testId } from '../../readers/jvm/test-failure.js';
import { findFirst, indentOf, nonBlank, place, toCaptures } from '../../readers/lines.js';
import { dartFailure } from '../../readers/mobile/dart-test.js';
import { swiftFailure } from '../../readers/mobile/xctest.js';
import { googletestFailure } from '../../readers/native/googletest.js';
import { phpFailure } from '../../readers/php/failure.js';
import { failedTest as failedPythonTest } from '../../readers/python/failed-test.js';
import { readSection } from '../../readers/python/pytest-stack.js';
import { rubyFailure } from '../../readers/ruby/failure.js';
import { rustFailure } from '../../readers/rust/panic.js';
import type { TestCase } from './report.js';

/** A test case, redacted. */
export interface Entry extends Pick<TestCase, 'name' | 'owner' | 'suite' | 'type' | 'at' | 'errored'> {
  writer: string;
  message: LogLine[];
  text: LogLine[];
  output: LogLine[];
}

/** `report` is all that the entry says, each thing once. */
type Read = (entry: Entry, report: readonly LogLine[], seen: Surroundings) => FailedTest;

const JS_FILE = /\.[cm]?[jt]sx?$/;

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
    (entry, report, seen) => plain(entry, report, seen, swiftFailure(wordsOf(report))),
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

/** A report that was pretty-printed has its text indented too. */
function dedented(report: readonly LogLine[]): LogLine[] {
  const depth = Math.min(
    ...nonBlank(report)
      .slice(1)
      .map(({ body }) => indentOf(body)),
  );
  return report.map((line) => ({ ...line, body: line.body.slice(Math.min(depth, indentOf(line.body))) }));
}

function wordsOf(report: readonly LogLine[]): string {
  return nonBlank(report)
    .slice(0, 3)
    .map(({ body }) => body.trim())
    .join(' ');
}

function plain(
  { name, owner, suite, errored }: Entry,
  report: readonly LogLine[],
  seen: Surroundings,
  more: Partial<FailedTest> = {},
): FailedTest {
  const test =
    !owner || name.includes(owner) ? { name, scope: suite || undefined } : testId({ className: owner, method: name });
  return testFailed(seen, JS_FILE.test(owner) || owner.includes('/') ? { name, scope: owner } : test, {
    ending: errored ? 'test_error' : undefined,
    message: wordsOf(report),
    evidence: nonBlank(report).slice(0, 4),
    places: framesIn(report, /(?<![\w./\\-])(?<path>[\w./\\-]{1,300}\.[a-z]{1,5})[:(](?<line>\d+)/).slice(0, 1),
    report,
    ...more,
  });
}

function javascript(
  { name, owner, suite, writer, at }: Entry,
  report: readonly LogLine[],
  seen: Surroundings,
): FailedTest {
  const isLoad = JS_FILE.test(name) && [owner, suite].includes(name);
  // By default jest-junit names no file, but the test's own is the outermost in its stack.
  const named =
    [at?.path, owner, suite].find((each) => each && JS_FILE.test(each)) ?? ownFrames(report).at(-1)?.place.path;
  const path = named && (relativePath(named, seen.facts) ?? named);
  const tool = /jest|vitest|mocha|playwright|cypress/i.exec(writer)?.[0].toLowerCase();
  const program = tool === 'vitest' ? 'vitest run' : tool === 'jest' ? tool : undefined;
  const reproduce = program && commandLine(launched(program, 'npm', seen.step), path);
  const details = report.filter(({ body }) => !body.includes('● Test suite failed to run'));
  // The console leaves the type off a matcher's error.
  const matcher = findFirst(nonBlank(details).slice(0, 1), /^Error: (expect\(.*)/);
  const opening = matcher && { line: matcher.line, text: matcher.captures[0] };
  const file: Place | undefined = path ? place(path) : undefined;
  const told = { name, at: file, phase: isLoad ? ('load' as const) : undefined, title: seen.line, details, opening };
  return { ...failedTest({ ...told, reproduce, updateSnapshots: reproduce && `${reproduce} -u` }), tool };
}

function python(entry: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  const isPytest = entry.writer.startsWith('pytest') || report.some(({ body }) => /^ *E {3}/.test(body));
  const said = entry.message[0]?.body ?? '';
  const phase =
    said === 'collection failure' ? 'load' : /^failed on (?:setup|teardown)/.test(said) ? 'setup' : undefined;
  const name = isPytest ? nodeId(entry) : [entry.owner, entry.name].filter(Boolean).join('.');
  const raised = readSection(report) ?? readSection(dedented(report));
  const finding = raised
    ? failedPythonTest(name, phase, raised, { ...seen, captures: toCaptures([]) })
    : testFailed(seen, name);
  const reproduce = isPytest ? launched(commandLine('pytest', name), 'pypi', seen.step) : undefined;
  return {
    ...finding,
    evidence: [...(finding.evidence ?? []), seen.line],
    reproduce,
    tool: isPytest ? 'pytest' : 'unittest',
  };
}

/** `tests.test_cart.TestTax` and `test_rate` as `tests/test_cart.py::TestTax::test_rate`. A file that did not load has no class. */
function nodeId({ owner, name }: Entry): string {
  if (!owner) return /^\w+(?:\.\w+)*$/.test(name) ? `${name.replaceAll('.', '/')}.py` : name;
  const parts = owner.split('.');
  const classes = Math.max(1, parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1);
  return [`${parts.slice(0, classes).join('/')}.py`, ...parts.slice(classes), name].join('::');
}

function jvm({ name, owner, suite }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  const className = owner || suite;
  return testFailed(seen, testId({ className, method: name }), {
    ...jvmFailure(report, className),
    report,
    tool: 'junit',
  });
}

function go({ name, owner, suite }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  const test = { name, scope: owner || suite || undefined };
  return testFailed(seen, test, { ...goFailure(report), report, reproduce: rerunGoTest(test), tool: 'go-test' });
}

function rust({ name, owner, output }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  // nextest may shorten the panic in the text, and has all of it in the output.
  const whole = output.some(({ body }) => body.includes(' panicked at ')) ? output : report;
  const reproduce = commandLine('cargo nextest run', name);
  return testFailed(
    seen,
    { name, scope: owner || undefined },
    { ...rustFailure(whole), report, reproduce, tool: 'cargo-test' },
  );
}

function ruby({ name, owner, writer, at }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  if (!writer.startsWith('rspec') && !at?.path.endsWith('_spec.rb'))
    return testFailed(seen, [owner, name].filter(Boolean).join('#'), {
      ...rubyFailure(report),
      report,
      tool: 'minitest',
    });
  // On the console, RSpec indents a failure and marks each frame.
  const printed = report.map((line) => ({
    ...line,
    body: line.body && `     ${/^\S+:\d+(?::in |$)/.test(line.body) ? '# ' : ''}${line.body}`,
  }));
  const reproduce = at && commandLine('bundle exec rspec', at.path, '-e', name);
  return testFailed(
    seen,
    { name, scope: at?.path },
    { ...rubyFailure(printed), report: printed, reproduce, tool: 'rspec' },
  );
}

function php({ name, owner, errored }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  const parts = owner.includes('/') ? [] : owner.split(/[.\\]/);
  const test: TestId = { name: [parts.pop(), name].filter(Boolean).join('::'), scope: parts.join('\\') || undefined };
  // The text opens with the test's name.
  const said = report.filter(({ body }, at) => at > 0 || !body.includes(test.name));
  return testFailed(seen, test, { ...phpFailure(said, errored), report, tool: 'phpunit' });
}

function dotnet({ name, owner, writer }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  // A TRX file has the name that the console shows. A JUnit logger parts it from its class.
  const test = {
    name: writer === 'trx' || name.includes(owner) ? name : `${owner}.${name}`,
    scope: owner || undefined,
  };
  const reproduce = commandLine('dotnet test --filter', `FullyQualifiedName~${test.name.split('(', 1).join('')}`);
  return testFailed(seen, test, { ...dotnetFailure(report), report, reproduce, tool: 'dotnet-test' });
}

function googletest(entry: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  const said = report.filter(({ body }) => !/^\S+:\d+$/.test(body));
  const name = [baseName(entry.owner), entry.name].filter(Boolean).join('.');
  const failure = googletestFailure(said.map(({ body }) => body));
  return plain(entry, report, seen, { ...failure, test: { name }, evidence: nonBlank(said).slice(0, 5) });
}
