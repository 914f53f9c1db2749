// What a part did to its lines, word by word.
import type { Suspect } from '../../model/suspect.js';
import { tokensOf } from './words.js';

const MAX_EDIT_CHARS = 60;

/** The stretch in which two texts differ, where it is short. Each side has at least one token. */
export function editBetween(before: string, after: string): Suspect['edit'] {
  const [old, next] = [tokensOf(before.trim()), tokensOf(after.trim())];
  const shortest = Math.min(old.length, next.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === next[start]) start++;
  while (start + end < shortest && old.at(-1 - end) === next.at(-1 - end)) end++;
  const differing = (tokens: string[]) => tokens.slice(start, tokens.length - end).join('').trim();
  const [from, to] = [differing(old), differing(next)];
  const isShort = Math.max(from.length, to.length) <= MAX_EDIT_CHARS && !(from + to).includes('\n');
  return isShort && from !== to ? { from, to } : undefined;
}

/** The words that were replaced by others, where two texts differ in nothing else. */
export function replacements(before: string, after: string): Map<string, string> | undefined {
  const [old, next] = [before, after].map((text) => tokensOf(text).filter((token) => token.trim() !== ''));
  if (!old || old.length !== next?.length) return undefined;
  const replaced = new Map<string, string>();
  for (const [index, from] of old.entries()) {
    const to = next[index] ?? '';
    if (from === to) continue;
    if (!/^[\p{L}_$]/u.test(from) || !/^[\p{L}_$]/u.test(to) || (replaced.get(from) ?? to) !== to) return undefined;
    replaced.set(from, to);
  }
  return replaced;
}
