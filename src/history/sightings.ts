// Each time that a cause, a test or a job failed, and what those times add up to.
import { groupBy, unique, type NonEmpty } from '../base/lists.js';
import { rounded } from '../base/time.js';
import type { CauseRecord, HistoryRecord, JobRecord } from '../schema/history.js';
import type { Sightings } from '../schema/trends.js';

export interface Sighting {
  record: HistoryRecord;
  flaky: boolean;
  url: string;
}

export interface CauseSighting extends Sighting {
  cause: CauseRecord;
}

export interface FailureSighting extends Sighting {
  id: string;
  test?: string | undefined;
  /** Absent for a retry within a job, of which only the name is known. */
  manner?: string;
  cause?: CauseRecord;
}

export function oldestFirst(records: readonly HistoryRecord[]): HistoryRecord[] {
  const byTime = (a: string, b: string) => Number(a > b) - Number(a < b);
  return records.toSorted((a, b) => byTime(a.created_at, b.created_at) || a.run_id - b.run_id || a.attempt - b.attempt);
}

export function causesIn(record: HistoryRecord): CauseSighting[] {
  return (record.causes ?? []).map((cause) => ({
    record,
    cause,
    flaky: cause.flaky && !record.fork,
    url: cause.jobs[0]?.url ?? '',
  }));
}

export function failureSightings(record: HistoryRecord): FailureSighting[] {
  const failed = causesIn(record).flatMap((seen) =>
    seen.cause.failures.map(({ id, test, manner }) => ({ ...seen, id, test, manner })),
  );
  const retried = (record.retried ?? []).map(({ id, test, url }) => ({ record, id, test, url, flaky: !record.fork }));
  return [...failed, ...retried];
}

/** A job is flaky only when all that failed it was. */
export function jobsIn(record: HistoryRecord): (Sighting & { job: JobRecord })[] {
  const failed = causesIn(record).flatMap(({ cause, flaky }) => cause.jobs.map((job) => ({ job, flaky })));
  return groupBy(failed, ({ job }) => `${job.name} ${job.url}`).map((same) => {
    const [{ job }] = same;
    return { record, job, url: job.url, flaky: same.every(({ flaky }) => flaky) };
  });
}

/** The sightings come oldest first. */
export function tally(sightings: NonEmpty<Sighting>): Sightings {
  const last = sightings.at(-1) ?? sightings[0];
  return {
    runs: runsAmong(sightings),
    flaky_runs: runsAmong(sightings.filter(({ flaky }) => flaky)),
    first_seen: sightings[0].record.created_at,
    last_seen: last.record.created_at,
    url: last.url,
  };
}

export function runsAmong(sightings: readonly Pick<Sighting, 'record'>[]): number {
  return unique(sightings.map(({ record }) => record.run_id)).length;
}

export function minutesOf(jobs: readonly JobRecord[]): number {
  return rounded(jobs.reduce((sum, { minutes }) => sum + minutes, 0));
}
