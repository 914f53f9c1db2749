import type { Finding, Surroundings } from '../model/finding.js';
import type { LogLine } from '../model/log.js';

/** A pattern's groups, the first at index 0. A group that took no part in the match is `''`. */
export type Captures = readonly [string, string, string, string, string, string, string, string];

/** A line that a rule's pattern matched, and the way to the lines around it. */
export interface Hit extends Surroundings {
  captures: Captures;
}

/** Exact text, of four characters or more, that a line must hold; or several, of which it must hold one. */
export type Cue = string | readonly string[];

export interface Pattern {
  exec(text: string): (readonly (string | undefined)[] & Pick<RegExpExecArray, 'groups'>) | null;
}

export interface Trigger {
  /** The pattern runs on no other line. */
  cue: Cue;
  /** Matched against the line's `body`. Without one, the cue is enough. */
  pattern?: Pattern | undefined;
}

/** `rule.ts` has the ways to make one. A step's tallies add up. */
export type Rule = Trigger &
  (
    | { read(hit: Hit): Finding | Finding[] | undefined }
    | { tally(hit: Hit): number }
    | { harmless(hit: Hit): readonly LogLine[] }
  );

/** Understands one tool's output. Readers do not know of each other. */
export interface Reader {
  /** Lower case and unique. It is `metadata.tool`, and the name of the reader's fixture folder. */
  name: string;
  /** As the docs list it. */
  title: string;
  rules: readonly Rule[];
}

export interface Ecosystem {
  /** Lower case. It becomes a tag. */
  name: string;
  title: string;
  readers: readonly Reader[];
}

/** A reader's rules by their ids: the reader's name and the rule's first cue, numbered where that repeats. */
export function rulesOf({ name, rules }: Reader): Map<string, Rule> {
  const byId = new Map<string, Rule>();
  for (const rule of rules) {
    const base = `${name}/${[rule.cue].flat()[0]?.trim() ?? ''}`;
    let id = base;
    for (let nth = 2; byId.has(id); nth++) id = `${base}#${nth}`;
    byId.set(id, rule);
  }
  return byId;
}
