import { BLOCK_BYTES, MAX_JSON_LINE_BYTES } from './limits.js';

const LF = 10;
const CR = 13;
/** JSON that opens a line, after at most a timestamp and a few labels. */
const JSON_LINE = /^(?:[^\n"]{0,300}\s)?\[?\{"/;

/**
 * Cuts a byte stream into blocks of whole lines. A block is "raw text": one character for each byte, which is several
 * times cheaper than decoding, and as good for finding ASCII. Where blocks end depends only on the content, never on
 * how the bytes arrived, so nothing downstream can either.
 */
export async function* blocksOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let window = Buffer.allocUnsafe(BLOCK_BYTES);
  let filled = 0;
  let inLongLine = false;
  for await (const chunk of chunks) {
    let at = 0;
    while (at < chunk.length) {
      if (inLongLine) {
        at = chunk.indexOf(LF, at) + 1;
        if (at === 0) break;
        inLongLine = false;
      }
      const copied = chunk.copy(window, filled, at);
      at += copied;
      filled += copied;
      if (filled < window.length) break;
      const end = window.lastIndexOf(LF) + 1 || window.lastIndexOf(CR) + 1;
      if (end === 0 && filled < MAX_JSON_LINE_BYTES && opensWithJson(window.toString('latin1', 0, 400))) {
        window = Buffer.concat([window], Math.min(2 * filled, MAX_JSON_LINE_BYTES));
        continue;
      }
      inLongLine = end === 0;
      yield inLongLine ? `${window.toString('latin1')}\n` : window.toString('latin1', 0, end);
      filled = inLongLine ? 0 : window.copy(window, 0, end);
      if (filled < BLOCK_BYTES) window = window.subarray(0, BLOCK_BYTES);
    }
  }
  if (filled > 0) yield window.toString('latin1', 0, filled);
}

export function opensWithJson(line: string): boolean {
  return JSON_LINE.test(line);
}

/** Consecutive lines of raw text, and the number of the first. */
export interface Passage {
  line: number;
  raw: string;
}

export function lineStart(raw: string, at: number): number {
  return at === 0 ? 0 : raw.lastIndexOf('\n', at - 1) + 1;
}

/** Where the line after the one at `at` starts. */
export function nextLineStart(raw: string, at: number): number {
  return raw.indexOf('\n', at) + 1 || raw.length;
}

export function countLines(raw: string): number {
  let count = 0;
  for (let at = raw.indexOf('\n'); at >= 0; at = raw.indexOf('\n', at + 1)) count++;
  return count;
}
