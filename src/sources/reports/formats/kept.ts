// How the formats keep within bounds.
import { MAX_FAILURES, TEXT_END_CHARS } from '../limits.js';
import type { Contents, TestCase } from '../report.js';

/** Past this many, a test that is tried again is counted again. */
const MAX_NAMES = 20_000;

/** The start and the end of a text, in whole lines where it has any, so that no secret is cut in two. */
export function abridged(text: string): string {
  if (text.length <= 2 * TEXT_END_CHARS) return text;
  const [head, tail] = [text.slice(0, TEXT_END_CHARS), text.slice(-TEXT_END_CHARS)];
  const [end, start] = [head.lastIndexOf('\n'), tail.indexOf('\n')];
  return `${end < 0 ? head : head.slice(0, end)}\n${start < 0 ? '' : tail.slice(start + 1)}`;
}

/** Adds to a text that will be abridged. */
export function extended(text: string, more: string): string {
  const whole = text + more;
  return whole.length > 8 * TEXT_END_CHARS
    ? `${whole.slice(0, TEXT_END_CHARS)}${whole.slice(-2 * TEXT_END_CHARS)}`
    : whole;
}

/** The tests of one report that failed, each once however often it was tried. */
export class FailedTests {
  readonly #tests: TestCase[] = [];
  /** Those that have not passed since. A test that was not kept has no value. */
  readonly #failing = new Map<string, TestCase | undefined>();
  #failed = 0;
  #recovered = 0;
  #unlisted = 0;

  get isEmpty(): boolean {
    return this.#failing.size === 0;
  }

  /** Returns the test as it is kept, if it is. */
  add(key: string, test: TestCase): TestCase | undefined {
    if (this.#failing.has(key)) return undefined;
    const hasRoom = (test.recovered ? this.#recovered : this.#failed) < MAX_FAILURES;
    const [message, text, output] = [abridged(test.message), abridged(test.text), abridged(test.output)];
    // A copy, because each string is a slice that would keep a piece of the report alive.
    const kept = hasRoom ? structuredClone({ ...test, message, text, output }) : undefined;
    if (kept) this.#tests.push(kept);
    if (test.recovered) this.#recovered++;
    else {
      if (kept) this.#failed++;
      else this.#unlisted++;
      if (this.#failing.size < MAX_NAMES) this.#failing.set(structuredClone(key), kept);
    }
    return kept;
  }

  passed(key: string): void {
    const test = this.#failing.get(key);
    if (!this.#failing.delete(key)) return;
    if (!test) this.#unlisted--;
    else {
      test.recovered = 'implied';
      if (this.#recovered++ < MAX_FAILURES) this.#failed--;
    }
  }

  contents(writer: string): Contents {
    return { writer, tests: this.#tests, violations: [], unlisted: this.#unlisted };
  }
}
