// "Was it my change?" It is asked of each failure, so that an old one hides no new one beside it.
import { groupBy, unique } from '../base/lists.js';
import type { Candidate } from '../model/candidate.js';
import { canFlake, isTransient, type Cause } from '../model/cause.js';
import type { Change } from '../model/change.js';
import { failureId, fingerprintOf, mannerOf } from '../model/identity.js';
import { affectedFilesOf, placementOf } from '../model/placement.js';
import type { Proof } from '../model/proof.js';
import type { RunRecord } from '../model/run.js';
import { isFailure } from '../sources/run/jobs/job.js';
import type { JobReading } from '../sources/run/jobs/read.js';
import { movesBetween } from './moves.js';
import type { Past, PastJob } from './past.js';

/** The cause with its proof, or its parts where other runs prove different things of its failures. */
export async function withProofs(cause: Cause, readings: readonly JobReading[], past: Past): Promise<Cause[]> {
  const passed = await passedUnchanged(cause, readings, past);
  if (passed) return [{ ...cause, proof: { kind: 'flaky', passed: passed.job } }];

  const onBase = await Promise.all(readings.map(({ job }) => past.onBase(job.name)));
  const failed = onBase.find((other) => isFailure(other?.job.conclusion));
  if (!failed) {
    const base = onBase.find((other) => other?.job.conclusion === 'success')?.run;
    return [{ ...cause, proof: base && { kind: 'base_passes', base } }];
  }

  const known = await past.failuresIn(failed.job);
  const allKnown = [...known.values()].flat();
  const proofOf = (failure: Candidate) => against(failure, known.get(failureId(failure)), allKnown, failed.run);
  const parts = groupBy(cause.failures, (failure) => proofOf(failure)?.kind);
  return parts.map((failures, at) => ({
    ...cause,
    failures,
    proof: proofOf(failures[0]),
    ...(parts.length > 1 && { fingerprint: fingerprintOf(failures) }),
    ...(at > 0 && { unlisted: 0, notes: [] }),
  }));
}

function against(
  failure: Candidate,
  namesakes: readonly Candidate[] | undefined,
  allKnown: readonly Candidate[],
  base: RunRecord,
): Proof | undefined {
  if (!namesakes) {
    // Its absence proves something only where the same check ran, and all that it found was read.
    const peers = allKnown.filter((other) => other.tool === failure.tool && !other.test === !failure.test);
    const isWhole = peers.length > 0 && peers.every(({ sampled, unlisted }) => !sampled && !unlisted);
    return isWhole ? { kind: 'base_fails_elsewhere', base } : undefined;
  }
  const manner = mannerOf(failure);
  if (!failure.test || namesakes.some((other) => mannerOf(other) === manner)) return { kind: 'pre_existing', base };
  const was = namesakes[0]?.comparison?.actual;
  return { kind: 'base_fails_otherwise', base, was: was === failure.comparison?.actual ? undefined : was };
}

/** Calling a real break flaky is the worst mistake here, so every job must have passed, and on the same versions. */
async function passedUnchanged(
  cause: Cause,
  readings: readonly JobReading[],
  past: Past,
): Promise<PastJob | undefined> {
  const facts = readings[0]?.log?.facts;
  if (!facts || !canFlake(cause) || readings[0]?.partial) return undefined;

  const passes = await Promise.all(readings.map(({ job }) => past.passedInOtherAttempt(job.name)));
  const [passed] = passes;
  if (!passed || passes.includes(undefined)) return undefined;
  const baseline = await past.baselineOf(passed.job);
  return movesBetween(baseline.facts, facts).length === 0 ? passed : undefined;
}

/** Completes the proof of a new failure. It comes after the fix, which finds the files that a failure points at. */
export function withTouchedFiles(cause: Cause, change: Change | undefined): Cause {
  const { proof } = cause;
  if (!proof || proof.kind === 'flaky' || proof.kind === 'pre_existing' || isTransient(cause)) return cause;
  if (!change) return { ...cause, proof: undefined };
  const changed = new Set(change.files.map(({ path }) => path));
  // A cause with no place of its own is shown at its step in the workflow, which does not put the workflow at fault.
  const places = placementOf(cause)
    .locations.map(({ file }) => file)
    .filter((file) => !file.startsWith('.github/workflows/'));
  const touched = unique([...affectedFilesOf(cause), ...places]).filter((file) => changed.has(file));
  return { ...cause, proof: { ...proof, touched } };
}
