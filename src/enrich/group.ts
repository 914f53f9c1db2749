import type { Diagnosis } from '../model/cause.js';
import { code, listOf, plural } from '../base/prose.js';
import type { Job } from '../schema/analysis.js';
import { amend, jobsOf, withFactors } from './amend.js';
import { fingerprint } from '../model/identity.js';
import { legOf } from './legs.js';
import { splitSharedTests } from './split.js';

/**
 * One diagnosis for each cause, with its fingerprint and all its jobs. The first job is the one whose log the
 * diagnosis describes, and jobs that only failed in its wake come last.
 */
export function group(diagnoses: readonly Diagnosis[]): Diagnosis[] {
  const causes = mergeEqual(splitSharedTests(diagnoses.filter((diagnosis) => !isConsequence(diagnosis))));
  const followers = new Map(causes.map((cause) => [cause, Array<Diagnosis>()]));
  const unexplained: Diagnosis[] = [];
  for (const consequence of diagnoses.filter(isConsequence)) {
    const trigger = triggerOf(consequence, causes);
    (trigger ? followers.get(trigger) : unexplained)?.push(consequence);
  }
  return [...[...followers].map(([cause, folded]) => fold(cause, folded)), ...mergeEqual(unexplained)];
}

/** Whether a job only repeated other jobs' results, or was stopped from outside. */
export function isConsequence({ analysis }: Diagnosis): boolean {
  return analysis.subtype === 'upstream_job_failed' || analysis.subtype === 'cancelled';
}

function mergeEqual(diagnoses: readonly Diagnosis[]): Diagnosis[] {
  const equals = new Map<string, [Diagnosis, ...Diagnosis[]]>();
  for (const diagnosis of diagnoses) {
    const key = fingerprint(diagnosis);
    const known = equals.get(key);
    if (known) known.push(diagnosis);
    else equals.set(key, [diagnosis]);
  }
  return [...equals].map(([key, members]) => {
    const lead = members.reduce((best, next) => (next.analysis.confidence > best.analysis.confidence ? next : best));
    const jobs = distinct([lead, ...members].flatMap(jobsOf));
    return amend(lead, {}, { fingerprint: key, ...(jobs.length > 0 ? { jobs } : {}) });
  });
}

function triggerOf(consequence: Diagnosis, causes: readonly Diagnosis[]): Diagnosis | undefined {
  const blocking = (cause: Diagnosis) => jobsOf(cause).filter((job) => !job.allowed_to_fail);
  if (consequence.analysis.subtype === 'cancelled') {
    // Fail-fast reaches only the legs of the same matrix.
    const matrices = jobsOf(consequence).map(({ name }) => legOf(name).matrix);
    return causes.find((cause) => blocking(cause).some(({ name }) => matrices.includes(legOf(name).matrix)));
  }
  const candidates = causes.filter((cause) => jobsOf(cause).length === 0 || blocking(cause).length > 0);
  const said = consequence.analysis.evidence.join('\n');
  const isNamed = (cause: Diagnosis) => blocking(cause).some(({ name }) => said.includes(legOf(name).matrix));
  return candidates.find(isNamed) ?? candidates[0];
}

function fold(cause: Diagnosis, consequences: readonly Diagnosis[]): Diagnosis {
  const own = new Set(jobsOf(cause).map(keyOf));
  const jobsWith = (subtype: string) =>
    distinct(consequences.filter(({ analysis }) => analysis.subtype === subtype).flatMap(jobsOf)).filter(
      (job) => !own.has(keyOf(job)),
    );
  const legs = jobsWith('cancelled');
  const gates = jobsWith('upstream_job_failed');
  if (legs.length + gates.length === 0) return cause;

  return withFactors(amend(cause, {}, { jobs: [...jobsOf(cause), ...legs, ...gates] }), [
    legs.length > 0 ? `Fail-fast then cancelled ${plural(legs.length, 'other leg')} of the matrix.` : undefined,
    gates.length > 0 ? `${listOf(gates.map(({ name }) => code(name)))} only passed this failure on.` : undefined,
  ]);
}

function distinct(jobs: readonly Job[]): Job[] {
  return [...new Map(jobs.map((job) => [keyOf(job), job])).values()];
}

function keyOf({ id, name }: Job): number | string {
  return id ?? name;
}
