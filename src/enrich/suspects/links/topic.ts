import type { Clues } from '../clues.js';
import { isImport } from '../imports.js';
import type { Inquiry, Lead } from '../inquiry.js';
import { declarationAt } from '../outline.js';
import { textOf } from '../parts.js';
import { roleOf } from '../roles.js';
import { titleOf } from '../spots.js';
import { rarityOf, stemsOf, wordsOf } from '../words.js';

/** For a rare name in the test's code, for each word of its title, and for all of those. Enough only in a small change. */
const WEIGHTS = { name: 0.28, word: 0.16, words: 0.22 };

/** The parts of the program that share a rare name with the failed test, or the words of its title. */
export async function byTopic({ failure: { test }, spots }: Clues, { parts, source }: Inquiry): Promise<Lead[]> {
  if (!test) return [];
  const spot = spots.findLast(({ path }) => roleOf(path) === 'test');
  const body = spot?.line ? declarationAt((await source(spot.path)).declarations, spot.line)?.rows : undefined;
  const used = new Set(
    wordsOf(textOf(body ?? [])).filter((word) => rarityOf(word) === 1 && !/^(?:assert|to[A-Z])/.test(word)),
  );
  const topic = new Set(stemsOf(titleOf(test)));

  return parts.flatMap((part): Lead[] => {
    if (part.role !== 'source') return [];
    const text = textOf([...part.removed, ...part.added].filter((line) => !isImport(line)));
    const name = [...part.came, ...part.gone].find((word) => used.has(word) && text.includes(word));
    if (name) return [{ part, link: { kind: 'topic', name, in: 'code' }, weight: WEIGHTS.name }];
    const lowered = text.toLowerCase();
    const shared = [...topic].some((stem) => lowered.includes(stem))
      ? new Set(stemsOf(text).filter((stem) => topic.has(stem)))
      : undefined;
    const word = shared?.size && wordsOf(text).find((each) => stemsOf(each).some((stem) => shared.has(stem)));
    return word
      ? [
          {
            part,
            link: { kind: 'topic', name: word, in: 'title' },
            weight: Math.min(WEIGHTS.word * shared.size, WEIGHTS.words),
          },
        ]
      : [];
  });
}
