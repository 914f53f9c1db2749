import { code, listOf, sentence } from '../../base/prose.js';
import type { Candidate } from '../../model/candidate.js';
import type { TestFact } from '../../model/facts/test.js';
import type { Words } from '../../model/words.js';
import { differenceOf, type Difference } from './comparison.js';
import { wordsBehind, spotOf, thrownWords } from './exception.js';

const MAX_REPEATED_CHARS = 60;
/** The matcher's name, which Jest and its like print above every comparison. */
const MATCHER_HEADING =
  /^\s{0,9}expect\((?:received|locator|page)\)[\w.]{1,60}\([\w, ]{0,40}\)(?: failed| \/\/ [\w. ]{1,30})?/;
const READS_AS_ERROR = /(?:error|exception)["']?: \S/i;
/** Where a runner sets how long a test may take. */
const TIME_LIMITS: Partial<Record<string, string>> = {
  jest: 'testTimeout',
  vitest: 'testTimeout',
  mocha: 'this.timeout()',
  jasmine: 'jasmine.DEFAULT_TIMEOUT_INTERVAL',
  playwright: 'test.setTimeout()',
  pytest: '@pytest.mark.timeout',
};

const TO_SEE_MESSAGE = {
  gradle:
    "Gradle left its message out of the log: open the test report, or set `testLogging.exceptionFormat = 'full'`.",
  ant: 'Ant left the reason out of the log: add `<formatter type="brief" usefile="false"/>` to the `junit` task.',
  ctest: "CTest left the test's output out of the log: run it with `--output-on-failure`.",
  xcodebuild:
    'xcodebuild wrote its message only to the result bundle: upload the `.xcresult`, or run the test in Xcode.',
};

/** `behind` is the wording of the fact that lies behind the failure. */
export function testWords(fact: TestFact, failure: Candidate, behind?: Words): Words {
  const words = wordsOf(fact, failure, behind);
  return fact.withheldBy ? { ...words, next: TO_SEE_MESSAGE[fact.withheldBy] } : words;
}

function wordsOf(fact: TestFact, failure: Candidate, behind?: Words): Words {
  const name = code(fact.test.name, 160);
  const subject = {
    load: `Loading ${name}`,
    setup: `The set-up of ${name}`,
    stray: `Work that nothing awaited in ${name}`,
    run: `The test ${name}`,
  }[fact.phase ?? 'run'];
  const told = wordsBehind(behind, fact.thrown, failure);
  // A link checker's test is the link, and a project's own words stay as they were written.
  if (told && (failure.subtype === 'broken_links' || failure.ruled)) return told;
  if (told) return { ...told, cause: `${told.cause} ${subject} failed on that.` };

  const said = fact.message ?? fact.thrown?.message ?? '';
  const detail = said.trim() ? `: ${sentence(said)}` : '.';
  switch (failure.subtype) {
    case 'assertion':
      return assertionWords(subject, said, fact, failure);
    case 'snapshot':
      return snapshotWords(name, fact, failure);
    case 'test_timeout':
      return timeoutWords(`${subject} did not finish in time${limitIn(said)}`, fact, failure);
    case 'crash':
      return {
        cause: `The process that ran ${name} died${detail}`,
        next: `Run ${name} alone, in one process, to see what kills it: often native code or a lack of memory.`,
      };
    default:
      return fact.thrown
        ? thrownWords(subject, fact.thrown, failure)
        : {
            cause: `${subject} failed${detail}`,
            next: `Run ${failure.reproduce ? code(failure.reproduce, 200) : `${name} alone`}, to see all that it reports.`,
          };
  }
}

function assertionWords(subject: string, said: string, { comparison }: TestFact, failure: Candidate): Words {
  const spot = spotOf(failure);
  const at = spot && failure.places.some(({ line }) => line) ? ` at ${spot}` : '';
  const called = listOf(failure.subjects.slice(0, 2).map((each) => code(each)));
  const difference = comparison && differenceOf(comparison);
  if (!difference || comparison.expected === comparison.actual) {
    return {
      cause: `${subject} failed${at}${said.trim() ? `: ${quotedCheck(said)}` : '.'}`,
      next: decide(`the check${called && ` of ${called}`}${at} no longer holds`, 'the test'),
    };
  }
  const { expected, actual } = difference;
  // Most messages only say the two values again.
  const isEcho =
    /expect|assert|equal|[!=]=|got|must/i.test(said) &&
    [comparison.expected, comparison.actual].every((value) => said.includes(unquoted(value)));
  const remark = isEcho ? '' : said.replace(MATCHER_HEADING, '').trim();
  const extra = remark && ` It says: ${quotedCheck(remark)}`;
  const isTelling = (value: string) =>
    !/^(?:|true|false)$/i.test(value) && expected !== actual && value.length <= MAX_REPEATED_CHARS;
  const cause = `${subject} ${contrast(difference)}${at}.${extra}`;
  // Nobody means a test to expect that.
  if (READS_AS_ERROR.test(actual) && !READS_AS_ERROR.test(comparison.expected))
    return { cause, next: `Find what causes ${code(actual)}, the error that the test got in place of a result.` };
  const got = isTelling(actual) ? code(actual) : 'another result';
  return {
    cause,
    next: decide(
      `${called ? `the call of ${called} gives` : 'the test gets'} ${got}`,
      `the expected ${isTelling(expected) ? code(expected) : 'value'}${at}`,
    ),
  };
}

/** The log cannot tell whether the code or the test is wrong. */
function decide(outcome: string, expectation: string): string {
  return `Find why ${outcome}. Update ${expectation} only if the new behaviour is intended.`;
}

function snapshotWords(name: string, { comparison, message }: TestFact, { command }: Candidate): Words {
  const detail = comparison ? `: it ${contrast(differenceOf(comparison))}.` : message ? `: ${sentence(message)}` : '.';
  return {
    cause: `The output of the test ${name} does not match its stored snapshot${detail}`,
    fix: `If the new output is intended, update the snapshot${command ? ` with ${code(command, 200)}` : ''} and commit it. Otherwise undo what changed the output.`,
  };
}

function timeoutWords(cause: string, { awaited }: TestFact, failure: Candidate): Words {
  if (awaited)
    return {
      cause: `${cause} It was waiting for ${code(awaited)}.`,
      next: `Find why ${code(awaited)} never became ready.`,
    };
  const spot = spotOf(failure);
  const limit = TIME_LIMITS[failure.tool];
  return {
    cause,
    next: `Find what the test waits for${spot ? ` at ${spot}` : ''}. If that work is only slow, and not stuck, raise the timeout${limit ? ` with ${code(limit)}` : ''}.`,
  };
}

/** A runner follows the limit with advice that is the same for every test. */
function limitIn(said: string): string {
  const [limit = ''] = said.trim().split(/\n|(?<=\.) /, 1);
  return limit ? `: ${sentence(limit)}` : '.';
}

function contrast({ expected, actual, partial }: Difference): string {
  if (expected === actual) return 'got a value that differs from the expected one only in white space';
  if (partial && !expected) return `got ${code(actual)} beyond what it expected`;
  if (partial && !actual) return `expected ${code(expected)}, which is missing`;
  const shown = (value: string) => (value.trim() ? code(value) : 'nothing');
  return `expected ${shown(expected)} but got ${shown(actual)}`;
}

/** A runner says what failed in words, or repeats the line of code. */
function quotedCheck(said: string): string {
  return /^(?:assert[ (._]|expect[(.])/.test(said) ? `${code(said.replace(/\s+/g, ' '), 240)}.` : sentence(said);
}

function unquoted(value: string): string {
  return value.replace(/^["']|["']$/g, '');
}
