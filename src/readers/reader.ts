// What a reader is, and how it declares its rules.
import { cuesOf } from '../base/cues.js';
import type { TestId } from '../model/facts/test.js';
import type { Finding, Strength, Surroundings } from '../model/finding.js';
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

/** Made by `rule`, `totals`, `harmless` and their kin below. A step's tallies add up. */
export type Rule = Trigger &
  (
    | { read(hit: Hit): Finding | Finding[] | undefined }
    | { tally(hit: Hit): number }
    | { retried(hit: Hit): readonly TestId[] }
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

/** The lines that a rule is for. A pattern gives its own cue; name one only to narrow the pattern further. */
type Lines = [cueOrPattern: Cue | RegExp] | [cue: Cue, pattern: Pattern];

/** A rule's arguments: its lines, and what to do with each. */
export type RuleArguments<Action> = [...Lines, action: Action];

/** Is given the pattern's groups after the hit. Gives nothing when, on a closer look, the line means nothing. */
export type Read<Meant = Finding> = (hit: Hit, ...captures: Captures) => Meant | undefined;

/** A rule for a tool's own report of why it gave up. A list's heading may give several findings. */
export function rule(...declaration: RuleArguments<Read<Finding | Finding[]>>): Rule {
  const [trigger, read] = triggerAndAction(declaration);
  return { ...trigger, read: (hit) => read(hit, ...hit.captures) };
}

/** A kind of rule whose findings have the strength that `weigh` gives, unless they say. With `false`, it reads nothing. */
export function weighed(weigh: (hit: Hit) => Strength | false) {
  return (...declaration: RuleArguments<Read>): Rule => {
    const [trigger, read] = triggerAndAction(declaration);
    return {
      ...trigger,
      read(hit) {
        const strength = weigh(hit);
        if (!strength) return undefined;
        const finding = read(hit, ...hit.captures);
        return finding && { ...finding, strength: finding.strength ?? strength };
      },
    };
  };
}

export const clue = weighed(() => 'clue');
export const symptom = weighed(() => 'symptom');

/** For words that an action also prints when it carries on, but then does not mark as an error. */
export const asError = weighed(({ line }) => line.level === 'error' && 'verdict');
export const unlessWarning = weighed(({ line }) => line.level !== 'warning' && 'verdict');

/** Names lines that did not fail the step, such as a passing test's output or an attempt that was then retried. */
export function harmless(...declaration: RuleArguments<(hit: Hit, ...captures: Captures) => readonly LogLine[]>): Rule {
  const [trigger, find] = triggerAndAction(declaration);
  return { ...trigger, harmless: (hit) => find(hit, ...hit.captures) };
}

/** Names tests that failed, and then passed when the runner tried them again. */
export function retried(...declaration: RuleArguments<(hit: Hit, ...captures: Captures) => readonly TestId[]>): Rule {
  const [trigger, find] = triggerAndAction(declaration);
  return { ...trigger, retried: (hit) => find(hit, ...hit.captures) };
}

/** A tool's own count of its failed tests or errors: the sum of the pattern's groups. */
export function totals(...[cue, pattern]: Lines): Rule {
  return {
    ...triggerOf(cue, pattern),
    tally: ({ captures }) => captures.reduce((sum, count) => sum + Number(count), 0),
  };
}

export function triggerAndAction<Action>(declaration: RuleArguments<Action>): [Trigger, Action] {
  return declaration.length === 2
    ? [triggerOf(declaration[0]), declaration[1]]
    : [triggerOf(declaration[0], declaration[1]), declaration[2]];
}

function triggerOf(cue: Cue | RegExp, pattern?: Pattern): Trigger {
  return cue instanceof RegExp ? { cue: cuesOf(cue), pattern: cue } : { cue, pattern };
}
