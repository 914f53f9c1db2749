import { GENERAL, type Candidate } from '../model/candidate.js';
import type { CauseSource } from '../model/cause.js';
import { has } from '../model/traits.js';
import { typeOf } from '../schema/taxonomy.js';
import { SUSPECT } from './general/wording.js';

/** A rival this close in score could as well be the cause. */
const CLOSE = 12;
/** Below this a verdict stands far from the step's end, with nothing else in its favour. */
const REMOTE_VERDICT = 112;
const LIKELY_CLUE = 78;
const LIKELY_LINE = 66;
const SHORT_HEADLINE = 16;

/** The probability that the candidate's type and headline are both right. docs/accuracy.md checks it against labels. */
export function confidenceOf(best: Candidate, rivals: CauseSource['rivals']): number {
  if (best.subtype === 'unrecognized') return 0.25;
  const contested = rivals(best.score - CLOSE).some(({ subtype }) => typeOf(subtype) !== typeOf(best.subtype));
  if (best.strength === 'symptom' || best.subtype === 'program_error') return 0.4;
  if (best.tool === GENERAL) return best.score >= LIKELY_LINE && !contested ? 0.55 : 0.4;
  if (best.strength === 'clue') return best.score >= LIKELY_CLUE && !contested ? 0.75 : 0.55;
  if (contested) return 0.7;
  // A project's own rule has no ecosystem, and is taken at its word.
  const isDoubtful =
    best.ecosystem !== undefined && ((has(best.subtype, 'unsettled') && !best.remedy) || hasOddHeadline(best));
  return best.score < REMOTE_VERDICT || best.inferred || isDoubtful ? 0.8 : 0.93;
}

/** A headline of a word or two, or a failed test's that does not read like a failure, may have been misread. */
function hasOddHeadline({ evidence: [{ body }], test }: Candidate): boolean {
  const text = body.slice(0, 300);
  return text.replace(/[^\p{L}\p{N}]/gu, '').length < SHORT_HEADLINE || (test !== undefined && !SUSPECT.test(text));
}
