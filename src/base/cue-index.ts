import type { LogLine } from '../model/log.js';

export const MIN_CUE_LENGTH = 4;
const SLOT_BITS = 16;
const LF = 10;

interface Entry<T> {
  cue: string;
  owner: T;
}

/**
 * Finds thousands of literal cues in one pass over the text, at the price of a table look-up for each character.
 * Because of it, a reader costs nothing, not even the compiling of its patterns, on a log where its tool never ran.
 */
export class CueIndex<T> {
  /** Cues by the hash of their last four characters. Their ends differ more than their starts, such as `error: `. */
  readonly #buckets = new Map<number, Entry<T>[]>();
  readonly #occupied = new Uint8Array(2 ** SLOT_BITS);

  add(cue: string, owner: T): void {
    let last = 0;
    for (let at = cue.length - MIN_CUE_LENGTH; at < cue.length; at++) last = roll(last, cue.charCodeAt(at));
    const slot = slotOf(last);
    const bucket = this.#buckets.get(slot);
    if (bucket) bucket.push({ cue, owner });
    else this.#buckets.set(slot, [{ cue, owner }]);
    this.#occupied[slot] = 1;
  }

  /** For each owner, the indexes of the lines that hold one of its cues. `\n` in a cue is a line's start or end. */
  search(lines: readonly LogLine[]): Map<T, number[]> {
    const found = new Map<T, number[]>();
    // Joined, not concatenated: V8's optimiser may move a concatenation into the loop, and copy the text at every turn.
    this.scan(['', ...lines.map(({ body }) => body), ''].join('\n'), (owner, line) => {
      const indexes = found.get(owner);
      if (!indexes) found.set(owner, [line - 1]);
      else if (indexes.at(-1) !== line - 1) indexes.push(line - 1);
    });
    return found;
  }

  /** Reports each cue in a text, with the index of its line and the position of its last character. */
  scan(text: string, report: (owner: T, line: number, at: number) => void): void {
    const occupied = this.#occupied;
    let last = 0;
    let line = 0;
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      last = roll(last, unit);
      const slot = slotOf(last);
      if (occupied[slot] === 1) {
        for (const { cue, owner } of this.#buckets.get(slot) ?? []) {
          // One character rules out nearly all of them, for far less than the call would cost.
          if (text.charCodeAt(at + 1 - cue.length) === cue.charCodeAt(0) && text.endsWith(cue, at + 1))
            report(owner, line, at);
        }
      }
      if (unit === LF) line++;
    }
  }
}

/** The low bytes of the last four characters, as one number. */
function roll(last: number, unit: number): number {
  return (last << 8) | (unit & 0xff);
}

/** Fibonacci hashing. */
function slotOf(last: number): number {
  return Math.imul(last, 0x9e3779b1) >>> (32 - SLOT_BITS);
}
