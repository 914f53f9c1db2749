import { expect, test } from '@jest/globals';
import { Redactor } from '../../../src/redact/redactor.js';
import { BLOCK_BYTES } from '../../../src/sources/log/limits.js';
import { linesOf } from '../../../src/sources/log/lines.js';

async function linesFrom(from: number, lines: string[]) {
  const options = { name: 'log', redactor: new Redactor(), warn: () => undefined };
  const read: string[] = [];
  for await (const { number, text } of linesOf([Buffer.from(lines.join('\n'))], from, options))
    read.push(`${number} ${text}`);
  return read;
}

const FILLER = 'wool '.repeat(199).padEnd(1023, '.');
const FIRST_BLOCK = BLOCK_BYTES / 1024;

test('gives each line once, across blocks', async () => {
  const lines = [...Array(FIRST_BLOCK).fill(FILLER), 'next', 'last'];
  expect(await linesFrom(FIRST_BLOCK, lines)).toEqual([
    `${FIRST_BLOCK} ${FILLER}`,
    `${FIRST_BLOCK + 1} next`,
    `${FIRST_BLOCK + 2} last`,
  ]);
});

test('hides the rows of a key that began in a block which was not asked for', async () => {
  // Too plain to be taken for a key by itself.
  const row = 'abcd'.repeat(16);
  const lines = [...Array(FIRST_BLOCK - 1).fill(FILLER), `-----BEGIN ${'PRIVATE'} KEY-----`, ...Array(30).fill(row)];
  expect(await linesFrom(lines.length, lines)).toEqual([`${lines.length} ***`]);
});
