// What a part did to its lines, word by word.
import type { Suspect } from '../../model/suspect.js';
import { tokensOf } from './words.js';

const MAX_EDIT_CHARS = 60;
const NAME = /^[\p{L}_$]/u;

/** The stretch in which two texts differ, where it is short. */
export function editBetween(before: string, after: string): Suspect['edit'] {
  const sides = [tokensOf(before.trim()), tokensOf(after.trim())] as const;
  const [old, next] = sides;
  const shortest = Math.min(old.length, next.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === next[start]) start++;
  while (start + end < shortest && old.at(-1 - end) === next.at(-1 - end)) end++;
  const differing = () =>
    sides.map((tokens) =>
      tokens
        .slice(start, tokens.length - end)
        .join('')
        .trim(),
    );

  // A lone `?`, or half a bracket, reads better with what it is attached to.
  const narrow = differing();
  if (!narrow.every(isBalanced) || (narrow.includes('') && !/\w/.test(narrow.join('')))) {
    while (start > 0 && old[start - 1]?.trim()) start--;
    while (end > 0 && old.at(-end)?.trim()) end--;
  }
  const [from = '', to = ''] = differing();
  const isShort = Math.max(from.length, to.length) <= MAX_EDIT_CHARS && !(from + to).includes('\n');
  return isShort && from !== to ? { from, to } : undefined;
}

/** The names that were replaced by others, where two texts differ in nothing else. */
export function replacements(before: string, after: string): Map<string, string> | undefined {
  const [old, next] = [solidTokens(before), solidTokens(after)];
  if (old.length !== next.length) return undefined;
  const replaced = new Map<string, string>();
  for (const [index, from] of old.entries()) {
    const to = next[index] ?? '';
    if (from === to) continue;
    if (!NAME.test(from) || !NAME.test(to) || (replaced.get(from) ?? to) !== to) return undefined;
    replaced.set(from, to);
  }
  return replaced;
}

export function solidTokens(text: string): string[] {
  return tokensOf(text).filter((token) => token.trim() !== '');
}

function isBalanced(text: string): boolean {
  return !/[()[\]{}]/.test(text.replace(/[([{][^()[\]{}]*[)\]}]/g, '').replace(/[([{][^()[\]{}]*[)\]}]/g, ''));
}
