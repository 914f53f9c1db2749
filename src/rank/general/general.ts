import { indentOf } from '../../base/indent.js';
import { code, sentence } from '../../base/prose.js';
import { GENERAL, type Candidate } from '../../model/candidate.js';
import { surroundingsOf, type Stated } from '../../model/finding.js';
import type { JobFacts, LogLine, Step } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { stepLabel } from '../../model/script.js';
import { capture, nonBlank, place } from '../../readers/lines.js';
import type { Subtype } from '../../schema/taxonomy.js';
import { toCandidate } from '../scan.js';
import { nextStepFor } from './advice.js';
import { classify } from './classify.js';
import { SUSPECT, WORDING, isExitReport } from './wording.js';

const MAX_CANDIDATES = 30;
const PLACE = /(?:^|[\s('"[])((?:[A-Za-z]:)?[\w@./\\-]{1,200}\.[A-Za-z]\w{0,8})(?:[:(]|"?,? line )(\d+)(?:[:,](\d+))?/;
/** A timestamp, a level or a symbol before the message itself. */
const LEAD_IN = /^(?:\[?\d[\d:./T ,-]{7,30}Z?\]? )?[^\w'"`(/.<$-]{0,8}(?:(?:error|fatal)\]?:? )?/i;

const INSTRUCTION = /^\W{0,8}(?:please|run|try|you (?:can|may|should|need)|to (?:fix|update|resolve))\b/i;

/** The likeliest lines as findings, for output that no reader knows. */
export function generalCandidates(
  step: Step,
  facts: JobFacts,
  likelihoods: Iterable<readonly [LogLine, number]>,
): Candidate[] {
  return [...likelihoods]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_CANDIDATES)
    .map(([line]) => toCandidate(findingAt(step, line), surroundingsOf(line, step, facts), { tool: GENERAL }));
}

function findingAt(step: Step, likely: LogLine): Stated {
  const said = (from: number, to: number) =>
    nonBlank(step.lines.slice(Math.max(0, from), to)).filter((each) => !isExitReport(each));
  const at = step.lines.indexOf(likely);
  // What to do about a failure is printed after what failed.
  const line = (INSTRUCTION.test(likely.body) ? said(at - 3, at).at(-1) : undefined) ?? likely;
  const index = step.lines.indexOf(line);
  const following = said(index + 1, index + 6).slice(0, 3);
  const where = [line, ...following.slice(0, 2), ...said(index - 1, index)].map(placeIn).find(Boolean);
  const opening = line.body.trim().replace(LEAD_IN, '') || line.body.trim();
  const message = [opening, ...continuationOf(line, following)].join(' ');
  const subtype = classify(message, [line, ...following.slice(0, 2)], step);
  if (statesNothing(subtype, line)) return withoutError(step, line);
  return {
    subtype,
    strength: 'clue',
    cause: `${stepLabel(step)} failed with: ${sentence(message)}`,
    next: nextStepFor(subtype, where, step),
    evidence: [line, ...following.slice(0, 2)],
    places: [where],
  };
}

/** A message goes on past its colon, and through the lines that are indented under it. */
function continuationOf(line: LogLine, following: readonly LogLine[]): string[] {
  const isUnder = ({ body }: LogLine) => indentOf(body) > indentOf(line.body) && !WORDING.frame.test(body);
  const end = following.findIndex((each, at) => !isUnder(each) && !(at === 0 && line.body.endsWith(':')));
  return following.slice(0, end < 0 ? undefined : end).map(({ body }) => body.trim());
}

export function statesNothing(subtype: Subtype, { level, body }: LogLine): boolean {
  return subtype === 'unrecognized' && level !== 'error' && !SUSPECT.test(body.slice(0, 300));
}

/** When not even the likeliest line speaks of a failure, the log shows no cause. */
export function withoutError(step: Step, line: LogLine | undefined): Stated {
  const ended = step.exitCode === undefined ? 'ended' : `exited with status ${step.exitCode}`;
  return {
    subtype: line ? 'unrecognized' : 'no_output',
    strength: 'clue',
    cause: `${stepLabel(step)} ${ended} ${line ? `without stating an error. Near the end it printed ${code(line.body)}` : 'and printed nothing'}.`,
    next:
      step.kind === 'run'
        ? "Add `set -x` to the step's script and stop it from discarding errors, so that the next run shows which command fails."
        : 'Run it again with debug logging on, and make sure that the log holds standard error too.',
  };
}

function placeIn({ body }: LogLine): Place | undefined {
  const found = capture(PLACE, body.slice(0, 400));
  return found && !/\.(?:com|org|io|net|dev)$/.test(found[0]) ? place(found[0], found[1], found[2]) : undefined;
}
