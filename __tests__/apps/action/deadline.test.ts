import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { before, stallMsFor } from '../../../src/apps/action/deadline.js';

test('past the deadline, work that is still computing delivers its result', async () => {
  const compute = async () => {
    for (const end = Date.now() + 1200; Date.now() < end;) await nextTurn();
    return 'done';
  };
  expect(await before(AbortSignal.abort(), compute())).toBe('done');
});

test('past the deadline, work that only waits is an error', async () => {
  await expect(before(AbortSignal.timeout(1), new Promise(() => undefined))).rejects.toThrow('Time ran out');
});

test('a short deadline shortens the wait for a stalled download', () => {
  expect([180, 20].map(stallMsFor)).toEqual([30_000, 5000]);
});
