import type { Passage } from './blocks.js';
import { SATURATED_TAIL_BYTES, STEP_HEAD_BYTES, STEP_TAIL_BYTES } from './limits.js';
import { Sifter } from './sifter.js';

/** A step's output in bounded memory: all of an ordinary step, and the start, the errors and the end of a huge one. */
export class KeptOutput {
  readonly #head: Passage[] = [];
  readonly #tail: Passage[] = [];
  #headBytes = 0;
  #tailBytes = 0;
  #middle: Sifter | undefined;

  /** Whether lines that looked like a failure were left out. */
  get isLossy(): boolean {
    return this.#middle?.isLossy ?? false;
  }

  add(passage: Passage): void {
    if (this.#headBytes < STEP_HEAD_BYTES) {
      this.#head.push(passage);
      this.#headBytes += passage.raw.length;
      return;
    }
    this.#tail.push(passage);
    this.#tailBytes += passage.raw.length;
    const room = this.#middle?.isSaturated ? SATURATED_TAIL_BYTES : STEP_TAIL_BYTES;
    while (this.#tailBytes > room) {
      const oldest = this.#tail.shift();
      if (!oldest) return;
      this.#tailBytes -= oldest.raw.length;
      (this.#middle ??= new Sifter()).add(oldest);
    }
  }

  passages(): Passage[] {
    return [...this.#head, ...(this.#middle?.passages() ?? []), ...this.#tail];
  }
}
