import type { Comparison } from '../../model/facts/test.js';

const MAX_WHOLE_CHARS = 100;
const SHARED_CONTEXT_CHARS = 20;
/** How runners mark what they left out of a value. */
const SHORTENED = /\.{3}|\[\d+ chars\]/;

export interface Difference {
  expected: string;
  actual: string;
  /** Only the part in which two long values differ. */
  partial: boolean;
}

/** As much of two values as a sentence can hold, and that shows how they differ. */
export function differenceOf({ expected, actual, diff }: Comparison): Difference {
  const fits = (value: string) =>
    value.length <= MAX_WHOLE_CHARS && !value.includes('\n') && !(diff && SHORTENED.test(value));
  if (fits(expected) && fits(actual)) return { expected, actual, partial: false };

  const wanted = oneLine(diff ? linesMarked('-', diff) : expected);
  const got = oneLine(diff ? linesMarked('+', diff) : actual);
  let shared = 0;
  while (shared < wanted.length && wanted[shared] === got[shared]) shared++;
  const start = shared > 2 * SHARED_CONTEXT_CHARS && wanted !== got ? shared - SHARED_CONTEXT_CHARS : 0;
  const tail = (value: string) => (start > 0 ? `…${value.slice(start)}` : value);
  return { expected: tail(wanted), actual: tail(got), partial: true };
}

function linesMarked(sign: string, diff: string): string {
  return diff
    .split('\n')
    .flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []))
    .join('\n');
}

function oneLine(value: string): string {
  return value.replace(/\s+/g, ' ').trim().replace(/,$/, '');
}
