// What the history file knows of a cause that has just been found.
import { groupBy, highestFirst, isNonEmpty, unique } from '../base/lists.js';
import type { Candidate } from '../model/candidate.js';
import { isConsequence, isTransient, type Cause } from '../model/cause.js';
import type { Change } from '../model/change.js';
import { digest, failureId, mannerOf } from '../model/identity.js';
import type { Subject } from '../model/run.js';
import type { HistoryRecord } from '../schema/history.js';
import { typeOf } from '../schema/taxonomy.js';
import { failureSightings, oldestFirst, runsAmong, tally, type FailureSighting } from './sightings.js';

const MIN_FLAKY_RUNS = 2;

export interface Present {
  run: Subject;
  /** Absent when it could not be read. */
  change: Change | undefined;
}

/** Adds how often each cause was seen, and marks a known flake as one. It comes after the suspects and the origin. */
export function withSeen(causes: readonly Cause[], records: readonly HistoryRecord[], present: Present): Cause[] {
  const byId = new Map(
    groupBy(oldestFirst(records).flatMap(failureSightings), ({ id }) => id).map((same) => [same[0].id, same]),
  );
  const sightingsOf = (failure: Candidate): readonly FailureSighting[] => byId.get(failureId(failure)) ?? [];

  return causes.map((cause) => {
    const sightings = sightingsOf(cause.failures[0]);
    if (!isNonEmpty(sightings) || isConsequence(cause)) return cause;
    const workflows = unique(sightings.map(({ record }) => record.workflow));
    const chances = records.filter(({ workflow }) => workflows.includes(workflow)).map((record) => ({ record }));
    const { runs, flaky_runs, first_seen, last_seen } = tally(sightings);
    const seen = { runs, flaky_runs, first_seen, last_seen, total_runs: runsAmong(chances) };

    const precedents = cause.failures.map((failure) => flakedLike(failure, cause, sightingsOf(failure)));
    const [fewest = []] = highestFirst(precedents, (each) => [-runsAmong(each)]);
    if (runsAmong(fewest) < MIN_FLAKY_RUNS || !leavesRoomForFlake(cause, present)) return { ...cause, seen };
    const before = { runs: runsAmong(fewest), url: fewest.at(-1)?.url };
    // No commit broke it.
    return { ...cause, seen, proof: { kind: 'flaky', before }, breakage: undefined };
  });
}

/** The times that it flaked in the way that it fails now. Chance seldom strikes more jobs at once than it has before. */
function flakedLike(failure: Candidate, { jobs }: Cause, sightings: readonly FailureSighting[]): FailureSighting[] {
  // Any two hangs, crashes or bare exit codes look alike.
  const isTelling =
    failure.test || failure.subtype === 'uncaught_exception' || typeOf(failure.subtype) === 'network_timeout';
  const manner = digest(mannerOf(failure));
  const like = sightings.filter((each) => each.flaky && each.manner === manner);
  return isTelling && like.some(({ cause }) => (cause?.jobs.length ?? 0) >= jobs.length) ? like : [];
}

/** Calling a real break flaky is the worst mistake, so all that points elsewhere, or was not read, rules it out. */
function leavesRoomForFlake(cause: Cause, { run, change }: Present): boolean {
  const { proof, suspects, upgrade, unlisted, failures } = cause;
  const isProved = proof && (proof.kind === 'flaky' || proof.kind === 'pre_existing' || Boolean(proof.touched?.length));
  // A comparison that GitHub cannot make comes back empty. Only a nightly run has no change.
  const isKnown = change?.complete === true && (change.files.length > 0 || run.event === 'schedule');
  const isCleared = isTransient(cause) || (isKnown && !suspects?.length && !upgrade);
  const isWhole = unlisted === 0 && !failures.some(({ sampled }) => sampled);
  // In a later attempt, a re-run has already failed to help.
  return !isProved && isCleared && isWhole && run.attempt === 1;
}
