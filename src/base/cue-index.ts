export const MIN_CUE_LENGTH = 4;
const SLOT_BITS = 16;
const LF = 10;
/** Taken once: in a sandbox, such as a test runner's, each use of a global is a slow call. */
const { imul } = Math;

/** What may end at a position, going by the hash of the bytes before it. */
const SHORT_CUE = 1;
const LONG_CUE = 2;

interface Entry<T> {
  cue: Uint8Array;
  owner: T;
}

/**
 * Finds thousands of literal cues in one pass over the text, at the price of a table look-up for each byte. Because of
 * it, a reader costs nothing, not even the compiling of its patterns, on a log where its tool never ran.
 */
export class CueIndex<T> {
  /** Cues by the hash of their last eight bytes, or four. Their ends differ more than their starts, such as `error: `. */
  readonly #long = new Map<number, Entry<T>[]>();
  readonly #short = new Map<number, Entry<T>[]>();
  readonly #flags = new Uint8Array(2 ** SLOT_BITS);

  add(text: string, owner: T): void {
    const cue = Buffer.from(text);
    const last = cue.readInt32BE(cue.length - 4);
    const isLong = cue.length >= 8;
    const slot = isLong ? slotOfEight(cue.readInt32BE(cue.length - 8), last) : slotOf(last);
    const buckets = isLong ? this.#long : this.#short;
    buckets.set(slot, [...(buckets.get(slot) ?? []), { cue, owner }]);
    this.#flags[slot] = (this.#flags[slot] ?? 0) | (isLong ? LONG_CUE : SHORT_CUE);
  }

  /** For each owner, the indexes of the lines that hold one of its cues. `\n` in a cue is a line's start or end. */
  search(lines: readonly { body: string }[]): Map<T, number[]> {
    const found = new Map<T, number[]>();
    const bytes = Buffer.from(['', ...lines.map(({ body }) => body), ''].join('\n'));
    let index = -1;
    let lineEnd = 0;
    this.scan(bytes, (owner, at) => {
      for (; lineEnd < at; index++) lineEnd = bytes.indexOf(LF, lineEnd + 1);
      const indexes = found.get(owner);
      if (!indexes) found.set(owner, [index]);
      else if (indexes.at(-1) !== index) indexes.push(index);
    });
    return found;
  }

  /** Reports each cue in UTF-8 text, in order, with the position of its last byte. */
  scan(bytes: Buffer, report: (owner: T, at: number) => void): void {
    const flags = this.#flags;
    let first = 0;
    let last = 0;
    for (let at = 0; at < bytes.length; at++) {
      first = (first << 8) | (last >>> 24);
      last = (last << 8) | (bytes[at] ?? 0);
      const short = slotOf(last);
      const long = slotOfEight(first, last);
      // One branch, seldom taken: a wrong guess costs the processor more than both hashes do.
      const flag = ((flags[short] ?? 0) & SHORT_CUE) | ((flags[long] ?? 0) & LONG_CUE);
      if (flag === 0) continue;
      if (flag & SHORT_CUE) reportMatches(this.#short.get(short), bytes, at, report);
      if (flag & LONG_CUE) reportMatches(this.#long.get(long), bytes, at, report);
    }
  }
}

function reportMatches<T>(
  entries: readonly Entry<T>[] = [],
  bytes: Buffer,
  at: number,
  report: (owner: T, at: number) => void,
): void {
  for (const { cue, owner } of entries) {
    const start = at + 1 - cue.length;
    let same = 0;
    while (start >= 0 && same < cue.length && bytes[start + same] === cue[same]) same++;
    if (same === cue.length) report(owner, at);
  }
}

/** Fibonacci hashing. */
function slotOf(four: number): number {
  return imul(four, 0x9e3779b1) >>> (32 - SLOT_BITS);
}

function slotOfEight(first: number, last: number): number {
  return slotOf(imul(first, 0x85ebca6b) ^ last);
}
