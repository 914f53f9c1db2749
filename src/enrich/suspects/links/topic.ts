import { once } from '../../../base/once.js';
import type { Clues } from '../clues.js';
import { isImport } from '../imports.js';
import type { Inquiry, Lead } from '../inquiry.js';
import { declarationAt } from '../declarations.js';
import { joinLines } from '../parts.js';
import { isNamedAfter, roleOf } from '../roles.js';
import { testTitleOf } from '../spots.js';
import { rarityOf, stemsOf, wordsOf } from '../words.js';

/** For a rare name in the test's code, for each word of its title, and for all of those. Enough only in a small change. */
const WEIGHTS = { name: 0.3, word: 0.16, words: 0.22 };
/** For a grammar, template or the like that the test is named after, and that no name leads to. */
const TWIN = 0.2;

/** The parts of the program that share a rare name with the failed test, or the words of its title. */
export async function byTopic({ failure: { test }, spots }: Clues, { parts, source }: Inquiry): Promise<Lead[]> {
  if (!test) return [];
  const spot = spots.findLast(({ path }) => roleOf(path) === 'test');
  const body = spot?.line ? declarationAt((await source(spot.path)).declarations, spot.line)?.rows : undefined;
  const used = wordsOf(joinLines(body ?? [])).filter((word) => rarityOf(word) === 1);
  const topic = new Set(stemsOf(testTitleOf(test)));
  const echoes = once((word: string) => stemsOf(word).filter((stem) => topic.has(stem)));

  return parts.flatMap((part): Lead[] => {
    const isTwin = part.role === 'other' && spot !== undefined && isNamedAfter(spot.path, part.file.path);
    if (part.role !== 'source' && !isTwin) return [];
    const isInCode = (word: string) =>
      [...part.removed, ...part.added].some((line) => line.text.includes(word) && !isImport(line));
    const name = used.find((word) => (part.came.has(word) || part.gone.has(word)) && isInCode(word));
    if (name) return [{ part, link: { kind: 'topic', name, in: 'code' }, weight: WEIGHTS.name }];

    const words = [...part.words].filter((word) => echoes(word).length > 0);
    const weight = Math.min(WEIGHTS.word * new Set(words.flatMap(echoes)).size, WEIGHTS.words) + (isTwin ? TWIN : 0);
    return words.slice(0, 1).map((word) => ({ part, link: { kind: 'topic', name: word, in: 'title' }, weight }));
  });
}
