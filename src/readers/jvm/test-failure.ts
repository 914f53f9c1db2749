// One failed test, whichever runner printed it.
import { code, sentence } from '../../base/prose.js';
import { unique } from '../../base/lists.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { capture, nonBlank } from '../lines.js';
import { lookUp } from './known.js';
import { RUNTIME_PROBLEMS } from './runtime-problems.js';
import { describeThrown, ownFrames, readFrame, readTrace, type Frame, type Thrown } from './stack.js';
import { textOf } from './tags.js';

export interface FailedTest {
  /** The line that names the test. */
  line: LogLine;
  /** With or without its package. */
  className: string;
  method: string;
  /** What the runner printed about it. */
  report: readonly LogLine[];
  reproduce?: string | undefined;
}

const ASSERTION =
  /Assert|Comparison|MultipleFailures|NotSatisfied|TestFailed|WantedButNot|ArgumentsAreDifferent|Invocations$|NeverWanted|NoInteractionsWanted|Verification|WrongException/;
const TIMEOUT =
  /^(?:TestTimedOut|ThreadTimeout|SpockTimeout|ConditionTimeout|UncompletedCoroutines)|^Exception test timed out after|^TimeoutException (?:$|.{1,200} timed out after)/;
const SPOCK = /^(?:Condition not satisfied|Too (?:few|many) invocations|Assertion failed|Expected exception)/;
const SHORT_FORMAT = " Gradle prints its message only with `testLogging.exceptionFormat = 'full'`.";

export function simpleName(className: string): string {
  return className.slice(className.lastIndexOf('.') + 1);
}

/** A method's name without its parameters or the index of one invocation. */
export function bareMethod(method: string): string {
  return method.split(/[([{]/, 1).join('').trim();
}

export function testName(className: string, method: string): string {
  return [simpleName(className), bareMethod(method)].filter(Boolean).join('.');
}

function comparedValues(message: string): Pick<Stated, 'expected' | 'actual'> {
  const [expected, actual] =
    capture(/expected: ?<(.{0,500}?)> but was: ?<(.{0,500})>/i, message) ??
    capture(/expected \[(.{0,500}?)\] but found \[(.{0,500})\]/, message) ??
    capture(/expected: (.{1,500}?) but(?: was:|: was) (.{1,500})/i, message) ??
    [];
  return { expected, actual };
}

export function testFailure(failed: FailedTest): Stated {
  const { line, className, method, report, reproduce } = failed;
  const test = testName(className, method);
  const common = { strength: 'verdict', test, reproduce, block: [line, ...report] } as const;
  const chain = readTrace(report);
  const [outer] = chain;
  const root = chain.findLast(({ message }) => message !== '') ?? chain.at(-1);
  const said = nonBlank(report)
    .filter((each) => !textOf(each).startsWith('at '))
    .slice(0, 4);

  // Spock and Groovy's power asserts print no exception type.
  if (!outer || !root || (said[0] && SPOCK.test(textOf(said[0])))) {
    const frames = framesOf(
      report.flatMap((each) => readFrame(each) ?? []),
      className,
      true,
    );
    const message = said.slice(0, 2).map(textOf).join(' ');
    return {
      ...common,
      ...failedAssertion(test, message),
      evidence: [line, ...said, frames[0]?.line],
      places: frames.map((frame) => frame.place),
    };
  }

  const assertion = chain.find(({ type }) => ASSERTION.test(type));
  const thrown = assertion ?? root;
  const frames = framesOf(
    [thrown, ...chain.toReversed()].flatMap((each) => each.frames),
    className,
    assertion !== undefined,
  );
  const detail = thrown.detail.slice(0, 4);
  const headline = thrown.message ? [thrown.line, line] : [line, thrown.line];
  const located = {
    ...common,
    evidence: unique([...headline, ...detail, outer.line, frames[0]?.line]),
    places: unique(frames).map((frame) => frame.place),
  };

  if (TIMEOUT.test(`${outer.type} ${outer.message}`)) {
    return {
      ...located,
      subtype: 'test_timeout',
      cause: `${code(test)} ran out of time with ${describeThrown(outer)}`,
      fix: `Find what ${code(test)} waits for${at(frames[0])}, and why it never finishes.`,
    };
  }
  if (assertion) return { ...located, ...failedAssertion(test, fullMessage(assertion), frames[0]) };
  const known = lookUp(
    RUNTIME_PROBLEMS,
    chain.toReversed().map((each) => each.line),
  );
  if (known) return { ...located, ...known, evidence: unique([...(known.evidence ?? []), ...located.evidence]) };
  const bean = capture(/^No qualifying bean of type '([\w.$]+)/, root.message)?.[0];
  const thrownFix = `Fix what throws ${code(root.type)}${at(frames[0]) || ` in ${code(test)}`}.`;
  return {
    ...located,
    subtype: 'test_error',
    cause: `${code(test)} threw ${describeThrown({ ...root, message: fullMessage(root) })}`,
    fix: bean
      ? `Give the test's Spring context exactly one ${code(simpleName(bean))} bean: define, import or mock it.`
      : thrownFix + (root.frames[0]?.className === '' ? SHORT_FORMAT : ''),
  };
}

export function failedAssertion(
  test: string,
  message: string,
  frame?: Frame,
): Pick<Stated, 'subtype' | 'cause' | 'fix' | 'expected' | 'actual'> {
  return {
    subtype: 'assertion',
    cause: message ? `${code(test)} failed: ${sentence(message)}` : `An assertion in ${code(test)} failed${at(frame)}.`,
    fix: `Fix the code that ${code(test)} checks${at(frame)}. If the new behaviour is intended, update what the test expects.`,
    ...comparedValues(message),
  };
}

/** AssertJ, Hamcrest and Truth spread their message over the lines below the type. */
function fullMessage({ message, detail }: Thrown): string {
  const continues = message === '' || message.endsWith(':') || /^expected: [^<]/i.test(message);
  return continues ? [message, ...detail.slice(0, 6).map(textOf)].join(' ').trim() : message;
}

/** Deepest first, except that an assertion belongs to the test's line rather than to a helper's. */
function framesOf(frames: readonly Frame[], className: string, isAssertion: boolean): Frame[] {
  const outerClass = (name: string) => simpleName(name).split('$', 1).join('');
  const inTest = frames.filter((frame) => outerClass(frame.className) === outerClass(className));
  // Gradle's short format has one frame and no package. It is a library's unless the trace passes through the test.
  const known = frames.filter((frame) => frame.className !== '' || isTestFile(frame.place.path, className));
  const own = ownFrames(known, inTest[0]?.className ?? className);
  return isAssertion ? [...inTest, ...own] : own;
}

function isTestFile(file: string, className: string): boolean {
  return file.startsWith(`${simpleName(className)}.`) || /(?:Tests?|Spec|Suite|IT|TestBase)\.\w+$/.test(file);
}

function at(frame: Frame | undefined): string {
  return frame ? ` at ${code(`${frame.place.path}:${frame.place.line ?? ''}`)}` : '';
}
