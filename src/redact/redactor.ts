import type { Problem } from '../schema/problem.js';
import { assignedSecrets, maskAssignments, maskPairedValue } from './assignments.js';
import { maskCommands } from './commands.js';
import { maskCredentials } from './credentials.js';
import { base64Forms, maskEncoded } from './encodings.js';
import { keyMasker } from './private-keys.js';
import { maskTokens } from './tokens.js';
import { MASK, MIN_RANDOM_LENGTH } from './values.js';
import { unique } from '../base/lists.js';
import { once } from '../base/once.js';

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

  /** Hides each line of a value from now on, also where it is escaped, form-encoded or inside base64. */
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
    // Logs repeat themselves: stacks, blank lines and progress.
    const settled = once((line: string) => this.#settled(line));
    return lines.map((line, index) => settled(maskPairedValue(maskKeys(line), lines[index - 1] ?? '')));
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
      const masked = maskEncoded(this.#maskPlain(text), this.#maskPlain);
      if (masked === text) break;
      text = masked;
    }
    return text;
  }

  readonly #maskPlain = (line: string): string =>
    maskAssignments(maskCommands(maskCredentials(maskTokens(this.#maskValues(line)))));

  #maskValues(line: string): string {
    return this.#values.reduce((text, value) => (text.includes(value) ? text.replaceAll(value, MASK) : text), line);
  }
}

/** Other escapes are undone in the line. A form's `+` is not, since it is mostly a plus. */
function formsOf(value: string): string[] {
  // By way of bytes, because `encodeURIComponent` throws at half a surrogate pair.
  const inUrl = encodeURIComponent(Buffer.from(value).toString());
  const forms = [value, JSON.stringify(value).slice(1, -1), inUrl, value.replaceAll(' ', '+')];
  return value.length < MIN_RANDOM_LENGTH ? forms : [...forms, ...base64Forms(value)];
}
