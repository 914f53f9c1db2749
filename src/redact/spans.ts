// Where a value starts and ends in a line.
import { MASK } from './values.js';

const VALUE =
  /\\?"(?<double>(?:[^"\\]|\\[^"]){0,2000})\\"(?![^\s,;:}\])"])|"(?<escaping>(?:[^"\\]|\\.){0,2000})"|'(?<single>[^']{0,2000})'|(?:\\?["'])?(?<bare>(?:[^\s"'\\]|\\(?!["'])){1,8000})/y;

export interface Span {
  at: number;
  value: string;
}

export interface Value extends Span {
  isQuoted: boolean;
  /** Where it ends, with its closing quote. */
  end: number;
}

/** The quoted text or the bare word that starts at a position. */
export function valueAt(line: string, start: number): Value | undefined {
  VALUE.lastIndex = start;
  const match = VALUE.exec(line);
  if (!match) return undefined;
  const { double, escaping, single, bare } = match.groups ?? {};
  return {
    at: start + (/^\\?["']/.exec(match[0])?.[0].length ?? 0),
    value: double ?? escaping ?? single ?? bare ?? '',
    isQuoted: bare === undefined,
    end: VALUE.lastIndex,
  };
}

/** Masks spans that are in order and do not overlap. */
export function maskSpans(line: string, spans: readonly Span[]): string {
  let masked = '';
  let copiedTo = 0;
  for (const { at, value } of spans) {
    masked += line.slice(copiedTo, at) + MASK;
    copiedTo = at + value.length;
  }
  return masked + line.slice(copiedTo);
}
