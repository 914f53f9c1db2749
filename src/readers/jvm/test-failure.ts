// One failed test, whichever runner printed it.
import { code, sentence } from '../../base/prose.js';
import type { Frame } from '../../model/facts/exception.js';
import type { FailureText, TestId } from '../../model/facts/test.js';
import type { Stated, Surroundings } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { chained, comparisonIn, testFailed, type Account, type FailedTest } from '../common/failures.js';
import { capture, nonBlank } from '../lines.js';
import { problemIn } from './runtime-problems.js';
import { packageRoot, readFrame, readTrace } from './stack.js';
import { textOf } from './tags.js';

export interface Method {
  /** With or without its package. */
  className: string;
  method: string;
}

const ASSERTION =
  /Assert|Comparison|MultipleFailures|NotSatisfied|TestFailed|WantedButNot|ArgumentsAreDifferent|Invocations$|NeverWanted|NoInteractionsWanted|Verification|WrongException/;
const TIMEOUT =
  /\b(?:TestTimedOut|ThreadTimeout|SpockTimeout|ConditionTimeout|UncompletedCoroutines)\w*:|\.Exception:test timed out after|\.TimeoutException:(?:$|.{1,200} timed out after)/;
const SPOCK = /^(?:Condition not satisfied|Too (?:few|many) invocations|Assertion failed|Expected exception)/;
const COMPARISONS = [
  /expected: ?<(?<expected>.{0,500}?)> but was: ?<(?<actual>.{0,500})>/is,
  /expected \[(?<expected>.{0,500}?)\] but found \[(?<actual>.{0,500})\]/,
  /expected ?: (?<expected>.{1,500}?)\sbut(?: was ?:|: was) (?<actual>.{1,500})/i,
];

export function simpleName(className: string): string {
  return className.slice(className.lastIndexOf('.') + 1);
}

/** A method's name without its parameters or the index of one invocation. */
export function bareMethod(method: string): string {
  return method.split(/[([{]/, 1).join('').trim();
}

export function testId({ className, method }: Method): TestId {
  const name = [simpleName(className), method.replace('()', '').trim()].filter(Boolean).join('.');
  return { name, scope: className.split('.').slice(0, -1).join('.') || undefined };
}

/** `report` is what the runner printed about the test, whose name is on the hit's line. */
export function methodFailed(hit: Surroundings, test: Method, report: readonly LogLine[]): FailedTest {
  return testFailed(hit, testId(test), { ...jvmFailure(report, test.className), report });
}

/** The first line of evidence is left empty when no line holds a message. */
export function jvmFailure(report: readonly LogLine[], className = ''): Account {
  const chain = readTrace(report);
  const [outer] = chain;
  const said = nonBlank(report).filter((each) => !readFrame(each));

  // Spock and Groovy's power asserts print no exception type.
  if (!outer || (said[0] && SPOCK.test(textOf(said[0])))) {
    const places = report.flatMap((each) => readFrame(each) ?? []).filter((frame) => isInClass(frame, className));
    return { ...asserted(said.slice(0, 2).map(textOf).join(' ')), places, evidence: [undefined, ...said.slice(0, 4)] };
  }

  const assertion = chain.find(({ thrown }) => ASSERTION.test(simpleName(thrown.type ?? '')));
  const telling = assertion ?? chain.findLast(({ thrown }) => thrown.message !== '') ?? chain.at(-1) ?? outer;
  const thrown = chained(
    chain.map((each) => ({ ...each.thrown, frames: withPackages(each.thrown.frames, className) })),
  );
  const hasMessage = /: \S/.test(textOf(telling.line).replace(/^Caused by:/, ''));
  const evidence = [hasMessage ? telling.line : undefined, telling.line, ...telling.detail.slice(0, 4), outer.line];

  if (TIMEOUT.test(`${outer.thrown.type ?? ''}:${outer.thrown.message}`))
    return { ending: 'test_timeout', thrown, evidence };
  if (assertion && thrown) {
    // An assertion belongs to the test's line, and not to a helper's.
    const start = thrown.frames.findIndex((frame) => isInClass(frame, className));
    return { ...asserted(assertion.thrown.message), thrown: { ...thrown, helpers: Math.max(0, start) }, evidence };
  }
  const because = problemIn(chain) ?? missingBean(telling.thrown.message);
  return { ending: 'test_error', thrown, because, evidence: [...(because?.evidence ?? []), ...evidence] };
}

/** Of a message that compares two values, only the test's own words before them add anything. */
export function asserted(message: string): FailureText {
  const comparison = comparisonIn(message, ...COMPARISONS);
  const own = message.slice(0, message.search(/(?:==> )?expected ?[:[]/i)).trim();
  return { ending: 'assertion', comparison, message: comparison ? own : message };
}

function isInClass({ name = '' }: Frame, className: string): boolean {
  const outerClass = (full: string) => simpleName(full).split('$', 1).join('');
  return outerClass(name.slice(0, name.lastIndexOf('.'))) === outerClass(className);
}

/** A stack shows no directories, but a test shares its root package with the code that it tests. */
function withPackages(frames: readonly Frame[], className: string): Frame[] {
  const home = packageRoot(frames.find((frame) => frame.within && isInClass(frame, className))?.name ?? className);
  return frames.map((frame) => {
    // Gradle's short format has one frame and no package. It is a library's unless the trace passes through the test.
    if (!frame.name) return isTestFile(frame.path, className) ? frame : { path: '' };
    const root = packageRoot(frame.name);
    if (!frame.within || !/^(?!tests?$)[a-z]/.test(home)) return frame;
    return root === home ? { ...frame, own: frame.path !== '' } : { ...frame, package: root };
  });
}

function isTestFile(file: string, className: string): boolean {
  return file.startsWith(`${simpleName(className)}.`) || /(?:Tests?|Spec|Suite|IT|TestBase)\.\w+$/.test(file);
}

function missingBean(message: string): Stated | undefined {
  const type = capture(/^No qualifying bean of type '([\w.$]+)/, message)?.[0];
  if (!type) return undefined;
  return {
    subtype: 'test_error',
    subjects: [simpleName(type)],
    cause: `Spring could not start its context: ${sentence(message)}`,
    fix: `Give the test's Spring context exactly one ${code(simpleName(type.replaceAll('$', '.')))} bean: define, import or mock it.`,
  };
}
