// How far an answer agrees with the rules, which is all that its confidence rests on.
import type { Candidate } from '../../model/candidate.js';
import { subtypeOf, type LoggedCause } from '../../model/cause.js';
import { typeOf } from '../../schema/taxonomy.js';
import type { Grounded } from './check-reply.js';

/**
 * - `cause`: the rules' type, and a headline from the passage that they chose.
 * - `part`: the rules' type on other evidence, or one of their other candidates.
 */
export type Agreement = 'cause' | 'part' | 'none';

/** Set by judgement, not measured. All lie under the 0.9 from which a fix may be applied unattended. */
const PERCENT = { confirmed: 89, cause: 80, part: 70, none: 55, unknown: 30 };
const RULES_FAIRLY_SURE = 0.7;
const COST_OF_A_FALSE_CLAIM = 15;

export function agreementOf({ subtype, evidence: [headline] }: Grounded, cause: LoggedCause): Agreement {
  const matches = (candidate: Candidate) =>
    typeOf(candidate.subtype) === typeOf(subtype) &&
    [...candidate.evidence, ...candidate.block].some(({ number }) => number === headline.number);
  if (cause.failures.some(matches)) return 'cause';
  return typeOf(subtypeOf(cause)) === typeOf(subtype) || cause.source.rivals().some(matches) ? 'part' : 'none';
}

/** `intact` says that every claim of the answer passed its check. */
export function confidenceIn(answer: Grounded, cause: LoggedCause, intact: boolean): number {
  const agreement = agreementOf(answer, cause);
  const isConfirmed = agreement === 'cause' && cause.confidence >= RULES_FAIRLY_SURE;
  const grade = typeOf(answer.subtype) === 'unknown_error' ? 'unknown' : isConfirmed ? 'confirmed' : agreement;
  return (PERCENT[grade] - (intact ? 0 : COST_OF_A_FALSE_CLAIM)) / 100;
}
