import type { Bytes, LogLine } from '../../model/log.js';
import { countLines, type Passage } from './blocks.js';
import { cleanLines } from './clean.js';
import { boundedBlocks, type StreamOptions } from './stream.js';

/** Enough of the block before to hold the start of a private key that runs on. */
const LEAD_IN_CHARS = 16_384;

/** Every line of a log from line `from` on, decoded and redacted, in bounded memory. */
export async function* linesOf(bytes: Bytes, from: number, options: StreamOptions): AsyncGenerator<LogLine> {
  let leadIn: Passage = { line: 1, raw: '' };
  let line = 1;
  for await (const raw of boundedBlocks(bytes, options)) {
    const next = line + countLines(raw);
    if (next >= from) {
      const first = Math.max(line, from);
      yield* cleanLines([leadIn, { line, raw }], { ...options, labelled: false }).filter(
        ({ number }) => number >= first,
      );
    }
    const tail = raw.slice(raw.indexOf('\n', raw.length - LEAD_IN_CHARS) + 1);
    leadIn = { line: next - countLines(tail), raw: tail };
    line = next;
  }
}
