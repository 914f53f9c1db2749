import { highestFirst } from '../base/lists.js';
import { code } from '../base/prose.js';
import { GENERAL, type Candidate } from '../model/candidate.js';
import { isTransient, type Cause, type LoggedCause } from '../model/cause.js';
import type { JobLog, Step } from '../model/log.js';
import { isAftermath } from '../model/purpose.js';
import { has } from '../model/traits.js';
import { failedInstruction } from '../readers/common/dockerfile.js';
import { typeOf } from '../schema/taxonomy.js';
import { clustersOf } from './cluster.js';
import { confidenceOf } from './confidence.js';
import { doubtsAbout } from './doubts.js';
import { stepsToBlame } from './failing-step.js';
import { withoutQuietEnding } from './quiet-ending.js';
import { rank, type RankOptions } from './rank.js';
import { familyOf } from './relate.js';
import { CLUE } from './scores.js';
import { statedCause } from './stated.js';

/** The most that is claimed where it is a guess which step failed the job. */
const IF_GUESSED = 0.7;
/** And where a step printed a great deal after the error, which it may have survived. */
const IF_STEP_WENT_ON = 0.55;
/** An error this near the end of a step that passed may be one that its script swallowed. */
const LAST_WORDS = 12;

/** What made a job fail, in the order to report it. Empty only when the log proves that it passed. */
export function diagnose(log: JobLog, options: RankOptions = {}): Cause[] {
  if (log.outcome === 'passed') return [];
  const found = stepsToBlame(log).map((step) => diagnoseStep(log, step, options));
  const [first = [], ...later] = inTurns([...swallowedBefore(found[0]?.[0], options), ...found]);
  const [main = nothingToRead(log.failedSteps[0]), ...alongside] = first;
  // What fails after the first failure is often its consequence, so it takes a tool's own verdict to be reported.
  const afterwards = later.flat().filter(({ failures }) => failures[0].strength === 'verdict');
  const most = main.source?.step.mayBeTolerated ? 1 : main.confidence;
  const lessSure = afterwards.map((cause) => ({ ...cause, confidence: Math.min(cause.confidence, most) }));
  return [main, ...alongside, ...lessSure];
}

/**
 * The steps' causes, in the order in which they failed the job. Checks often all run, whichever fails. But when a job
 * goes on from any other failure, and fails in more work of its own, the first was let through.
 */
function inTurns(steps: readonly LoggedCause[][]): LoggedCause[][] {
  const wasLetThrough = ([lead]: readonly LoggedCause[]) =>
    lead?.source.step.mayBeTolerated === true && !isCheck(lead.failures[0]) && !has(lead.failures[0].subtype, 'source');
  const decisive = steps.findIndex((causes) => !wasLetThrough(causes));
  const isOwnWork = steps[decisive]?.some(
    ({ source, failures }) => !isAftermath(source.step.title) && typeOf(failures[0].subtype) !== 'unknown_error',
  );
  return (isOwnWork ? steps.slice(decisive) : steps).map((causes, turn) =>
    causes.map((cause) => ({ ...cause, source: { ...cause.source, turn } })),
  );
}

/** A file is often missing because the step that makes it failed, and passed all the same. */
function swallowedBefore(lead: LoggedCause | undefined, options: RankOptions): LoggedCause[][] {
  if (!lead || !has(lead.failures[0].subtype, 'wantsOutput')) return [];
  const { log } = lead.source;
  const step = log.earlierSteps.findLast(({ kind, lines }) => kind === 'run' && lines.length > 0);
  if (!step || step === lead.source.step) return [];
  const ending = step.lines.slice(-LAST_WORDS);
  const [cause] = diagnoseStep(log, step, options).filter(
    ({ failures: [{ tool, strength, evidence }] }) =>
      tool !== GENERAL && strength !== 'symptom' && ending.includes(evidence[0]),
  );
  return cause ? [[{ ...cause, confidence: Math.min(cause.confidence, IF_GUESSED) }]] : [];
}

function diagnoseStep(log: JobLog, step: Step, options: RankOptions): LoggedCause[] {
  const ranking = rank(step, log.facts, options);
  const aboveAnyClue = ranking(CLUE);
  const groups = aboveAnyClue.length > 0 ? aboveAnyClue : ranking();
  const sooner = aboveAnyClue.length > 0 || isRead(groups[0]?.[0]) ? [] : beforeQuietEnding(log, step, options);
  if (sooner.length > 0) return sooner;
  const reported = groups.slice(0, 1);
  for (const group of groups.slice(1))
    if (reported.every(([lead]) => standsBeside(group[0], lead))) reported.push(group);

  const rivals = (floor?: number) => ranking(floor).flatMap((group) => (reported.includes(group) ? [] : group[0]));
  const instruction = failedInstruction(step);
  const causes = reported.flatMap((group) => {
    const { unlisted = 0 } = group[0];
    const clusters = clustersOf(group);
    const total = clusters.flat().length + unlisted;
    return clusters.map((failures, at): LoggedCause => {
      const confidence = Math.min(confidenceOf({ failures, rivals, total }), step.mayBeTolerated ? IF_GUESSED : 1);
      const source = { log, step, turn: 0, rivals, instruction, doubts: doubtsAbout(step, rivals, confidence) };
      return { failures, unlisted: at === 0 ? unlisted : 0, total, source, confidence, jobs: [], notes: [] };
    });
  });
  // A re-run is of no use while a real failure stands beside one that would pass.
  return highestFirst(causes, (cause) => [Number(!isTransient(cause))]);
}

/** What a reader makes of the step when a long run of routine output at its end is left out. */
function beforeQuietEnding(log: JobLog, step: Step, options: RankOptions): LoggedCause[] {
  const shorter = withoutQuietEnding(step);
  return (shorter ? diagnoseStep(log, shorter, options) : [])
    .filter(({ failures }) => isRead(failures[0]))
    .map((cause) => ({ ...cause, confidence: Math.min(cause.confidence, IF_STEP_WENT_ON) }));
}

/** Whether a reader knows it for a cause. */
function isRead(candidate: Candidate | undefined): boolean {
  return candidate?.ecosystem !== undefined && candidate.strength !== 'symptom';
}

/** Whether a lesser finding is a failure of its own, and no part or echo of the better one. */
function standsBeside(other: Candidate, lead: Candidate): boolean {
  // A project's rule explains what it matches, and hides nothing else.
  if (lead.ruled) return other.strength === 'verdict' && (isCheck(other) || has(other.subtype, 'source'));
  if (![other, lead].every((each) => isCheck(each) && has(each.subtype, 'independent'))) return false;
  // Two tools of one family may be a runner and its wrapper, telling of the same thing.
  const [here, there] = [other.places[0], lead.places[0]];
  const inOtherFiles = here !== undefined && there !== undefined && here.path !== there.path;
  return familyOf(other) !== familyOf(lead) || (other.tool !== lead.tool && inOtherFiles && !other.test);
}

function isCheck({ strength, subtype, test }: Candidate): boolean {
  return strength === 'verdict' && (has(subtype, 'independent') || test !== undefined);
}

function nothingToRead(step: Step | undefined): Cause {
  return statedCause({
    subtype: 'no_output',
    cause: `The log ends with no output${step?.title ? ` from ${code(step.title, 60)}` : ''}, so it shows no cause.`,
    next: 'Get the whole log of the job. If it really ends there, the runner was stopped, and a re-run will show more.',
    confidence: 0.3,
    evidence: [],
  });
}
