// The benchmark's inputs. Large ones are generated piece by piece, and never held whole.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const KB = 1024;
export const MB = 1024 * KB;

export type Pieces = Iterable<Buffer>;

const STAMP = '2026-01-02T03:04:05.0000000Z';
const RUNNER_MARKER = /##\[[\w-]+\]?|Current runner version|Post job cleanup\.|Cleaning up orphan processes/g;

/** Every failed log in a folder or below it, once, even where it is there both packed and unpacked. */
export function logsIn(folder: string): Buffer[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const logs = names
    .filter((name) => /(?<!\.passing)\.log(?:\.gz)?$/.test(name) && !names.includes(`${name}.gz`))
    .map((name) => {
      const bytes = readFileSync(join(folder, name));
      return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
    });
  if (logs.length === 0) throw new Error(`${folder} holds no .log or .log.gz file.`);
  return logs;
}

export function lines(count: number, line: (index: number) => string): Buffer {
  return Buffer.from(Array.from({ length: count }, (_, index) => `${STAMP} ${line(index)}\n`).join(''));
}

/** A build that goes well, though one line in twenty holds the word "error". */
export function chatter(count: number): Buffer {
  return lines(count, (index) => `[${index}] Building src/part${index}/${index % 20 ? 'widget' : 'error_page'}.o`);
}

/** The text over and over, up to the last line that ends within this size. */
export function* repeated(text: Buffer, bytes: number): Pieces {
  for (let left = bytes; left > 0; left -= text.length)
    yield left < text.length ? text.subarray(0, text.lastIndexOf('\n', left - 1) + 1) : text;
}

/** The same, with a word added to each line that no other has. */
export function* madeUnique(text: Buffer, bytes: number): Pieces {
  const rows = text.toString('latin1').split(/\r?\n/);
  for (let index = 0, left = bytes; left > 0;) {
    const piece = Array.from({ length: 1000 }, () => `${rows[index % rows.length] ?? ''} ${word(index++)}\n`).join('');
    left -= piece.length;
    yield Buffer.from(piece, 'latin1');
  }
}

/** A number in letters, since lines that differ only in their digits count as one. */
export function word(index: number): string {
  return String(index).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)));
}

/** Jest's report of so many failed tests, with its closing total. */
export function failedTests(count: number): Buffer {
  const failure = (index: number) => [
    `  ● cart › adds the price of item ${word(index)}`,
    '',
    '    expect(received).toBe(expected) // Object.is equality',
    '',
    `    Expected: ${index}`,
    `    Received: ${index + 1}`,
    '',
    `      at Object.toBe (cart.test.js:${index + 1}:19)`,
    '',
  ];
  const rows = [
    'FAIL ./cart.test.js',
    ...Array.from({ length: count }, (_, index) => failure(index)).flat(),
    `Tests:       ${count} failed, ${count} total`,
  ];
  return lines(rows.length, (index) => rows[index] ?? '');
}

export function withoutMarkers(text: Buffer): Buffer {
  return Buffer.from(text.toString('latin1').replace(RUNNER_MARKER, ''), 'latin1');
}

export function* failedStep(...outputs: Pieces[]): Pieces {
  const header = ['##[group]Run make', 'make', 'shell: /usr/bin/bash -e {0}', '##[endgroup]'];
  yield lines(header.length, (index) => header[index] ?? '');
  for (const output of outputs) {
    yield* output;
    yield Buffer.from('\n');
  }
  yield lines(1, () => '##[error]Process completed with exit code 1.');
}

/** The logs nearest to 100 KB, with chatter before any that is smaller. */
export function typical(logs: readonly Buffer[], count: number): Buffer[] {
  const shortfall = (log: Buffer) => 100 * KB - log.length;
  return logs
    .toSorted((a, b) => Math.abs(shortfall(a)) - Math.abs(shortfall(b)))
    .slice(0, count)
    .map((log) => Buffer.concat([...repeated(chatter(2000), shortfall(log)), log]));
}
