import { unique } from '../../base/lists.js';
import type { Candidate } from '../../model/candidate.js';
import { chainOf } from '../../model/frames.js';
import type { Place } from '../../model/place.js';
import { checkedLine } from '../fix/locations.js';
import { resolvePath } from '../fix/resolve-path.js';
import { directoriesOf, type Scene } from '../fix/scene.js';
import type { Inquiry } from './inquiry.js';
import { isCode, roleOf, stemOf } from './roles.js';
import { rarityOf, wordsOf } from './words.js';

const MAX_PLACES = 30;
const MAX_BLOCK_LINES = 200;
const MAX_TEXT_CHARS = 20_000;
const QUOTED = /['"`‘“]([\w$.:#]{1,80})(?:\(\))?['"`’”]/g;
/** A line of a stack or a code frame, which tells where and not what. */
const NOT_A_MESSAGE = /^\s*(?:at |File "|>|\d+ ?\||\|)/;

export interface Spot {
  path: string;
  line?: number | undefined;
}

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
  const thrown = 'thrown' in fact && fact.thrown ? chainOf(fact.thrown) : [];
  const told = [
    ...thrown.map(({ type, message }) => `${type ?? ''} ${message}`),
    'message' in fact ? fact.message : undefined,
    comparison?.diff?.replace(/^ .*/gm, '') ?? (comparison && `${comparison.expected}\n${comparison.actual}`),
  ].filter(Boolean);
  const logged = evidence.map(({ body }) => body).filter((line) => !NOT_A_MESSAGE.test(line));
  const title = test && titleOf(test.name);
  const lines = told.length > 0 ? told : logged.filter((line) => !title || !line.includes(title));
  return lines.join('\n').slice(0, MAX_TEXT_CHARS);
}

/** A test's own name, without its suite's or its parameters. */
export function titleOf(name: string): string {
  const last = name.split(/ [›>] |::/).at(-1) ?? name;
  const plain = /^[\w.$#]+(?=[[(/]|$)/.exec(last)?.[0];
  return plain?.split(/[.#]/).at(-1) ?? last;
}

function namesOf({ subjects, test }: Candidate, message: string): Map<string, number> {
  const said = message.replace(/(?<![\w.@/\\-])[\w.@-]*[/\\][\w.@/\\-]*/g, ' ');
  const quoted = [...said.matchAll(QUOTED)].map(([, name = '']) => name);
  const singled = wordsOf([...subjects.filter((each) => each !== test?.name && !each.includes('/')), ...quoted].join(' '));
  return new Map([
    ...wordsOf(said).map((word) => [word, rarityOf(word) ** 2 * 0.9] as const),
    ...singled.map((word) => [word, /^\d/.test(word) ? 0 : Math.max(Math.sqrt(rarityOf(word)), 0.3)] as const),
  ]);
}

async function spotsOf(failure: Candidate, { scene, partsIn }: Inquiry): Promise<Spot[]> {
  const spots: Spot[] = [];
  const places = failure.places.length > 0 ? failure.places : (scene.source?.instruction ?? []);
  for (const place of distinct(places).slice(0, MAX_PLACES)) {
    const path = await resolvePath(scene, place, directoriesOf(scene, failure));
    if (path === undefined) continue;
    const mayHaveMoved = place.line && scene.readBuilt && partsIn(path).length > 0;
    const checked = mayHaveMoved ? await checkedLine(scene, failure, path, place.line ?? 0) : undefined;
    spots.push({ path, line: checked?.line.number ?? place.line });
  }
  const isTestKnown = spots.some(({ path }) => roleOf(path) === 'test');
  return failure.test && !isTestKnown ? [...spots, ...testFileOf(failure.test, scene)] : spots;
}

function distinct(places: readonly Place[]): Place[] {
  return [...new Map(places.map((place) => [`${place.path}:${place.line ?? 0}`, place])).values()];
}

/** The one file that a test's name or scope holds, as a path or as a class. */
function testFileOf({ name, scope = '' }: NonNullable<Candidate['test']>, { files }: Scene): Spot[] {
  const said = `${scope} ${name}`;
  const words = new Set(said.split(/[\s/:$#()]|\.(?!test|spec)/));
  const named = [...files.paths].filter((path) => words.has(stemOf(path)) && isCode(path) && roleOf(path) === 'test');
  const exact = named.filter((path) => said.includes(path));
  const found = unique(exact.length > 0 ? exact : named);
  return found.length === 1 ? found.map((path) => ({ path })) : [];
}
