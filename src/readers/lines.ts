// How a rule looks at the lines around its hit.
import { indentOf } from '../base/indent.js';
import { code } from '../base/prose.js';
import type { LogLine } from '../model/log.js';
import { baseName } from '../model/paths.js';
import type { Place } from '../model/place.js';
import type { Captures, Hit } from './reader.js';

type Position = Pick<Hit, 'lines' | 'index'>;

export function toCaptures(match: readonly (string | undefined)[]): Captures {
  const group = (index: number) => match[index] ?? '';
  return [group(1), group(2), group(3), group(4), group(5), group(6), group(7), group(8)];
}

export function capture(pattern: RegExp, text: string | undefined): Captures | undefined {
  const match = text === undefined ? null : pattern.exec(text);
  return match ? toCaptures(match) : undefined;
}

/** Up to `max` lines after the hit, ending before the first that matches `until`. */
export function after({ lines, index }: Position, max: number, until?: RegExp): LogLine[] {
  return takeUntil(lines.slice(index + 1, index + 1 + max), until);
}

/** Up to `max` lines before the hit, nearest first, ending before the first that matches `until`. */
export function before({ lines, index }: Position, max: number, until?: RegExp): LogLine[] {
  return takeUntil(lines.slice(Math.max(0, index - max), index).reverse(), until);
}

/** Up to `max` lines after the hit that are blank or indented deeper than it. */
export function indentedAfter(hit: Position, max: number): LogLine[] {
  const depth = indentOf(hit.lines[hit.index]?.body ?? '');
  const lines = after(hit, max);
  const end = lines.findIndex(({ body }) => body !== '' && indentOf(body) <= depth);
  return end < 0 ? lines : lines.slice(0, end);
}

export interface Found {
  line: LogLine;
  captures: Captures;
}

export function findFirst(lines: readonly LogLine[], pattern: RegExp): Found | undefined {
  for (const line of lines) {
    const captures = capture(pattern, line.body);
    if (captures) return { line, captures };
  }
  return undefined;
}

export function findLast(lines: readonly LogLine[], pattern: RegExp): Found | undefined {
  return findFirst(lines.toReversed(), pattern);
}

export function findAll(lines: readonly LogLine[], pattern: RegExp): Found[] {
  return lines.flatMap((line) => findFirst([line], pattern) ?? []);
}

export function nonBlank(lines: readonly LogLine[]): LogLine[] {
  return lines.filter(({ body }) => body !== '');
}

/** The first group of the first line that matches. */
export function valueIn(lines: readonly LogLine[], pattern: RegExp): string | undefined {
  return findFirst(lines, pattern)?.captures[0];
}

/** The first few lines that match. */
export function linesLike(lines: readonly LogLine[], pattern: RegExp, max = 3): LogLine[] {
  return lines.filter(({ body }) => pattern.test(body)).slice(0, max);
}

/** The first few lines that are not blank. */
export function opening(lines: readonly LogLine[], max = 3): LogLine[] {
  return nonBlank(lines).slice(0, max);
}

/** A message that was wrapped over several lines, as one line. */
export function unwrapped(lines: readonly LogLine[], max = 3): string {
  return opening(lines, max)
    .map(({ body }) => body.trim())
    .join(' ');
}

/** Up to `max` lines of a passage that follow one of its lines, ending before `until`. */
export function below(lines: readonly LogLine[], line: LogLine, max: number, until?: RegExp): LogLine[] {
  return after({ lines, index: lines.indexOf(line) }, max, until);
}

/** A place from captured text. A line or column that is empty or zero is left out. */
export function place(path: string, line = '', column = ''): Place {
  return { path, line: position(line), column: position(column) };
}

/** A log can print any number where a line or column belongs. */
function position(text: string): number | undefined {
  const value = Number(text);
  return Number.isInteger(value) && value > 0 && value < 2 ** 31 ? value : undefined;
}

function takeUntil(lines: LogLine[], until: RegExp | undefined): LogLine[] {
  const end = until ? lines.findIndex(({ body }) => until.test(body)) : -1;
  return end < 0 ? lines : lines.slice(0, end);
}

/** `main.c:12`, as a code span. */
export function spot({ path, line }: Place): string {
  return code(line ? `${baseName(path)}:${line}` : baseName(path));
}

export type Groups = Partial<Record<string, string>>;

export function placeOf({ path, line, column }: Groups): Place | undefined {
  return path ? place(path, line, column) : undefined;
}

/** The places that a pattern finds. Its groups are named `path`, `line` and `column`. */
export function placesIn(lines: readonly LogLine[], pattern: RegExp): Place[] {
  return lines.flatMap((line) => pointerIn([line], pattern)?.at ?? []);
}

/** The first of the lines that gives such a place. */
export function pointerIn(lines: readonly LogLine[], pattern: RegExp): { line: LogLine; at: Place } | undefined {
  for (const line of lines) {
    const at = placeOf(pattern.exec(line.body)?.groups ?? {});
    if (at) return { line, at };
  }
  return undefined;
}

/** The first group of each line that matches. */
export function valuesIn(lines: readonly LogLine[], pattern: RegExp): string[] {
  return findAll(lines, pattern).map(({ captures: [value] }) => value);
}
