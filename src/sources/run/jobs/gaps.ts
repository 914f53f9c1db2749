// Telling the user what could not be read.
import { code, listOf, plural } from '../../../base/prose.js';
import type { Run, RunJob } from '../../../model/run.js';
import { FaultlineError, problem, type Problem } from '../../../schema/problem.js';
import { isRunning } from './job.js';
import type { JobReading } from './read.js';
import { tellingErrors } from './without-log.js';

/** Throws when no log could be read and nothing else explains any job: a report would then only repeat GitHub's page. */
export function assertAnyRead(readings: readonly JobReading[]): void {
  const failed = readings.filter(({ causes }) => causes.length > 0);
  const isBlank = ({ job, unreadable, annotations }: JobReading) =>
    unreadable !== undefined && !isRunning(job) && tellingErrors(annotations).length === 0;
  const first = failed[0]?.unreadable;
  if (first && failed.every(isBlank)) {
    throw new FaultlineError(first.code, first.message, { ...first, details: first.details ?? {} });
  }
}

/** One warning for each reason that logs were unreadable, and one for the jobs past the cap. */
export function gapsIn(readings: readonly JobReading[], unread: readonly RunJob[]): Problem[] {
  const byReason = new Map<string, { reason: Problem; jobs: RunJob[] }>();
  for (const { job, unreadable } of readings) {
    if (!unreadable) continue;
    const known = byReason.get(unreadable.hint) ?? { reason: unreadable, jobs: [] };
    known.jobs.push(job);
    byReason.set(unreadable.hint, known);
  }
  const unreadable = [...byReason.values()].map(({ reason, jobs }) => ({
    ...reason,
    message: `The log of ${namesOf(jobs)} could not be read. ${reason.message}`,
  }));
  if (unread.length === 0) return unreadable;
  const message = `${plural(unread.length, 'job')} past the cap went unread: ${namesOf(unread)}.`;
  const hint = 'Raise `max-jobs`, or choose jobs with `jobs`.';
  return [...unreadable, problem('truncated', message, { hint, details: { jobs: unread.map(({ name }) => name) } })];
}

export function noTimeFor(jobs: readonly RunJob[]): Problem {
  return problem('truncated', `Time ran out, so ${plural(jobs.length, 'job')} went unread: ${namesOf(jobs)}.`, {
    hint: 'Raise `timeout-seconds`, or choose jobs with `jobs`.',
    details: { jobs: jobs.map(({ name }) => name) },
  });
}

export function stillUnfinished(jobs: readonly RunJob[]): FaultlineError {
  return new FaultlineError(
    'logs_unavailable',
    `GitHub lists ${namesOf(jobs)} as unfinished, and so may yet show a failure.`,
    {
      hint: 'Analyse the run again when it has ended. As a job of it, Faultline should `need` all the others, or leave them out with `jobs`.',
      retryable: true,
    },
  );
}

export function stillGoing({ runId }: Run): Problem {
  return problem('logs_unavailable', `Run ${runId} is still going, so one of its jobs may yet fail.`, {
    hint: 'Analyse it again when it has ended.',
    retryable: true,
  });
}

export function noJobSelected(jobs: readonly RunJob[]): Problem {
  return problem('invalid_input', "`jobs` matches none of the run's jobs, so none was analysed.", {
    hint: `It takes names as the run's page shows them: ${namesOf(jobs)}.`,
  });
}

function namesOf(jobs: readonly RunJob[]): string {
  return listOf(jobs.map(({ name }) => code(name)));
}
