// One scale for all. A project's rule beats any verdict, and a verdict any clue. Below that, how the line reads decides.
import { GENERAL, type Candidate, type Group } from '../model/candidate.js';
import type { LogLine, Step } from '../model/log.js';
import type { Subtype } from '../schema/taxonomy.js';
import { statesNothing } from './general/general.js';

export interface Scale {
  step: Step;
  position: (line: LogLine) => number;
}

const PROJECT_RULE = 200;
const VERDICT = 105;
/** No clue scores more. */
export const CLUE = 98;
const UNREAD_LINE = 75;
/** Of two lines that read alike, the one that tells a kind of failure is the better. */
const UNTYPED = 3;
const SYMPTOM = 74;
/** A step's last lines are weighed whatever they say, and may be the likeliest only for want of others. */
const NO_COMPLAINT = 50;
/** A job that only repeats others' results, or was cancelled, has nothing better to show, whatever it printed. */
const GATE = 76;
/** A signal says more than an unlikely line does. A bare exit status is the last resort. */
const EXIT_STATUS: Partial<Record<Subtype, number>> = {
  crash: 78,
  out_of_memory: 78,
  runner_lost: 78,
  unrecognized: 0,
  no_output: 0,
};
const OTHER_EXIT_STATUS = 62;
/** Under any line that speaks of a failure, but over a bare exit status: a later command may act on the result. */
const EXCUSED = 45;
export const SEEN_WHEN_PASSING = 60;

export function projectRuleScore(group: Group, scale: Scale): number {
  return PROJECT_RULE + nearness(group, scale);
}

export function exitStatusScore({ subtype }: Candidate): number {
  return EXIT_STATUS[subtype] ?? OTHER_EXIT_STATUS;
}

/** For a clue, a symptom or a line that no reader knows. */
export function lesserScore(group: Group, likelihoods: ReadonlyMap<LogLine, number>, scale: Scale): number {
  const [{ strength, tool, subtype, excused }] = group;
  if (subtype === 'upstream_job_failed' || subtype === 'cancelled') return GATE;
  if (excused) return EXCUSED;
  const likelihood = Math.max(...group.map(({ evidence }) => likelihoods.get(evidence[0]) ?? 0), 1e-9);
  const doubt = -10 * Math.log(likelihood);
  if (tool === GENERAL)
    return Math.min(
      UNREAD_LINE - doubt - (subtype === 'program_error' || subtype === 'unrecognized' ? UNTYPED : 0),
      statesNothing(subtype, group[0].evidence[0]) ? NO_COMPLAINT : Infinity,
    );
  if (strength === 'symptom') return SYMPTOM - 0.5 * doubt + (group[0].test ? 10 : 0);
  // The more a step printed after a clue, the likelier that it survived it.
  const score = CLUE - 0.5 * doubt - 36 * (1 - nearness(group, scale)) ** 2;
  // However far back, it says more than a last line that speaks of no failure.
  return Math.max(score, NO_COMPLAINT + 1);
}

/** Between verdicts, the one that ended the step wins, and then the one that knows more. */
export function verdictScore(group: Group, scale: Scale): number {
  const [first] = group;
  const { step } = scale;
  const wasInvoked = `${step.title} ${step.script.join(' ')}`.toLowerCase().includes(first.tool);
  return (
    VERDICT +
    16 * nearness(group, scale) +
    (first.test ? 4 : 0) +
    (first.places.length > 0 ? 4 : 0) +
    (first.remedy ? 2 : 0) +
    (wasInvoked ? 1 : 0) -
    // These readers know a message in any tool's output, and so know less than that tool's own reader.
    (first.ecosystem === 'system' ? 6 : 0) -
    // A build tool or script that gives up is usually passing on what its compiler or tests said.
    (first.subtype === 'uncaught_exception' ? 8 : first.subtype === 'build_config' ? 2 : 0)
  );
}

/** From 1 for a cause that reaches the step's last line, to 0 some thousands of lines before it. */
function nearness(group: Group, { step, position }: Scale): number {
  const end = Math.max(...group.flatMap(({ evidence, block }) => [...evidence, ...block.slice(-1)].map(position)));
  return Math.max(0, 1 - Math.log(1 + (step.lines.length - 1 - end) / 5) / Math.log(1000));
}
