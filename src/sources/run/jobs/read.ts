// From the failed jobs to the causes of each.
import pLimit from 'p-limit';
import type { Cause } from '../../../model/cause.js';
import type { Baseline, JobLog } from '../../../model/log.js';
import type { JobAnnotation, RunJob } from '../../../model/run.js';
import { diagnose } from '../../../rank/diagnose.js';
import type { RankOptions } from '../../../rank/rank.js';
import { FEW_JOBS, isLong, released } from '../../../rank/release.js';
import type { Reader } from '../../../readers/reader.js';
import { problem, toProblem, type Problem } from '../../../schema/problem.js';
import { SURE } from '../../../schema/taxonomy.js';
import type { RetriedTest } from '../../reports/merge.js';
import type { RunApi } from '../api.js';
import { lookUp, type LookUpOptions } from '../look-up.js';
import { downloadLog, type DownloadOptions } from './download.js';
import { describeJob, hasStarted, isRunning } from './job.js';
import { overtimeAfter, type Overtime } from './overtime.js';
import { platformVerdict } from './platform.js';
import { diagnoseWithoutLog } from './without-log.js';

const JOBS_AT_ONCE = 10;

const STILL_RUNNING = problem('logs_unavailable', 'GitHub serves no log for a job that is still running.', {
  hint: "Run Faultline in a job of its own that `needs` the others, or pass the step's saved output as `log-file`.",
});

export interface JobReading {
  job: RunJob;
  /** Empty for a job that someone cancelled. */
  causes: Cause[];
  annotations: readonly JobAnnotation[];
  /** Set when the causes come from it. */
  log?: JobLog | undefined;
  /** Only passages of the log are still held. */
  shortened?: boolean | undefined;
  /** Why the log could not be read, when nothing else explains the failure. */
  unreadable?: Problem | undefined;
  /** Set when only the start of the log was read. */
  partial?: boolean | undefined;
  /** Set when test reports were read for it: the tests that failed, and then passed. */
  retried?: readonly RetriedTest[] | undefined;
}

export interface ReadJobOptions extends DownloadOptions, LookUpOptions {
  projectRules?: Reader | undefined;
  progress?: ((text: string) => void) | undefined;
  /** Asks for nothing else where the log shows the step that failed. */
  sparing?: boolean | undefined;
}

/**
 * Reads a few jobs at a time. It never throws: a job that cannot be read is described from what the API shows. Those
 * that the deadline leaves no time for are left out, though never all.
 */
export async function readJobs(api: RunApi, jobs: readonly RunJob[], options: ReadJobOptions): Promise<JobReading[]> {
  let done = 0;
  const mayAskAgain = () => api.budget.take('job');
  const overtime = overtimeAfter(options.signal);
  const readings = await pLimit(JOBS_AT_ONCE).map(jobs, async (job) => {
    if (job !== jobs[0] && options.signal?.aborted) return [];
    const reading = await readJob(api.within({ use: 'job' }), job, jobs, { ...options, mayAskAgain }, overtime);
    if (!reading) return [];
    done++;
    options.progress?.(`Read ${done} of ${jobs.length} jobs`);
    const kept = jobs.length > FEW_JOBS ? withLessLog(reading, options) : reading;
    return { ...kept, causes: kept.causes.map((cause) => ofJob(cause, job)) };
  });
  return readings.flat();
}

/** Whether the job was cancelled by hand, or for a newer run. */
export function wasStopped({ causes }: JobReading): boolean {
  return causes.length === 0;
}

/** The same reading, with lines that the job also prints when it passes ranked lower. */
export function rereadAgainst(reading: JobReading, baseline: Baseline, projectRules?: Reader): JobReading {
  // What its reports told is not in the log.
  if (reading.retried) return reading;
  // Passages can settle a doubt between rivals, but would miscount what a tool plainly reported.
  if (reading.shortened && reading.causes.every(({ confidence }) => confidence >= SURE)) return reading;
  const causes = reading.log ? diagnose(reading.log, { baseline, projectRules }) : [];
  return causes.length > 0 ? { ...reading, causes: causes.map((each) => ofJob(each, reading.job)) } : reading;
}

async function readJob(
  api: RunApi,
  job: RunJob,
  others: readonly RunJob[],
  options: ReadJobOptions,
  overtime: Overtime,
): Promise<JobReading | undefined> {
  // Most cancelled jobs need no log, so theirs waits for the annotations.
  const isCancelled = job.conclusion === 'cancelled';
  const early = isCancelled ? undefined : tryLog(api, job, { ...options, isAbandoned: overtime.isOver });
  const isPlain = options.sparing && job.conclusion === 'failure' && (await early)?.log?.failedSteps[0]?.exitCode;
  const annotationsOf = async (limited: RunApi) => (isPlain ? [] : limited.annotations(job));
  const fetched = await lookUp(api, 'job', options, annotationsOf).catch((error: unknown) => {
    options.warn(toProblem(error));
    return undefined;
  });
  const annotations = fetched ?? [];

  const verdict = platformVerdict(job, annotations, others);
  if (verdict) {
    const { log, gaps } = (await (early ?? (verdict.wantsLog ? tryLog(api, job, options) : undefined))) ?? {};
    gaps?.forEach(options.warn);
    return { job, annotations, causes: [verdict.diagnose(log)] };
  }
  // GitHub annotates every timeout, so this one was cancelled by hand or for a newer run.
  if (isCancelled && fetched) return { job, annotations, causes: [] };

  const { log, unreadable, gaps = [] } = (await early) ?? {};
  const partial = gaps.length > 0;
  const causes = log ? await overtime.run(() => diagnose(log, options)) : [];
  if (!causes || (partial && !log)) return undefined;
  gaps.forEach(options.warn);
  if (causes.length > 0) return { job, annotations, log, partial, causes };
  return { job, annotations, unreadable, causes: [await diagnoseWithoutLog(job, annotations, options)] };
}

async function tryLog(
  api: RunApi,
  job: RunJob,
  options: DownloadOptions,
): Promise<Pick<JobReading, 'log' | 'unreadable'> & { gaps?: Problem[] }> {
  if (isRunning(job)) return { unreadable: STILL_RUNNING };
  const gaps: Problem[] = [];
  const warn = (gap: Problem) => gaps.push(gap);
  try {
    return { log: await downloadLog(api, job, { ...options, warn }), gaps };
  } catch (error) {
    // A job that ran can be listed with no steps and no runner, so only the missing log shows that it never started.
    const failure = toProblem(error);
    return failure.details?.status === 404 && !hasStarted(job) ? {} : { unreadable: failure };
  }
}

function withLessLog(reading: JobReading, options: RankOptions): JobReading {
  const shortened = reading.log?.failedSteps.some(isLong);
  const causes = released(reading.causes, options);
  return { ...reading, causes, shortened, log: reading.log && causes[0]?.source?.log };
}

function ofJob(cause: Cause, job: RunJob): Cause {
  return { ...cause, jobs: [describeJob(job)] };
}
