import type { TestId } from '../model/facts/test.js';
import type { LogLine } from '../model/log.js';
import type { Finding, Surroundings } from '../model/finding.js';

/** A pattern's groups, the first at index 0. A group that took no part in the match is `''`. */
export type Captures = readonly [string, string, string, string, string, string, string, string];

/** A line that a rule's pattern matched, and the way to the lines around it. */
export interface Hit extends Surroundings {
  captures: Captures;
}

interface Trigger {
  /** Exact text, of four characters or more, that the line must hold. The pattern runs on no other line. */
  cue: string | readonly string[];
  /** Matched against the line's `body`. Without one, the cue is enough. */
  pattern?: { exec(text: string): readonly (string | undefined)[] | null };
}

export type Rule =
  /** Reads what a line means. Returns nothing when, on a closer look, it means nothing, and several for a list's heading. */
  | (Trigger & { read(hit: Hit): Finding | Finding[] | undefined })
  /** Reads the tool's own count of its failed tests or errors. A step may print several, which add up. */
  | (Trigger & { tally(hit: Hit): number })
  /** Names tests that failed, and then passed when the runner tried them again. */
  | (Trigger & { retried(hit: Hit): readonly TestId[] })
  /** Names lines that did not fail the step, such as a passing test's output or an attempt that was then retried. */
  | (Trigger & { harmless(hit: Hit): readonly LogLine[] });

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
