import { unique } from '../base/lists.js';
import type { Meaning } from '../model/candidate.js';
import type { TestFact } from '../model/facts/test.js';
import type { Surroundings } from '../model/finding.js';
import { projectFrames } from '../model/frames.js';
import { thrownMeaning } from './exception.js';

const ASSERTION_TYPE = /assert|expect(?!ed)|ComparisonFailure|MultipleFailures|^Failed$|TestFailed|^Xunit\.Sdk\./i;
const TIMEOUT =
  /Exceeded timeout of|Async (?:callback was not invoked|function did not complete)|[Tt]imeout (?:of )?\d+ ?ms exceeded|(?:[Tt]est|Hook) timed out|^Timeout \(?>/;

const CALL = /(?<![\w$])[A-Za-z_$][\w$]{1,60}(?=\()/g;
/** Calls that belong to the check, and not to the code that it checks. */
const CHECKING =
  /^(?:assert|expect|should|to[A-Z]|(?:deep|strict|not)[A-Z])|^(?:equals?|eql?|is|ok|be|len|str|int|list|set|sorted|type|all|any|isinstance|approx|raises|throws|async|function)$/;

export function testMeaning(fact: TestFact, { facts }: Surroundings): Meaning {
  const { thrown } = fact;
  const ending = fact.ending ?? endingOf(fact);
  if (ending === 'test_error' && thrown) return thrownMeaning(thrown, ending, facts);
  const source = thrown && projectFrames(thrown, facts)[0]?.source;
  return { subtype: ending, subjects: unique(source?.match(CALL) ?? []).filter((name) => !CHECKING.test(name)) };
}

function endingOf({ thrown, message, comparison, phase }: TestFact): NonNullable<TestFact['ending']> {
  if (TIMEOUT.test(thrown?.message ?? message ?? '')) return 'test_timeout';
  if (comparison) return 'assertion';
  if (thrown) return ASSERTION_TYPE.test(thrown.type ?? '') ? 'assertion' : 'test_error';
  return phase ? 'test_error' : 'assertion';
}
