import { unique } from '../../base/lists.js';
import { plural } from '../../base/prose.js';
import type { Cause } from '../../model/cause.js';
import { culpritOf } from '../../model/suspect.js';
import type { Words } from '../../model/words.js';
import { moveWords } from './note.js';
import { reasonOf } from './suspect.js';

/** The root cause: what is said of the first failure, and how many more there are. */
export function causeWords(cause: Cause, { cause: said }: Words): string {
  if (cause.opinion) return cause.opinion.cause;
  const upgrade = cause.upgrade && `No code changed since the job last passed, but ${moveWords(cause.upgrade)}.`;
  const culprit = culpritOf(cause);
  // That the error is on a changed line goes without saying.
  const reason =
    culprit && !cause.failures[0].ruled && !['place', 'file'].includes(culprit.link.kind)
      ? reasonOf(culprit)
      : undefined;
  return [upgrade, said, reason, othersOf(cause)].filter(Boolean).join(' ');
}

export function countOf({ failures, unlisted }: Cause): number {
  return failures.length + unlisted;
}

function othersOf(cause: Cause): string | undefined {
  const { failures, unlisted, mixed } = cause;
  const count = countOf(cause);
  const atLeast = unlisted === 0 && failures.some(({ sampled }) => sampled) ? 'At least ' : '';
  if (count === 1) return undefined;
  if (mixed)
    return `${atLeast}${plural(count - 1, 'other failure')} with other causes ${count > 2 ? 'are' : 'is'} listed with it.`;
  const hasKinds = failures.some(({ test }) => Boolean(test) !== Boolean(failures[0].test));
  if (hasKinds || (cause.joined && failures[0].test)) return `That explains ${count} failures.`;
  // Of those that were not read, only the number is known.
  if (failures[0].test)
    return unlisted > 0
      ? `In all, ${Math.max(cause.total ?? 0, count)} tests failed.`
      : `${atLeast}${count} tests fail this way.`;
  const places = unique(failures.flatMap(({ places: [at] }) => (at ? `${at.path}:${at.line ?? ''}` : [])));
  const others = places.length > 1 ? count - 1 : unlisted;
  return others > 0 && places.length > 0
    ? `The log shows ${atLeast.toLowerCase()}${plural(others, 'other place')} to fix.`
    : undefined;
}
