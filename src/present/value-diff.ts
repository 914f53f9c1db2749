import { diffArrays } from 'diff';
import { clip } from '../base/clip.js';
import type { Comparison } from '../model/facts/test.js';

const MAX_ROWS = 12;
const MAX_ROW_CHARS = 160;
const ROWS_AROUND = 2;
/** Values that differ by more lines than this are not matched up. */
const MAX_EDITS = 200;
const SHARED_CONTEXT_CHARS = 40;

/** Expected against actual, as rows that start with `-`, `+` or a space. Nothing when the two read the same. */
export function valueDiff({ expected, actual, diff }: Comparison): string[] | undefined {
  const rows = diff?.split('\n').map((row) => `${row.charAt(0)} ${row.slice(1)}`) ?? rowsOf(expected, actual);
  const isNear = (at: number) => rows.slice(Math.max(0, at - ROWS_AROUND), at + ROWS_AROUND + 1).some(isChanged);
  if (!rows.some(isChanged)) return undefined;
  const kept = rows.flatMap((row, at) =>
    isNear(at) ? clip(row, MAX_ROW_CHARS) : at > 0 && isNear(at - 1) ? ' …' : [],
  );
  if (kept.length <= MAX_ROWS) return kept;
  // Both sides stay in view, however long the first is.
  const firstAdded = kept.findIndex((row) => row.startsWith('+'));
  const half = MAX_ROWS / 2;
  return firstAdded < MAX_ROWS - 2
    ? [...kept.slice(0, MAX_ROWS - 1), ' …']
    : [...kept.slice(0, half - 1), ' …', ...kept.slice(firstAdded, firstAdded + half - 1), ' …'];
}

function isChanged(row: string): boolean {
  return /^[-+]/.test(row);
}

function rowsOf(expected: string, actual: string): string[] {
  const [wanted, got] = [expected.split('\n'), actual.split('\n')];
  if (expected !== actual && wanted.length + got.length === 2) return pairOf(expected, actual);
  const parts = diffArrays(wanted, got, { maxEditLength: MAX_EDITS }) ?? [
    { removed: true, added: false, value: wanted },
    { removed: false, added: true, value: got },
  ];
  return parts.flatMap(({ added, removed, value }) =>
    value.map((row) => `${added ? '+' : removed ? '-' : ' '} ${row}`),
  );
}

/** Two long lines start a little before the place where they part. */
function pairOf(expected: string, actual: string): string[] {
  let shared = 0;
  while (expected[shared] === actual[shared]) shared++;
  const start = shared > MAX_ROW_CHARS - SHARED_CONTEXT_CHARS ? shared - SHARED_CONTEXT_CHARS : 0;
  const tail = (value: string) => (start > 0 ? `…${value.slice(start)}` : value);
  return [`- ${tail(expected)}`, `+ ${tail(actual)}`];
}
