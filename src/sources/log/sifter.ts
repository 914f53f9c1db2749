import { countLines, lineStart, nextLineStart, type Passage } from './blocks.js';
import { STEP_SIFTED_BYTES } from './limits.js';

const LINES_BEFORE = 6;
const LINES_AFTER = 16;
const MAX_PASSAGE_BYTES = 8192;
const MAX_SHAPES = 100_000;

/**
 * The prefilter: the only test that most lines of a huge step ever meet. Each alternative is tried at every byte, so
 * phrases are cut to share their first letters ("cannot", "unable to", "could not", "timed out"), which saves 40%.
 */
const SIGNAL =
  /rror|RR(?:OR|[!_])|F(?:ail|AIL|atal|ATAL)|f(?:ail|atal)|xception|Traceback|Killed|p(?:anic|ace left)|n(?:not|ot (?:ok|found|set|acc|exist)|able to|bound|defined| fault)|u(?:ch file|ld not|le to make|t of mem)|denied|me(?:d )?out|\xe2(?:\x97\x8f|\x9c[\x95-\x98])/g;

/** The forms in which tools state a failure, as opposed to a line that merely holds such a word. */
const STATEMENT =
  /(?:rror|RROR|xception|atal|FATAL|panic)(?: ?\[?[A-Z]{1,4}\d+\]?)?[:\]]|npm (?:ERR!|error)|ERR_|FAIL|Traceback|panicked|not ok|not found|undefined ref|n fault|o space left|\xe2\x97\x8f/;

/**
 * Keeps, of any amount of output, a bounded set of passages around lines that look like errors. A line that repeats
 * an earlier one but for its numbers is skipped, so that endless noise cannot crowd out the one line that differs.
 */
export class Sifter {
  readonly #seen = new Set<number>();
  readonly #statements = new Shelf(STEP_SIFTED_BYTES * 0.75);
  readonly #mentions = new Shelf(STEP_SIFTED_BYTES * 0.25);

  add({ line, raw }: Passage): void {
    let keptTo = 0;
    let keptToLine = line;
    SIGNAL.lastIndex = 0;
    while (SIGNAL.test(raw)) {
      const start = lineStart(raw, SIGNAL.lastIndex);
      const end = nextLineStart(raw, SIGNAL.lastIndex);
      SIGNAL.lastIndex = end;
      if (!this.#isNew(raw, start, end)) continue;
      const shelf = STATEMENT.test(raw.slice(start, end)) ? this.#statements : this.#mentions;
      const from = Math.max(keptTo, contextStart(raw, start));
      const to = contextEnd(raw, end);
      if (to <= from) continue;
      const passage = { line: keptToLine + countLines(raw.slice(keptTo, from)), raw: raw.slice(from, to) };
      shelf.add(passage);
      keptTo = to;
      keptToLine = passage.line + countLines(passage.raw);
    }
  }

  passages(): Passage[] {
    return [...this.#statements.passages(), ...this.#mentions.passages()].sort((a, b) => a.line - b.line);
  }

  #isNew(raw: string, start: number, end: number): boolean {
    const shape = hashOfWords(raw, start, Math.min(end, start + 300));
    if (this.#seen.has(shape)) return false;
    if (this.#seen.size >= MAX_SHAPES) this.#seen.clear();
    this.#seen.add(shape);
    return true;
  }
}

/** Holds the first and the latest passages that it is given, half its size each. */
class Shelf {
  readonly #first: Passage[] = [];
  readonly #latest: Passage[] = [];
  #firstBytes = 0;
  #latestBytes = 0;

  constructor(private readonly size: number) {}

  add({ line, raw }: Passage): void {
    // A copy, because a slice would keep its whole block alive.
    const passage = { line, raw: Buffer.from(raw, 'latin1').toString('latin1') };
    if (this.#firstBytes < this.size / 2) {
      this.#first.push(passage);
      this.#firstBytes += raw.length;
      return;
    }
    this.#latest.push(passage);
    this.#latestBytes += raw.length;
    while (this.#latestBytes > this.size / 2) this.#latestBytes -= this.#latest.shift()?.raw.length ?? 0;
  }

  passages(): Passage[] {
    return [...this.#first, ...this.#latest];
  }
}

function contextStart(raw: string, start: number): number {
  let from = start;
  for (let n = 0; n < LINES_BEFORE && from > 0 && start - from < MAX_PASSAGE_BYTES / 4; n++)
    from = lineStart(raw, from - 1);
  return from;
}

function contextEnd(raw: string, end: number): number {
  let to = end;
  for (let n = 0; n < LINES_AFTER && to - end < MAX_PASSAGE_BYTES; n++) to = nextLineStart(raw, to);
  return to;
}

/** A hash of the line's words, leaving out those that hold a digit: times, counters and ids. */
function hashOfWords(raw: string, start: number, end: number): number {
  let hash = 0;
  let word = 0;
  let hasDigit = false;
  for (let at = start; at < end; at++) {
    const unit = raw.charCodeAt(at);
    if (unit >= 48 && unit <= 57) hasDigit = true;
    else if (unit >= 65) word = (Math.imul(word, 31) + unit) | 0;
    else {
      if (word !== 0 && !hasDigit) hash = (Math.imul(hash, 16777619) ^ word) | 0;
      word = 0;
      hasDigit = false;
    }
  }
  // Small integers cost a Set no allocation.
  return hash >> 1;
}
