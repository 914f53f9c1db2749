// The probability that a cause's type and headline are both right: a logistic model, which `npm run fit` fits.
import { GENERAL, type Candidate, type Group } from '../model/candidate.js';
import type { CauseSource } from '../model/cause.js';
import { has } from '../model/traits.js';
import { typeOf } from '../schema/taxonomy.js';
import { SUSPECT } from './general/wording.js';
import { FEATURE_WEIGHTS } from './weights.js';

/** A rival this close in score could as well be the cause. */
const CLOSE = 12;
/** From these scores on, a verdict ends its step, and a lesser finding stands out. */
const STRONG = { verdict: 116, clue: 78, line: 66 };
const SHORT_HEADLINE = 16;
/** In tenths of log-odds. The rules that many projects share were tuned on the logs that the weights were fitted to. */
const CAUTION = 4;
/** A project's own rule is taken at its word. */
const OF_A_RULE = 0.93;
const MOST = { known: 0.97, guessed: 0.45 };

export interface Answer {
  failures: Group;
  rivals: CauseSource['rivals'];
  /** How many failures the same tool reported in all. */
  total?: number | undefined;
}

const FEATURES = {
  always: () => true,
  verdict: ({ strength }) => strength === 'verdict',
  symptom: ({ strength }) => strength === 'symptom',
  unread: ({ tool }) => tool === GENERAL,
  untyped: ({ subtype }) => subtype === 'unrecognized' || subtype === 'program_error',
  ofACheck: ({ fact }) => fact.kind === 'test' || fact.kind === 'diagnostic',
  remedied: ({ remedy, command }) => remedy !== undefined || command !== undefined,
  unsettled: ({ subtype, remedy }) => has(subtype, 'unsettled') && !remedy,
  inferred: ({ inferred }) => inferred === true,
  strong: ({ score, strength, tool }) =>
    score >= STRONG[strength === 'verdict' ? strength : tool === GENERAL ? 'line' : 'clue'],
  oddHeadline: hasOddHeadline,
  contested: ({ score, subtype }, { rivals }) =>
    rivals(score - CLOSE).some((rival) => typeOf(rival.subtype) !== typeOf(subtype)),
  oneOfSeveral: ({ unlisted = 0 }, { failures, total = 0 }) => total > failures.length + unlisted,
} satisfies Record<string, (first: Candidate, answer: Answer) => boolean>;

export type Feature = keyof typeof FEATURES;

export const FEATURE_NAMES = Object.keys(FEATURES) as Feature[];

export function featuresOf(answer: Answer): Feature[] {
  return FEATURE_NAMES.filter((name) => FEATURES[name](answer.failures[0], answer));
}

export function confidenceOf(answer: Answer): number {
  const [{ ruled, excused, subtype }] = answer.failures;
  if (ruled) return OF_A_RULE;
  const tenths = featuresOf(answer).reduce((sum, name) => sum + FEATURE_WEIGHTS[name], -CAUTION);
  const chance = Math.round(100 / (1 + Math.exp(-tenths / 10))) / 100;
  return Math.min(chance, excused || subtype === 'unrecognized' ? MOST.guessed : MOST.known);
}

/** A headline of a word or two, or a failed test's that does not read like a failure, may have been misread. */
function hasOddHeadline({ evidence: [{ body }], test }: Candidate): boolean {
  const text = body.slice(0, 300);
  return text.replace(/[^\p{L}\p{N}]/gu, '').length < SHORT_HEADLINE || (test !== undefined && !SUSPECT.test(text));
}
