import { setTimeout as sleep } from 'node:timers/promises';
import { readLog } from '../../log/read.js';
import { Stall, type StreamOptions } from '../../log/stream.js';
import { code } from '../../../base/prose.js';
import type { JobLog } from '../../../model/log.js';
import { FaultlineError, toProblem, type Problem } from '../../../schema/problem.js';
import type { RunApi } from '../api.js';
import type { RunJob } from '../../../model/run.js';
import { failedStep, hasStarted } from './job.js';

const TRIES = 3;
const LAG_WAIT_MS = 1500;
/** For this long after a job ends, a missing log may only be late. */
const LAG_WINDOW_MS = 60_000;

export type DownloadOptions = Omit<StreamOptions, 'name'> & {
  /** Whether the run can afford one more request for the log. */
  mayAskAgain?: (() => boolean) | undefined;
  isAbandoned?: (() => boolean) | undefined;
};

export function logName(job: RunJob): string {
  return `the log of ${code(job.name)}`;
}

/** Streams a job's log through the reader. A download that breaks off starts over. */
export async function downloadLog(api: RunApi, job: RunJob, options: DownloadOptions): Promise<JobLog | undefined> {
  for (let tries = 1; ; tries++) {
    try {
      const bytes = await api.log(job);
      const [log] = await readLog(bytes, { ...options, name: logName(job), hint: failedStep(job) });
      return log;
    } catch (error) {
      const failure = toProblem(error);
      // The reader blames its input for an empty or binary log, but here that is none of the user's doing.
      if (failure.code === 'invalid_input') {
        throw new FaultlineError('logs_unavailable', 'GitHub sent a log that is empty, or is not text.', {
          hint: 'Re-run the job to get a new one.',
        });
      }
      if (tries === TRIES || error instanceof Stall || !(await shouldRetry(failure, job, options))) throw error;
    }
  }
}

async function shouldRetry(failure: Problem, job: RunJob, { signal, mayAskAgain }: DownloadOptions): Promise<boolean> {
  // The client has already retried whatever else can be retried.
  if (failure.code !== 'logs_unavailable') return false;
  const hasJustEnded = hasStarted(job) && Date.now() - (job.completedAt ?? 0) < LAG_WINDOW_MS;
  const mayBeLate = failure.details?.status === 404 && hasJustEnded;
  if (!(failure.retryable || mayBeLate) || mayAskAgain?.() === false) return false;
  return !mayBeLate || sleep(LAG_WAIT_MS, true, { signal }).catch(() => false);
}
