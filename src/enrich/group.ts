import { groupBy, linkedBy, type NonEmpty } from '../base/lists.js';
import { isConsequence, withNote, type Cause } from '../model/cause.js';
import { fingerprintOf, occurrenceOf, signatureOf } from '../model/identity.js';
import { legOf } from '../model/legs.js';
import type { Job } from '../schema/analysis.js';

/** One cause for each thing that went wrong, with its fingerprint and all its jobs, and a note of those that failed in its wake. */
export function group(ofJobs: readonly Cause[]): Cause[] {
  const causes = mergeEqual(ofJobs.filter((cause) => !isConsequence(cause)));
  const followers = new Map(causes.map((cause) => [cause, Array<Cause>()]));
  const unexplained: Cause[] = [];
  for (const consequence of ofJobs.filter(isConsequence)) {
    const trigger = triggerOf(consequence, causes);
    (trigger ? followers.get(trigger) : unexplained)?.push(consequence);
  }
  return [...[...followers].map(([cause, folded]) => fold(cause, folded)), ...mergeEqual(unexplained)];
}

/** Several causes as one, told as the first of them is. It has each of their failures and jobs once. */
export function merged([lead, ...others]: NonEmpty<Cause>): Cause {
  const all = [lead, ...others];
  const [, ...rest] = groupBy(
    all.flatMap(({ failures }) => failures),
    occurrenceOf,
  ).map(([failure]) => failure);
  // Jobs that ran the same tests each count the same ones.
  const unlisted = Math.max(...all.map((cause) => cause.unlisted));
  return { ...lead, failures: [lead.failures[0], ...rest], unlisted, jobs: distinct(all.flatMap(({ jobs }) => jobs)) };
}

/** Causes that share a failure are one too, so that no failure is reported twice. */
function mergeEqual(causes: readonly Cause[]): Cause[] {
  const printed = causes.map((cause) => ({ ...cause, fingerprint: fingerprintOf(cause.failures) }));
  // What one step's reading has set apart stays apart, as when a project's rule explains one of two like failures.
  const keysOf = ({ fingerprint, failures }: (typeof printed)[number]) =>
    [fingerprint, ...failures.map(signatureOf)].map((key) => `${key} ${String(failures[0].ruled)}`);
  return (causes.length > 1 ? linkedBy(printed, keysOf) : printed.map((cause) => [cause] as const)).map((equals) => {
    const lead = equals.reduce((best, next) => (next.confidence > best.confidence ? next : best));
    return equals.length > 1 ? merged([lead, ...equals.filter((cause) => cause !== lead)]) : lead;
  });
}

function triggerOf(consequence: Cause, causes: readonly Cause[]): Cause | undefined {
  const [{ subtype, evidence }] = consequence.failures;
  const blocking = ({ jobs }: Cause) => jobs.filter((job) => !job.allowed_to_fail);
  if (subtype === 'cancelled') {
    // Fail-fast reaches only the legs of the same matrix.
    const matrices = consequence.jobs.map(({ name }) => legOf(name).matrix);
    return causes.find((cause) => blocking(cause).some(({ name }) => matrices.includes(legOf(name).matrix)));
  }
  const candidates = causes.filter((cause) => cause.jobs.length === 0 || blocking(cause).length > 0);
  const said = evidence.map(({ text }) => text).join('\n');
  const isNamed = (cause: Cause) => blocking(cause).some(({ name }) => said.includes(legOf(name).matrix));
  return candidates.find(isNamed) ?? candidates[0];
}

function fold(cause: Cause, consequences: readonly Cause[]): Cause {
  const own = new Set(cause.jobs.map(keyOf));
  const noteOf = (kind: 'fail_fast' | 'gates', subtype: string) => {
    const theirs = consequences.flatMap(({ failures, jobs }) => (failures[0].subtype === subtype ? jobs : []));
    const jobs = distinct(theirs).filter((job) => !own.has(keyOf(job)));
    return jobs.length > 0 ? { kind, jobs } : undefined;
  };
  return withNote(withNote(cause, noteOf('fail_fast', 'cancelled')), noteOf('gates', 'upstream_job_failed'));
}

function distinct(jobs: readonly Job[]): Job[] {
  return groupBy(jobs, keyOf).map(([job]) => job);
}

function keyOf({ id, name }: Job): number | string {
  return id ?? name;
}
