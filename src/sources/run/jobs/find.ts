import { setTimeout as sleep } from 'node:timers/promises';
import { FaultlineError } from '../../../schema/problem.js';
import type { RunApi } from '../api.js';
import type { RunJob, RunRecord, RunTarget } from '../../../model/run.js';
import { isFailure } from './job.js';
import { unfinishedJobs, type Selection } from './select.js';

const LAG_WAIT_MS = 1500;
/** Listing a larger run takes several requests, so it is done again once, and not twice. */
const SMALL_RUN = 100;

type Options = Selection & { signal?: AbortSignal | undefined };

export interface Attempt {
  run: RunRecord;
  jobs: RunJob[];
  /** The jobs of every attempt, when they had to be fetched. */
  everyAttempt?: RunJob[] | undefined;
}

/** A run's attempt and its jobs. With `jobId`, the attempt that this job belongs to. */
export async function findAttempt(api: RunApi, { runId, attempt }: RunTarget, options: Options): Promise<Attempt> {
  const { jobId } = options;
  const run = await api.run(runId, attempt);
  const jobs = await settledJobs(api, run, options);
  if (jobId === undefined || jobs.some(({ id }) => id === jobId)) {
    return jobId === undefined && needsEarlierAttempts(run, jobs) ? withEarlierAttempts(api, run, jobs) : { run, jobs };
  }

  const everyAttempt = await api.jobs(runId, 'all');
  const job = everyAttempt.find(({ id }) => id === jobId);
  if (!job) {
    throw new FaultlineError('run_not_found', `Run ${runId} has no job ${jobId}.`, {
      hint: "Copy the job's URL again, or give the URL of the whole run.",
    });
  }
  const itsJobs = everyAttempt.filter((other) => other.attempt === job.attempt);
  return { run: await api.run(runId, job.attempt), jobs: itsJobs, everyAttempt };
}

/** A job that has just ended can still be listed as running. Its end may be what started Faultline. */
async function settledJobs(api: RunApi, run: RunRecord, options: Options): Promise<RunJob[]> {
  let jobs = await api.jobs(run.runId, run.attempt);
  if (run.conclusion === undefined && !options.currentJob) return jobs;
  for (let left = jobs.length > SMALL_RUN ? 1 : 2; left > 0 && unfinishedJobs(jobs, options).length > 0; left--) {
    const known = jobs;
    jobs = await sleep(LAG_WAIT_MS, undefined, { signal: options.signal })
      .then(() => api.jobs(run.runId, run.attempt))
      .catch(() => known);
  }
  return jobs;
}

/** After a partial re-run, a failure may be one that was not run again. GitHub lists such a job as a copy, or not at all. */
function needsEarlierAttempts(run: RunRecord, jobs: readonly RunJob[]): boolean {
  const failed = jobs.filter(({ conclusion }) => isFailure(conclusion) || conclusion === 'cancelled');
  return run.attempt > 1 && (failed.length === 0 ? isFailure(run.conclusion) : failed.some((job) => job.carriedOver));
}

/** Each job as it last really ran, since that is the one with a log. */
async function withEarlierAttempts(api: RunApi, run: RunRecord, listed: readonly RunJob[]): Promise<Attempt> {
  const everyAttempt = await api.jobs(run.runId, 'all');
  const earlier = everyAttempt.filter((job) => job.attempt < run.attempt && !job.carriedOver);
  const lastRan = new Map(earlier.sort((a, b) => a.attempt - b.attempt).map((job) => [job.name, job]));
  const names = new Set(listed.map(({ name }) => name));
  const jobs = [
    ...listed.map((job) => (job.carriedOver ? (lastRan.get(job.name) ?? job) : job)),
    ...[...lastRan.values()].filter(({ name }) => !names.has(name)),
  ];
  return { run, jobs, everyAttempt };
}
