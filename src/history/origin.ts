// "Was it my change?"
import type { Diagnosis } from '../model/cause.js';
import { code, listOf } from '../base/prose.js';
import { unique } from '../base/lists.js';
import type { Analysis } from '../schema/analysis.js';
import { amend } from '../enrich/amend.js';
import type { Cause } from '../enrich/run-causes.js';
import { movesBetween } from './moves.js';
import { identitiesOf } from '../model/identity.js';
import { isFailure } from '../sources/run/jobs/job.js';
import type { Changes, RunRecord } from '../model/run.js';
import type { Past, PastJob } from './past.js';

/** What other runs prove about a cause. */
export type Proof =
  | { kind: 'flaky'; passed: PastJob }
  | { kind: 'pre_existing'; failed: PastJob }
  | { kind: 'base_passes'; base: RunRecord; changes: Changes };

/** Anything else that passes in one attempt and fails in another had something changed: a secret, a label, a registry. */
const CAN_FLAKE = new Set([
  'assertion',
  'snapshot',
  'test_error',
  'test_timeout',
  'uncaught_exception',
  'crash',
  'out_of_memory',
  'job_timeout',
  'unrecognized',
  'no_output',
]);

export async function findProof(
  cause: Cause,
  past: Past,
  changesSince: (base: RunRecord) => Promise<Changes>,
): Promise<Proof | undefined> {
  const passed = await passedUnchanged(cause, past);
  if (passed) return { kind: 'flaky', passed };

  const onBase = await Promise.all(cause.readings.map(({ job }) => past.onBase(job.name)));
  const failed = onBase.find((other) => isFailure(other?.job.conclusion));
  if (failed) {
    const known = await past.failuresIn(failed.job);
    const isSame = identitiesOf(cause.diagnosis).every((identity) => known.includes(identity));
    return isSame ? { kind: 'pre_existing', failed } : undefined;
  }
  const base = onBase.find((other) => other?.job.conclusion === 'success')?.run;
  return base && { kind: 'base_passes', base, changes: await changesSince(base) };
}

/** Calling a real break flaky is the worst mistake here, so every job must have passed, and on the same versions. */
async function passedUnchanged({ diagnosis, readings }: Cause, past: Past): Promise<PastJob | undefined> {
  const { subtype, failure_type, metadata } = diagnosis.analysis;
  const facts = readings[0]?.log?.facts;
  const canFlake = CAN_FLAKE.has(subtype ?? '') || failure_type === 'network_timeout' || metadata?.transient === true;
  if (!facts || !canFlake || readings[0]?.partial) return undefined;

  const passes = await Promise.all(readings.map(({ job }) => past.passedInOtherAttempt(job.name)));
  const [passed] = passes;
  if (!passed || passes.includes(undefined)) return undefined;
  const baseline = await past.baselineOf(passed.job);
  return movesBetween(baseline.facts, facts).length === 0 ? passed : undefined;
}

/** Sets the origin. It comes after the fix, which is what finds the files that a failure points at. */
export function withOrigin(diagnosis: Diagnosis, proof: Proof | undefined): Diagnosis {
  if (!proof) return diagnosis;
  if (proof.kind === 'flaky') {
    const { job } = proof.passed;
    const reason = `The same job passed in attempt ${job.attempt} of this run, and no image or package moved.`;
    const tags = unique([...(diagnosis.analysis.tags ?? []), 'flaky']);
    return amend(diagnosis, { tags }, { origin: 'flaky', origin_reason: reason, origin_url: job.url, transient: true });
  }
  if (proof.kind === 'pre_existing') {
    const { run } = proof.failed;
    const reason = `${code(run.headBranch)} already failed the same way, at commit ${run.headSha.slice(0, 7)}.`;
    return amend(diagnosis, {}, { origin: 'pre_existing', origin_reason: reason, origin_url: run.url });
  }

  const { base, changes } = proof;
  const touched = changedFilesIn(diagnosis.analysis, changes).map((file) => code(file));
  const passes = `The job passed on ${code(base.headBranch)} at commit ${base.headSha.slice(0, 7)}`;
  return amend(
    diagnosis,
    {},
    touched.length > 0
      ? {
          origin: 'this_change',
          origin_reason: `${passes}, and this change touches ${listOf(touched)}.`,
          origin_url: base.url,
        }
      : {
          origin: 'unknown',
          origin_reason: `${passes}, but the failure points at no changed file.`,
          origin_url: base.url,
        },
  );
}

function changedFilesIn({ affected_files, metadata }: Analysis, changes: Changes): string[] {
  if (metadata?.transient) return [];
  // A cause with no place of its own is shown at its step in the workflow, which does not put the workflow at fault.
  const places = (metadata?.locations ?? [])
    .map(({ file }) => file)
    .filter((file) => !file.startsWith('.github/workflows/'));
  return unique([...affected_files, ...places]).filter((file) => changes.has(file));
}
