import type { DiffLine } from '../../../model/change.js';
import type { Comparison } from '../../../model/facts/test.js';
import type { Link } from '../../../model/suspect.js';
import type { Clues } from '../clues.js';
import type { Inquiry, Lead } from '../inquiry.js';
import { lineWith, joinLines, type Part } from '../parts.js';
import { phrasesOf, rarityOf, without, wordsOf } from '../words.js';

const WEIGHTS = { word: 0.4, phrase: 0.5, bothWays: 0.3 };
const MIN_PHRASE_CHARS = 10;

type ValueLink = Extract<Link, { kind: 'value' }>;

/** The parts that hold what a test expected or got, or text that the error quotes. */
export function byValue({ failure: { comparison, subjects, test }, message }: Clues, { parts }: Inquiry): Lead[] {
  const { expected, actual } = comparison ? sidesOf(comparison) : { expected: '', actual: '' };
  const [lost, gained] = [without(wordsOf(expected), wordsOf(actual)), without(wordsOf(actual), wordsOf(expected))];
  const roleOf = (phrase: string): ValueLink['role'] | undefined => {
    if (!comparison) return message.includes(phrase) ? 'quoted' : undefined;
    if (expected.includes(phrase) === actual.includes(phrase)) return undefined;
    return expected.includes(phrase) ? 'expected' : 'actual';
  };

  // A package, path or host stands in a file without quotes too.
  const rejected = test ? [] : subjects.filter((each) => each.length >= MIN_PHRASE_CHARS && /[/.-]/.test(each));

  return parts.flatMap((part) => {
    if (part.effect === 'cosmetic' || part.role === 'lockfile') return [];
    // Code yields the actual value, and a test states the expected one.
    const isTest = part.role === 'test';
    const removed = wordLead(part, 'removed', isTest ? gained : lost, isTest ? 'actual' : 'expected');
    const added = wordLead(part, 'added', isTest ? lost : gained, isTest ? 'expected' : 'actual');
    const both = added &&
      removed && { ...added, weight: Math.min(added.weight + removed.weight + WEIGHTS.bothWays, 0.9) };
    return [
      both,
      added,
      removed,
      phraseLead(part, 'added', roleOf, rejected),
      phraseLead(part, 'removed', roleOf, []),
    ].flatMap((lead) => lead ?? []);
  });
}

/** Where the runner printed a diff, only the lines that differ. */
function sidesOf({ expected, actual, diff }: Comparison): Pick<Comparison, 'expected' | 'actual'> {
  if (diff === undefined) return { expected, actual };
  const marked = (mark: string) => diff.split('\n').flatMap((line) => (line.startsWith(mark) ? line.slice(1) : []));
  return { expected: marked('-').join('\n'), actual: marked('+').join('\n') };
}

function wordLead(part: Part, side: ValueLink['side'], words: Set<string>, role: ValueLink['role']): Lead | undefined {
  if (words.size === 0) return undefined;
  const shared = [...(side === 'added' ? part.came : part.gone)].filter((word) => words.has(word));
  const [text] = shared.sort((a, b) => rarityOf(b) - rarityOf(a));
  if (text === undefined) return undefined;
  const weight = WEIGHTS.word * rarityOf(text);
  return { part, link: { kind: 'value', text, role, side }, weight, line: lineWith(part[side], text)?.line };
}

function phraseLead(
  part: Part,
  side: ValueLink['side'],
  roleOf: (phrase: string) => ValueLink['role'] | undefined,
  known: readonly string[],
): Lead | undefined {
  const other: readonly DiffLine[] = side === 'added' ? part.removed : part.added;
  for (const { text: row, line } of part[side]) {
    if (known.length === 0 && !/["'`]/.test(row)) continue;
    for (const text of [...known.filter((each) => row.includes(each)), ...phrasesOf(row)].filter(
      ({ length }) => length >= MIN_PHRASE_CHARS,
    )) {
      const role = roleOf(text);
      if (!role || !wordsOf(text).some(rarityOf) || joinLines(other).includes(text)) continue;
      return { part, link: { kind: 'value', text, role, side }, weight: WEIGHTS.phrase, line };
    }
  }
  return undefined;
}
