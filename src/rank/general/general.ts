import { code, sentence } from '../../base/prose.js';
import { GENERAL, type Candidate } from '../../model/candidate.js';
import { surroundingsOf, type Stated } from '../../model/finding.js';
import type { JobFacts, LogLine, Step } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { capture, nonBlank, place } from '../../readers/lines.js';
import type { Subtype } from '../../schema/taxonomy.js';
import { toCandidate } from '../scan.js';
import { adviceFor, soleCommand } from './advice.js';
import { classify } from './classify.js';
import { SUSPECT, isExitReport } from './wording.js';

const MAX_CANDIDATES = 30;
const PLACE = /(?:^|[\s('"[])((?:[A-Za-z]:)?[\w@./\\-]{1,200}\.[A-Za-z]\w{0,8})(?:[:(]|"?,? line )(\d+)(?:[:,](\d+))?/;
/** A timestamp, a level or a symbol before the message itself. */
const LEAD_IN = /^(?:\[?\d[\d:./T ,-]{7,30}Z?\]? )?[^\w'"`(/.<$-]{0,8}(?:(?:error|fatal)\]?:? )?/i;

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

/** How prose names a step. */
export function stepLabel({ name, title }: Step): string {
  const label = name ?? title;
  return label ? `The step ${code(label, 60)}` : 'The job';
}

function findingAt(step: Step, line: LogLine): Stated {
  const index = step.lines.indexOf(line);
  const following = nonBlank(step.lines.slice(index + 1, index + 5))
    .filter((each) => !isExitReport(each))
    .slice(0, 2);
  const where = [line, ...following, ...step.lines.slice(Math.max(0, index - 1), index)].map(placeIn).find(Boolean);
  const opening = line.body.trim().replace(LEAD_IN, '') || line.body.trim();
  const message = opening.endsWith(':') && following[0] ? `${opening} ${following[0].body.trim()}` : opening;
  const subtype = classify(message, [line, ...following], step);
  if (statesNothing(subtype, line)) return withoutError(step, line);
  return {
    subtype,
    strength: 'clue',
    cause: `${stepLabel(step)} failed with: ${sentence(message)}`,
    fix: adviceFor(subtype, message, where, step),
    evidence: [line, ...following],
    places: [where],
    reproduce: soleCommand(step),
  };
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
    fix:
      step.kind === 'run'
        ? `Add \`set -x\` to the script that starts with ${code(step.title, 60)} and stop it from discarding errors, so that the next run shows which command fails.`
        : 'Run it again with debug logging on, and make sure that the log holds standard error too.',
  };
}

function placeIn({ body }: LogLine): Place | undefined {
  const found = capture(PLACE, body.slice(0, 400));
  return found && !/\.(?:com|org|io|net|dev)$/.test(found[0]) ? place(found[0], found[1], found[2]) : undefined;
}
