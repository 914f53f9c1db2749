// The parts of an outline. They say what is shown, and leave how it looks to Markdown and the terminal.
import type { Location } from '../../schema/analysis.js';

/** A string is prose, whose only markup is code spans. Any text may be hostile, but for labels and titles. */
export type Inline =
  | string
  | { code: string }
  | { place: Pick<Location, 'file' | 'line'> }
  | { text: string; url: string | null | undefined };

/** Its parts are joined as they are. */
export type Line = readonly Inline[];

export interface Field {
  label: string;
  /** A field with none is left out. */
  lines: readonly Line[];
}

export type Block =
  | { kind: 'fields'; fields: readonly Field[] }
  | { kind: 'log' | 'diff'; caption?: Line | undefined; lines: readonly string[] }
  | { kind: 'table'; caption: Line; head: readonly string[]; rows: readonly (readonly Line[])[] };

/** One cause, in the order in which it is read. */
export interface Outline {
  title: string;
  place: Location | undefined;
  cause: string;
  /** Whose fault it is, and what to do. */
  answer: readonly Block[];
  /** The failure itself. */
  exhibits: readonly Block[];
  /** Where it failed, and since when. */
  facts: readonly Field[];
  patch: { label: string; lines: readonly string[] } | undefined;
  /** What few readers need. */
  details: readonly Field[];
  assessment: readonly string[];
}

/** A field of the lines that are there. */
export function field(label: string, ...lines: (Inline | Line | false | null | undefined)[]): Field[] {
  const present = lines.flatMap((line) => (line ? [[line].flat()] : []));
  return present.length > 0 ? [{ label, lines: present }] : [];
}

export function separated(items: readonly Inline[], separator: string): Line {
  return items.flatMap((item, at) => (at > 0 ? [separator, item] : item));
}
