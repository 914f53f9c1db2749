// What makes a line in the middle of a huge step worth keeping: a reader's rule knows it, or it is worded like an error.
import { CueIndex, MIN_CUE_LENGTH } from '../../base/cue-index.js';
import { ECOSYSTEMS } from '../../readers/index.js';
import type { Rule } from '../../readers/reader.js';

export interface Signal {
  /** As the rules spell it. */
  cue: string;
  /** Empty for a word of alarm. */
  rules: Rule[];
  /** It marks a total, and totals add up however alike their lines are. */
  adds: boolean;
}

/** For tools that no reader knows. First letters are left off, so that either case matches. */
const ALARMS = [
  ...['rror', 'RROR', 'ERR!', 'ERR_', 'Fail', 'fail', 'FAIL', 'atal', 'FATAL', 'xception', 'panic', 'denied'],
  ...['annot ', 'ould not', 'nable to', 'not ok', 'not found', 'not set', 'not exist', 'uch file', 'ndefined'],
  ...['imed out', 'imeout', 'ut of mem', ' ✕', ' ✖', ' ✗', ' ✘', '❌ '],
];

/** The forms in which tools state a failure, as opposed to a line that merely holds such a word. */
export const STATEMENT =
  /(?:rror|RROR|xception|atal|FATAL|panic)(?: ?\[?[A-Z]{1,4}\d+\]?)?[:\]]|npm (?:ERR!|error)|ERR_|FAIL|panicked|not ok|not found/;

let index: CueIndex<Signal> | undefined;

/** Finds signals in a log's bytes. */
export function signals(): CueIndex<Signal> {
  if (index) return index;
  const rulesByCue = new Map<string, Rule[]>();
  for (const rule of ECOSYSTEMS.flatMap(({ readers }) => readers).flatMap(({ rules }) => rules)) {
    if ('harmless' in rule || 'retried' in rule) continue;
    for (const cue of [rule.cue].flat()) rulesByCue.set(cue, [...(rulesByCue.get(cue) ?? []), rule]);
  }
  index = new CueIndex();
  for (const [cue, rules] of rulesByCue) {
    const signal = { cue, rules, adds: rules.some((rule) => 'tally' in rule) };
    for (const form of formsOf(cue)) index.add(form, signal);
  }
  for (const cue of ALARMS) index.add(cue, { cue, rules: [], adds: false });
  return index;
}

/** A timestamp or a wrapper's prefix may stand before what a reader takes for the start of the line. */
function formsOf(cue: string): string[] {
  if (!cue.startsWith('\n')) return [cue];
  return cue.length > MIN_CUE_LENGTH ? [cue.slice(1)] : [cue, `Z ${cue.slice(1)}`];
}
