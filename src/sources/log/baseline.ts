import { noFacts, type Baseline, type Bytes } from '../../model/log.js';
import { shapeOf } from '../../model/shape.js';
import { countLines } from './blocks.js';
import { cleanLines } from './clean.js';
import { noteFacts } from './facts.js';
import { KeptOutput } from './kept-output.js';
import { FACTS_BYTES } from './limits.js';
import { firstJobLabel } from './markers.js';
import { boundedBlocks, type StreamOptions } from './stream.js';

/** Reads a passing log: what it ran on, and the messages that the job prints even when all is well. */
export async function readBaseline(bytes: Bytes, options: StreamOptions): Promise<Baseline> {
  const facts = noFacts();
  const output = new KeptOutput();
  let labelled: boolean | undefined;
  let line = 1;
  let read = 0;
  for await (const raw of boundedBlocks(bytes, options)) {
    labelled ??= firstJobLabel(raw) !== undefined;
    if (read < FACTS_BYTES) noteFacts(facts, raw);
    output.add({ line, raw });
    line += countLines(raw);
    read += raw.length;
  }
  const lines = cleanLines(output.passages(), { redactor: options.redactor, labelled: labelled ?? false });
  return { facts, shapes: new Set(lines.map(({ body }) => shapeOf(body))) };
}
