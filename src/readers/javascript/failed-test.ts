// The part of reading a failed test that is the same for every runner: a name, a message and a stack.
import { code, sentence } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import type { Explanation, Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { capture, findFirst, nonBlank, type Found } from '../lines.js';
import { spot } from '../common/findings.js';
import { lacksVariable } from '../common/unset.js';
import { knownException } from './exception.js';
import { isFrame, ownFrames } from './stack.js';

export interface FailedTest {
  name: string;
  /** The line that names the test. */
  title: LogLine;
  /** What the runner printed about it: the message first, then details and the stack. */
  details: readonly LogLine[];
  /** Where the runner does not print the message bare, or first. */
  message?: { line: LogLine; text: string } | undefined;
  /** Where the runner itself says that an assertion failed. */
  asserted?: boolean;
  /** Places that the stack does not show, such as the test's file. */
  places?: readonly (Place | undefined)[];
  reproduce?: string | undefined;
  updateSnapshots?: string;
}

const SNAPSHOT =
  /\.to\w{0,30}(?:Snapshot|Screenshot)\(|Snapshot .{0,300}mismatched|(?:Screenshot|Snapshot) comparison failed|snapshot doesn't exist|not match (?:stored )?snapshot/;
const TIMEOUT =
  /Exceeded timeout of|Async (?:callback was not invoked|function did not complete)|[Tt]imeout (?:of )?\d+ ?ms exceeded|(?:[Tt]est|Hook) timed out/;
const ASSERTION =
  /Assertion(?:Error| failed)|expect[(.]|^(?:Error: )?[Ee]xpected |^assert[.(]|TestingLibraryElementError/;
/** Messages that only name the matcher. The test's name says more. */
const BARE_MATCHER = /^(?:[Ee]rror: )?expect\([\w.()]*\)\.|^Expected values to be/;
const PREAMBLE = /^\s*(?:The error below may be caused by|Consider using the "|Configuration error:$)/;
const CODE_FRAME = /^\s*(?:> *)?(?:\d+ ?)?\|/;

/** Cues for the headings of a numbered list of failures: `1) `, `2) ` and so on. */
export function numberedCues(indent: string): string[] {
  return Array.from({ length: 99 }, (_, index) => `\n${indent}${index + 1}) `);
}

export function failedTest(test: FailedTest): Stated {
  const { name, title, details } = test;
  const said = nonBlank(details).filter(
    (line) => !isFrame(line) && !CODE_FRAME.test(line.body) && !PREAMBLE.test(line.body),
  );
  const line = test.message?.line ?? said[0];
  const message = withContinuation(test.message?.text ?? line?.body.trim() ?? '', line && said[said.indexOf(line) + 1]);
  const [expected, actual] = sidesOf(said);
  const compared =
    expected && actual ? [expected.line, actual.line] : said.filter((other) => other !== line).slice(0, 2);
  const [wanted, got] = [expected, actual].map((found) => found?.captures[0].replace(/,$/, ''));
  const frames = ownFrames(details);
  const opening = BARE_MATCHER.test(message) ? [title, line] : [line, title];
  const explained = explain(
    test,
    message,
    wanted && got ? `expected ${code(wanted)} but got ${code(got)}.` : undefined,
  );
  return {
    ...explained,
    strength: 'verdict',
    evidence: [...opening, ...compared, frames[0]?.line],
    block: [title, ...details],
    places: [...frames.map((frame) => frame.place), ...(test.places ?? [])],
    test: name,
    reproduce: test.reproduce,
    ...(explained.subtype === 'assertion' && { expected: wanted, actual: got }),
  };
}

/** The expected and the actual value, or else the first line of each in a diff that is headed `- Expected`. */
function sidesOf(said: readonly LogLine[]): (Found | undefined)[] {
  const expected = findFirst(said, /^\s*[Ee]xpected(?: [a-z]+)?: +(\S.*)/);
  const heading = said.findIndex(({ body }) => /^\s*\+ Received(?: +\+ \d+)?$/.test(body));
  if (expected || heading < 0) return [expected, findFirst(said, /^\s*(?:Received|actual)(?: [a-z]+)?: +(\S.*)/)];
  return [/^\s*- +(\S.*)/, /^\s*\+ +(\S.*)/].map((side) => findFirst(said.slice(heading + 1), side));
}

/** A message that ends in a colon goes on in the next line. */
function withContinuation(message: string, next: LogLine | undefined): string {
  return message.endsWith(':') && next && !/^\s*[+-] /.test(next.body) ? `${message} ${next.body.trim()}` : message;
}

function explain(test: FailedTest, message: string, comparison: string | undefined): Explanation {
  const name = code(test.name);
  if (SNAPSHOT.test(message)) {
    const update = test.updateSnapshots ? ` with ${code(test.updateSnapshots)}` : '';
    return {
      subtype: 'snapshot',
      cause: `The output of the test ${name} does not match its stored snapshot.`,
      fix: `If the change in ${name} is intended, update the snapshot${update} and commit it. Otherwise fix the code that changed the output.`,
      command: test.updateSnapshots,
    };
  }
  if (/^(?:Jest worker encountered \d+ child process|A jest worker process .{1,40} was terminated)/.test(message)) {
    return {
      subtype: 'test_error',
      cause: `The Jest worker that ran ${name} died before it could report: ${sentence(message)}`,
      fix: `Run ${name} with \`--runInBand\` to see what kills it, often an unhandled rejection or a lack of memory.`,
    };
  }
  if (TIMEOUT.test(message)) {
    const [limit = message] = message.replace(/^(?:thrown: "|Error: )/, '').split('. ');
    return {
      subtype: 'test_timeout',
      cause: `The test ${name} did not finish in time: ${sentence(limit)}`,
      fix: `Find what ${name} waits for and never gets, such as a promise, a callback, a server or an element.`,
    };
  }
  if (test.asserted === true || ASSERTION.test(message) || message === '') {
    const detail =
      comparison ??
      (message &&
        sentence(
          message
            .replace(/^(?:Assertion)?[Ee]rror(?: \[\w+\])?: /, '')
            .replace(/ \/\/ (?:Object\.is|deep) equality/, ''),
        ));
    return {
      subtype: 'assertion',
      cause: detail ? `The test ${name} failed: ${detail}` : `The test ${name} failed.`,
      fix: `Fix the code that ${name} checks. If the new behaviour is intended, update the test's expectation to match.`,
    };
  }
  const thrownAt = ownFrames(test.details)[0]?.place;
  return (
    knownException(message) ??
    lacksVariable(message) ?? {
      subtype: 'test_error',
      cause: `The test ${name} threw ${code(message, 240)}.`,
      fix: adviceFor(message, thrownAt ? ` at ${spot(thrownAt)}` : ''),
    }
  );
}

const ADVICE: readonly (readonly [RegExp, (name: string, where: string) => string])[] = [
  [
    /ReferenceError: (document|window|navigator|localStorage) is not defined/,
    (name) => `Run this test in the \`jsdom\` environment, which has ${name}.`,
  ],
  [
    /ReferenceError: (describe|it|test|expect|vi|jest|beforeEach) is not defined/,
    (name) => `Import ${name} from the test runner's package, or turn the runner's globals on.`,
  ],
  [/ReferenceError: (\S+) is not defined/, (name, where) => `Define or import ${name} before it is used${where}.`],
  [
    /Cannot read properties of \w+ \(reading '([^']+)'/,
    (name, where) => `Find why the value is missing when ${name} is read${where}. A mock may be returning nothing.`,
  ],
  [
    /TypeError: (.{1,100}) is not a (?:function|constructor)/,
    (name, where) =>
      `Make sure that ${name} is exported under that name, and that any mock has it, or correct the call${where}.`,
  ],
  [/No "(\w+)" export is defined on the/, (name) => `Return ${name} from the factory that is passed to \`vi.mock\`.`],
  [/Unexpected (\.only) modifier/, (name) => `Remove ${name}, so that every test runs.`],
  [
    /must contain at least one test|No test suite found in/,
    () => 'Add a test to the file, or rename it so that it is not taken for a test file.',
  ],
];

function adviceFor(message: string, where: string): string {
  for (const [pattern, advise] of ADVICE) {
    const captures = capture(pattern, message);
    if (captures) return advise(code(captures[0]), where);
  }
  return `Fix what throws ${code(message, 80)}${where}, in the code or in the test's set-up.`;
}

export function noTests(runner: string, setting: string): Stated {
  return {
    subtype: 'no_tests',
    strength: 'verdict',
    cause: `${runner} found no tests to run.`,
    fix: `Make ${code(setting)} and any filter on the command line match the test files, and check the step's working directory.`,
  };
}

export function lowCoverage(measure: string, actual: string, required: string): Stated {
  return {
    subtype: 'coverage_threshold',
    strength: 'verdict',
    cause: `Coverage of ${measure} is ${actual}%, below the required ${required}%.`,
    fix: `Add tests for the uncovered ${measure} that the coverage report lists, until coverage reaches ${required}%.`,
    expected: `${required}%`,
    actual: `${actual}%`,
  };
}
