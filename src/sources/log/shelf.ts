import { countLines, nextLineStart, type Passage } from './blocks.js';

/** Holds the first and the latest passages that it is given, half its size each. */
export class Shelf {
  hasOverflowed = false;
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
    while (this.#latestBytes > this.size / 2 && this.#latest.length > 1) {
      this.#latestBytes -= this.#latest.shift()?.raw.length ?? 0;
      this.hasOverflowed = true;
    }
  }

  passages(): Passage[] {
    return [...this.#first, ...this.#latest];
  }
}

/** Passages in order, with each line once. */
export function mergedPassages(passages: readonly Passage[]): Passage[] {
  let nextLine = 0;
  return passages
    .toSorted((a, b) => a.line - b.line)
    .flatMap(({ line, raw }) => {
      let at = 0;
      let first = line;
      for (; first < nextLine && at < raw.length; first++) at = nextLineStart(raw, at);
      nextLine = Math.max(nextLine, line + countLines(raw));
      return at < raw.length ? { line: first, raw: raw.slice(at) } : [];
    });
}
