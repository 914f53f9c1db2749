// The causes of a run, seen against all of its jobs.
import type { Diagnosis } from '../model/cause.js';
import type { Analysis } from '../schema/analysis.js';
import { amend, jobsOf, withFactors } from './amend.js';
import { group, isConsequence } from './group.js';
import { hasStarted, isRunning } from '../sources/run/jobs/job.js';
import type { JobReading } from '../sources/run/jobs/read.js';
import { whatSetsApart } from './legs.js';
import type { RunJob } from '../model/run.js';

export interface Cause {
  diagnosis: Diagnosis;
  /** The jobs that show the cause themselves, unlike gates and cancelled legs. The diagnosis describes the first. */
  readings: JobReading[];
}

/** What the API does not show of a job, by the job's name. */
export type RoleOf = (jobName: string) => { allowedToFail?: boolean; readsOtherResults?: boolean };

/** A line of a script that can do nothing but print, and give up. */
const ONLY_EXITS = /^\s*(?:#.*|echo [^;&|$`]*(?:(?:;|&&) ?exit \d+)?|exit \d+|false)?$/;

/** Groups the jobs' diagnoses. */
export function causesOf(readings: readonly JobReading[], roleOf: RoleOf = () => ({})): Cause[] {
  const diagnoses = readings.flatMap(({ job, diagnoses }) => diagnoses.map((each) => inRole(each, roleOf(job.name))));
  // In a run that someone cancelled, the gates fail too, with nothing to pass on.
  if (readings.some(wasStopped) && diagnoses.every(isConsequence)) return [];

  const failedAlone = new Set(
    diagnoses.flatMap((each) => (isConsequence(each) ? [] : jobsOf(each).map(({ id }) => id))),
  );
  return group(diagnoses).map((diagnosis) => ({
    diagnosis,
    readings: jobsOf(diagnosis)
      .filter(({ id }) => failedAlone.has(id) || isConsequence(diagnosis))
      .flatMap(({ id }) => readings.find(({ job }) => job.id === id) ?? []),
  }));
}

function inRole(diagnosis: Diagnosis, { allowedToFail, readsOtherResults }: ReturnType<RoleOf>): Diagnosis {
  const script = diagnosis.source?.step.script ?? [];
  // Such a gate decides in an `if`, of which its log shows nothing.
  const isGate = readsOtherResults && script.length > 0 && script.every((line) => ONLY_EXITS.test(line));
  const fix = 'Fix the job that failed; this one then passes by itself.';
  const gate: Partial<Analysis> = {
    failure_type: 'unknown_error',
    subtype: 'upstream_job_failed',
    root_cause: 'This job only repeats the results of the jobs that it needs.',
    fix_summary: fix,
    fix_steps: [{ action: 'verify', file: '', change: fix }],
  };
  const jobs = jobsOf(diagnosis).map((job) => (allowedToFail ? { ...job, allowed_to_fail: true } : job));
  return amend(diagnosis, isGate ? gate : {}, { jobs });
}

/** Whether the job was cancelled by hand, or for a newer run. */
export function wasStopped({ diagnoses }: JobReading): boolean {
  return diagnoses.length === 0;
}

/** Says what the failed legs of a matrix have that those which passed do not. */
export function withLegs({ diagnosis, readings }: Cause, jobs: readonly RunJob[]): Diagnosis {
  const passed = jobs.filter(({ conclusion }) => conclusion === 'success').map(({ name }) => name);
  const failed = readings.map(({ job }) => job.name);
  // Which leg meets a passing fault is chance.
  if (diagnosis.analysis.metadata?.transient) return diagnosis;
  return withFactors(diagnosis, [whatSetsApart(failed, passed, diagnosis.source?.log.facts)]);
}

/** Whether a High cause left no job standing. On the default branch, that makes it Critical. */
export function failsEveryJob(diagnosis: Diagnosis, jobs: readonly RunJob[]): boolean {
  const failed = new Set(jobsOf(diagnosis).flatMap(({ id, allowed_to_fail }) => (allowed_to_fail ? [] : id)));
  const others = jobs.filter(({ id, conclusion }) => !failed.has(id) && conclusion !== 'skipped');
  // The one job that is still running is Faultline's own.
  const isOnlyFaultline = others.length === 1 && others.every((job) => isRunning(job) && hasStarted(job));
  return diagnosis.analysis.severity === 'High' && failed.size > 0 && (others.length === 0 || isOnlyFaultline);
}
