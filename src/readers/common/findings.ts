// What the readers that word their own findings share.
import { code } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { capture } from '../lines.js';
import type { Captures } from '../reader.js';

/** What a reader knows beyond the usual wording. It takes that wording's place. */
export type Details = Partial<Stated>;

/** Messages that say more than "this line is wrong", each with what it says. The first that matches is used. */
export type Meanings<T = Details> = readonly (readonly [RegExp, (captures: Captures) => T])[];

export function meaningOf<T>(message: string, meanings: Meanings<T>): T | undefined {
  for (const [pattern, explain] of meanings) {
    const captures = capture(pattern, message);
    if (captures) return explain(captures);
  }
  return undefined;
}

/** `main.c:12`, as a code span. */
export function spot({ path, line }: Place): string {
  return code(line ? `${baseName(path)}:${line}` : baseName(path));
}
