// What the workflow tells of a job that its log does not: that it was allowed to fail, or is only a gate.
import { group } from '../enrich/group.js';
import { isConsequence, type Cause } from '../model/cause.js';
import type { Repository } from '../model/repository.js';
import type { RunRecord } from '../model/run.js';
import { toCandidate } from '../rank/scan.js';
import { wasStopped, type JobReading } from '../sources/run/jobs/read.js';
import type { RoleOf } from '../sources/run/workflow/roles.js';

/** A line of a script that can do nothing but print, and give up. */
const ONLY_EXITS = /^\s*(?:#.*|echo [^;&|$`]*(?:(?:;|&&) ?exit \d+)?|exit \d+|false)?$/;

const GATE = {
  subtype: 'upstream_job_failed',
  strength: 'verdict',
  cause: 'This job only repeats the results of the jobs that it needs.',
  fix: 'Fix the job that failed; this one then passes by itself.',
} as const;

/** The run's conclusion often tells the roles, and otherwise the workflow. */
export async function findRoles(
  run: RunRecord,
  readings: readonly JobReading[],
  repository: Repository,
): Promise<RoleOf | undefined> {
  if (run.conclusion === 'success') return () => ({ allowedToFail: true });
  if (run.conclusion === 'failure' && readings.length === 1) return undefined;
  try {
    const workflow = await repository.read(run.workflowPath);
    return workflow ? (await import('../sources/run/workflow/roles.js')).rolesIn(workflow) : undefined;
  } catch {
    // Every job then counts as required, and as failing by itself.
    return undefined;
  }
}

/** Groups the jobs' causes. */
export function causesOf(readings: readonly JobReading[], roleOf: RoleOf = () => ({})): Cause[] {
  const causes = readings.flatMap(({ job, causes }) => causes.map((cause) => inRole(cause, roleOf(job.name))));
  // In a run that someone cancelled, the gates fail too, with nothing to pass on.
  return readings.some(wasStopped) && causes.every(isConsequence) ? [] : group(causes);
}

function inRole(cause: Cause, { allowedToFail, readsOtherResults }: ReturnType<RoleOf>): Cause {
  const [first] = cause.failures;
  const { script } = first.seen.step;
  // Such a gate decides in an `if`, of which its log shows nothing.
  const isGate = readsOtherResults && script.length > 0 && script.every((line) => ONLY_EXITS.test(line));
  return {
    ...cause,
    failures: isGate
      ? [toCandidate({ ...GATE, evidence: first.evidence }, first.seen, { tool: first.tool })]
      : cause.failures,
    jobs: cause.jobs.map((job) => (allowedToFail ? { ...job, allowed_to_fail: true } : job)),
  };
}
