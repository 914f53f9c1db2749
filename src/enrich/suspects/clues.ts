import type { Candidate } from '../../model/candidate.js';
import { chainIn } from '../../model/frames.js';
import type { Inquiry } from './inquiry.js';
import { spotsOf, testTitleOf, type Spot } from './spots.js';
import { rarityOf, wordsOf } from './words.js';

const MAX_BLOCK_LINES = 200;
const MAX_TEXT_CHARS = 20_000;
const FEW_NAMES = 4;
const QUOTED = /['"`‘“]([\w$.:#]{1,80})(?:\(\))?['"`’”]/g;
/** A line of a stack or a code frame, which tells where and not what. */
const NOT_A_MESSAGE = /^\s*(?:at |File "|>|\d+ ?\||\|)/;

/** What one failure offers to match a change against. */
export interface Clues {
  failure: Candidate;
  /** Whether the program ran, so that its places are a stack. */
  ran: boolean;
  /** Its places in the project's files, innermost first. */
  spots: readonly Spot[];
  /** What it says went wrong, without the test's name. */
  message: string;
  /** Its whole passage of the log. */
  passage: string;
  /** The message's words, each with how far it singles something out, from 0 to 1. */
  names: ReadonlyMap<string, number>;
}

export async function cluesOf(failure: Candidate, inquiry: Inquiry): Promise<Clues> {
  const { fact, test, subtype, evidence, block } = failure;
  const message = messageOf(failure);
  const passage = [message, ...[...evidence, ...block.slice(0, MAX_BLOCK_LINES)].map(({ body }) => body)].join('\n');
  const isRejected = ['syntax', 'compile', 'type_check'].includes(subtype);
  const ran = !isRejected && (test !== undefined || fact.kind === 'exception' || subtype === 'crash');
  const spots = await spotsOf(failure, inquiry);
  return { failure, ran, spots, message, passage: passage.slice(0, MAX_TEXT_CHARS), names: namesOf(failure, message) };
}

function messageOf({ fact, test, evidence, comparison }: Candidate): string {
  const thrown = chainIn(fact);
  const told = [
    ...thrown.map(({ type, message }) => `${type ?? ''} ${message}`),
    'message' in fact ? fact.message : undefined,
    comparison?.diff?.replace(/^ .*/gm, '') ?? (comparison && `${comparison.expected}\n${comparison.actual}`),
  ].filter(Boolean);
  const logged = evidence.map(({ body }) => body).filter((line) => !NOT_A_MESSAGE.test(line));
  const title = test && testTitleOf(test);
  const lines = told.length > 0 ? told : logged.filter((line) => !title || !line.includes(title));
  return lines.join('\n').slice(0, MAX_TEXT_CHARS);
}

function namesOf({ subjects, test }: Candidate, message: string): Map<string, number> {
  const said = message.replace(/(?<![\w.@/\\-])[\w.@-]*[/\\][\w.@/\\-]*/g, ' ');
  const quoted = [...[...said.matchAll(QUOTED)].map(([, name = '']) => name), ...(said.match(/\b\w+(?=\(\))/g) ?? [])];
  const singled = wordsOf(
    [...subjects.filter((each) => each !== test?.name && !each.includes('/')), ...quoted].join(' '),
  );
  // A message that spells out a whole type or object singles none of it out.
  const crowd = Math.min(Math.sqrt(FEW_NAMES / new Set(wordsOf(said).filter((word) => rarityOf(word) === 1)).size), 1);
  return new Map([
    ...wordsOf(said).map((word) => [word, /^\d/.test(word) ? 0 : rarityOf(word) ** 2 * 0.9 * crowd] as const),
    ...singled.map((word) => [word, /^\d/.test(word) ? 0 : Math.max(Math.sqrt(rarityOf(word)), 0.3)] as const),
  ]);
}
