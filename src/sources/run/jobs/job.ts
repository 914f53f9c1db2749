// What can be told about a job from the API's description of it.
import type { Job } from '../../../schema/analysis.js';
import type { JobStep, RunJob } from '../../../model/run.js';

/** The path that GitHub gives to an annotation about no file. */
export const NO_FILE = '.github';

/** Whether a run's, job's or step's conclusion is a failure. A job that timed out concludes `cancelled` instead. */
export function isFailure(conclusion: string | undefined): boolean {
  return conclusion === 'failure' || conclusion === 'timed_out' || conclusion === 'startup_failure';
}

export function isRunning(job: RunJob): boolean {
  return job.conclusion === undefined;
}

export function hasStarted(job: RunJob): boolean {
  return job.steps.length > 0 || job.runnerName !== '';
}

export function durationOf({ startedAt, completedAt }: RunJob): number {
  return startedAt === undefined || completedAt === undefined ? 0 : Math.max(0, completedAt - startedAt);
}

/** The step that failed, or else the one that was cut short. */
export function failedStep(job: RunJob): JobStep | undefined {
  return (
    job.steps.find(({ conclusion }) => isFailure(conclusion)) ??
    // The unfinished step of a running job may be Faultline itself.
    job.steps.find(({ conclusion }) => conclusion === 'cancelled' || (conclusion === undefined && !isRunning(job)))
  );
}

/** The job as `metadata.jobs` lists it. */
export function describeJob(job: RunJob): Job {
  const step = failedStep(job);
  const url = step && job.url ? `${job.url}#step:${step.number}:1` : job.url;
  return { id: job.id, name: job.name, step: step?.name, url: url || undefined };
}
