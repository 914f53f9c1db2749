import { countLines, nextLineStart, type Passage } from './blocks.js';
import { decode } from './clean.js';
import { MAX_LINE_CHARS, STEP_SATURATED_BYTES, STEP_SIFTED_BYTES } from './limits.js';
import { mergedPassages, Shelf } from './shelf.js';
import { signals, STATEMENT, type Signal } from './signals.js';
import type { Rule } from '../../readers/reader.js';
import { unwrap } from './unwrap.js';

/** Bytes kept around a line. A rule's first matches get enough for the whole of a failed test's output. */
const WIDE = { before: 3000, after: 6000 };
const NARROW = { before: 600, after: 1600 };
const WIDE_MATCHES = 2;
/** A signal that turns up in this many different lines is part of the step's noise, and is no longer followed. */
const MAX_LOOKS = 2000;
const MAX_SHAPES = 100_000;
const { imul } = Math;

/** What would hide a cue: colour, and a carriage return. */
const DECORATION = /\x1b\[[\d;]{0,40}[mK]|\r/g;
const STAMP = /^\d{4}-\d\d-\d\dT[\d:.]{8,20}Z (?:##\[\w{1,10}\])?/;

interface Keep {
  shelf: Shelf;
  before: number;
  after: number;
}

/**
 * Keeps, of any amount of output, a bounded set of passages around the lines that hold a signal. Noise cannot crowd out
 * the cause: each rule's first matches have room of their own, and a line that repeats but for its numbers is skipped.
 */
export class Sifter {
  readonly #firstMatch: Keep = { shelf: new Shelf(STEP_SIFTED_BYTES * 0.5), ...WIDE };
  readonly #statement: Keep = { shelf: new Shelf(STEP_SIFTED_BYTES * 0.35), ...NARROW };
  readonly #mention: Keep = { shelf: new Shelf(STEP_SIFTED_BYTES * 0.15), ...NARROW };
  readonly #seen = new Set<number>();
  readonly #looks = new Map<Signal, number>();
  readonly #matches = new Map<Rule, number>();
  #bytes = 0;
  /** The end of the passage before, and the context that it left owing. */
  #leadIn = '';
  #owed: Keep | undefined;

  /** Whether lines that looked like a failure were left out. */
  get isLossy(): boolean {
    return this.#isFull() || [...this.#looks.values()].includes(MAX_LOOKS);
  }

  get isSaturated(): boolean {
    return this.#bytes > STEP_SATURATED_BYTES && this.#isFull();
  }

  add({ line, raw }: Passage): void {
    this.#bytes += raw.length;
    if (this.isSaturated) return;
    const text = this.#leadIn + raw;
    const keptTo = new Map<Shelf, number>();
    let start = this.#leadIn.length;
    let index = 0;
    const keep = ({ shelf, before, after }: Keep, end: number) => {
      const from = Math.max(keptTo.get(shelf) ?? 0, start > before ? nextLineStart(text, start - before - 1) : 0);
      const to = nextLineStart(text, end + after);
      // A line that is kept already extends its passage only once it nears the end of it.
      if (from > end + after / 2 || from >= to) return;
      const offset = from < start ? -countLines(text.slice(from, start)) : countLines(text.slice(start, from));
      shelf.add({ line: line + index + offset, raw: text.slice(from, to) });
      keptTo.set(shelf, to);
      if (end + after > text.length) this.#owed ??= { shelf, before: 0, after: end + after - text.length };
    };
    const owed = this.#owed;
    this.#owed = undefined;
    if (owed) keep(owed, start);
    for (const [wanted, how] of this.#linesToKeep(raw)) {
      for (; index < wanted; index++) start = nextLineStart(text, start);
      keep(how, nextLineStart(text, start));
    }
    this.#leadIn = text.length > WIDE.before ? text.slice(nextLineStart(text, text.length - WIDE.before)) : text;
  }

  passages(): Passage[] {
    return mergedPassages([this.#firstMatch, this.#statement, this.#mention].flatMap(({ shelf }) => shelf.passages()));
  }

  #isFull(): boolean {
    return this.#firstMatch.shelf.hasOverflowed || this.#statement.shelf.hasOverflowed;
  }

  /** By index, in order. */
  #linesToKeep(raw: string): [number, Keep][] {
    const text = raw.includes('\x1b') || raw.includes('\r') ? raw.replace(DECORATION, '') : raw;
    const found: [number, Keep][] = [];
    let index = -1;
    let rowEnd = 0;
    let row = '';
    let isNew = false;
    let body: string | undefined;
    signals().scan(Buffer.from(text, 'latin1'), (signal, at) => {
      const looks = this.#looks.get(signal) ?? 0;
      if (looks === MAX_LOOKS) return;
      if (at >= rowEnd) {
        let rowStart = 0;
        for (; rowEnd <= at; index++) rowEnd = nextLineStart(text, (rowStart = rowEnd));
        row = text.slice(rowStart, Math.min(rowEnd, rowStart + MAX_LINE_CHARS));
        isNew = this.#isNew(row);
        body = undefined;
      }
      if (!isNew && !signal.adds) return;
      let how: Keep | undefined;
      if (signal.rules.length > 0) how = this.#judge(signal, (body ??= bodyOf(row)));
      else how = STATEMENT.test(row) ? this.#statement : this.#mention;
      this.#looks.set(signal, looks + 1);
      if (how) found.push([index, how]);
    });
    return found;
  }

  #judge({ cue, rules }: Signal, body: string): Keep | undefined {
    if (cue.startsWith('\n') && !`\n${body}\n`.startsWith(cue)) return undefined;
    let how: Keep | undefined;
    for (const rule of rules) {
      if (rule.pattern && !rule.pattern.exec(body)) continue;
      const count = this.#matches.get(rule) ?? 0;
      this.#matches.set(rule, count + 1);
      if (count < WIDE_MATCHES) how = this.#firstMatch;
      else how ??= rule.pattern ? this.#statement : this.#mention;
    }
    return how;
  }

  #isNew(row: string): boolean {
    const shape = hashOfWords(row);
    if (this.#seen.has(shape)) return false;
    if (this.#seen.size >= MAX_SHAPES) this.#seen.clear();
    this.#seen.add(shape);
    return true;
  }
}

/** Near enough what a reader would match. It is not redacted, so it must not be kept. */
function bodyOf(row: string): string {
  const start = row.replace(STAMP, '');
  return unwrap((/[\x80-\xff]/.test(start) ? decode(start) : start).trimEnd()).body;
}

/** A hash of the line's words, leaving out those that hold a digit: times, counters and ids. */
function hashOfWords(raw: string): number {
  const end = Math.min(raw.length, 300);
  let hash = 0;
  let word = 0;
  let hasDigit = false;
  for (let at = 0; at < end; at++) {
    const unit = raw.charCodeAt(at);
    if (unit >= 48 && unit <= 57) hasDigit = true;
    else if (unit >= 65) word = (imul(word, 31) + unit) | 0;
    else {
      if (word !== 0 && !hasDigit) hash = (imul(hash, 16777619) ^ word) | 0;
      word = 0;
      hasDigit = false;
    }
  }
  // Small integers cost a Set no allocation.
  return hash >> 1;
}
