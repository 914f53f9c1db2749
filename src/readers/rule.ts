// How a reader declares its rules.
import { cuesOf } from '../base/cues.js';
import type { Finding, Strength } from '../model/finding.js';
import type { LogLine } from '../model/log.js';
import type { Captures, Cue, Hit, Pattern, Rule, Trigger } from './reader.js';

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

/** For words that are the verdict only when they are marked as an error. */
export const asError = weighed(({ line }) => line.level === 'error' && 'verdict');

/** Names lines that did not fail the step, such as a passing test's output or an attempt that was then retried. */
export function harmless(...declaration: RuleArguments<(hit: Hit, ...captures: Captures) => readonly LogLine[]>): Rule {
  const [trigger, find] = triggerAndAction(declaration);
  return { ...trigger, harmless: (hit) => find(hit, ...hit.captures) };
}

/** A tool's own count of its failed tests or errors: the sum of the pattern's groups. */
export function totals(...lines: Lines): Rule {
  return { ...triggerOf(...lines), tally: ({ captures }) => captures.reduce((sum, count) => sum + Number(count), 0) };
}

export function triggerAndAction<Action>(declaration: RuleArguments<Action>): [Trigger, Action] {
  return declaration.length === 2
    ? [triggerOf(declaration[0]), declaration[1]]
    : [triggerOf(declaration[0], declaration[1]), declaration[2]];
}

function triggerOf(cue: Cue | RegExp, pattern?: Pattern): Trigger {
  return cue instanceof RegExp ? { cue: cuesOf(cue), pattern: cue } : { cue, pattern };
}
