import type { Problem } from '../schema/problem.js';
import { assignedSecrets, maskAssignments } from './assignments.js';
import { maskCredentials } from './credentials.js';
import { keyMasker } from './private-keys.js';
import { MASK, MIN_RANDOM_LENGTH } from './values.js';
import { unique } from '../base/lists.js';

/** Every line is searched for every value. */
const MAX_LEARNED_VALUES = 100;
const MAX_PASSES = 4;

/** Hides secrets. Log lines pass through it as they are decoded, and the whole report once more as it leaves. */
export class Redactor {
  /** Longest first, so that a value which holds another is hidden whole. */
  #values: string[] = [];
  #learned = 0;

  constructor(values: Iterable<string> = []) {
    for (const value of values) this.hide(value);
  }

  /** Hides each line of a value from now on, also where it is URL-, JSON- or base64-encoded. */
  hide(value: string): void {
    const lines = value.split(/[\r\n]/).map((line) => line.trim());
    const forms = lines.filter((line) => /[^*]/.test(line)).flatMap(formsOf);
    this.#values = unique([...this.#values, ...forms]).sort((a, b) => b.length - a.length);
  }

  /** Takes a line such as `API_TOKEN: value`, and hides the value wherever else it turns up. */
  learn(setting: string): void {
    for (const value of assignedSecrets(setting)) {
      if (!this.#values.includes(value) && this.#learned++ < MAX_LEARNED_VALUES) this.hide(value);
    }
  }

  text(text: string): string {
    return this.lines(text.split('\n')).join('\n');
  }

  /** Redacts consecutive lines, which a private key spans. The result has a line for each. */
  lines(lines: readonly string[]): string[] {
    const maskKeys = keyMasker();
    return lines.map((line) => this.#settled(maskKeys(line)));
  }

  /** A copy of JSON data with every string redacted. */
  data<T>(value: T): T {
    const redactString = (_key: string, item: unknown) => (typeof item === 'string' ? this.text(item) : item);
    return JSON.parse(JSON.stringify(value), redactString) as T;
  }

  /** Keeps the code, which a short `redact` value could otherwise turn into one that no schema knows. */
  problem<P extends Problem>(problem: P): P {
    return { ...this.data(problem), code: problem.code };
  }

  /** A mask changes how the text around it reads, so a line that got one is looked at again. */
  #settled(line: string): string {
    let text = line;
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const masked = maskAssignments(maskCredentials(this.#maskValues(text)));
      if (masked === text) break;
      text = masked;
    }
    return text;
  }

  #maskValues(line: string): string {
    return this.#values.reduce((text, value) => (text.includes(value) ? text.replaceAll(value, MASK) : text), line);
  }
}

function formsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  // By way of bytes, because `encodeURIComponent` throws at half a surrogate pair.
  const forms = [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(bytes.toString())];
  return value.length < MIN_RANDOM_LENGTH ? forms : [...forms, bytes.toString('base64').replaceAll('=', '')];
}
