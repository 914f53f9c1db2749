// Since when has this branch been red?
import type { RedSpell } from '../model/breakage.js';
import { isConsequence, isTransient, type Cause } from '../model/cause.js';
import { failureId } from '../model/identity.js';
import type { RunRecord } from '../model/run.js';
import { isFailure } from '../sources/run/jobs/job.js';
import type { Past } from './past.js';

/** A run of any other event may test other code than its branch's commit. */
const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
/** Each costs a request. Beyond them, only a run that passed as a whole is looked at. */
const LATEST_RUNS = 4;
/** Each costs a log. */
const EARLIEST_RED_RUNS = 2;

export async function redSpellOf(cause: Cause, run: RunRecord, past: Past): Promise<RedSpell | undefined> {
  const { proof } = cause;
  const name = cause.jobs[0]?.name;
  const isInherited = proof?.kind === 'pre_existing' && proof.base.headBranch !== run.headBranch;
  if (!name || !testsBranch(run) || isInherited || isTransient(cause) || isConsequence(cause)) return undefined;

  const earlier = (await past.earlierRuns()).filter(testsBranch);
  const green = await firstThat(
    [...earlier.slice(0, LATEST_RUNS), ...earlier.slice(LATEST_RUNS).filter(hasPassed).slice(0, 1)],
    async (other) => (await past.jobIn(other, name))?.job.conclusion === 'success',
  );
  if (!green) return undefined;

  const since = earlier.slice(0, earlier.indexOf(green)).filter(({ conclusion }) => isFailure(conclusion));
  const firstRed = await firstThat(since.reverse().slice(0, EARLIEST_RED_RUNS), async (other) => {
    const { job } = (await past.jobIn(other, name)) ?? {};
    if (!job || !isFailure(job.conclusion)) return false;
    // Without its log, the range only stays wider.
    const failures = await past.failuresIn(job).catch(() => undefined);
    const differs = proof?.kind === 'base_fails_otherwise';
    return !differs && failures?.has(failureId(cause.failures[0])) === true;
  });
  return { green, firstRedSha: (firstRed ?? (proof?.kind === 'pre_existing' ? proof.base : run)).headSha };
}

function testsBranch({ event, fromFork }: RunRecord): boolean {
  return !fromFork && BRANCH_EVENTS.includes(event);
}

function hasPassed({ conclusion }: RunRecord): boolean {
  return conclusion === 'success';
}

async function firstThat<T>(items: readonly T[], fits: (item: T) => Promise<boolean>): Promise<T | undefined> {
  for (const item of items) if (await fits(item)) return item;
  return undefined;
}
