// The look-ups into other runs and issues. All are optional: whichever fails, the analysis goes out without it.
import { groupBy, unique } from '../base/lists.js';
import { inOrder } from '../enrich/order.js';
import { isConsequence, type Cause } from '../model/cause.js';
import { fingerprintOf } from '../model/identity.js';
import type { Baseline } from '../model/log.js';
import { isNew } from '../model/proof.js';
import type { RunRecord } from '../model/run.js';
import type { Warn } from '../schema/problem.js';
import type { RunApi } from '../sources/run/api.js';
import type { Attempt } from '../sources/run/jobs/find.js';
import { rereadAgainst, type JobReading } from '../sources/run/jobs/read.js';
import { withRelatedIssues } from './issues.js';
import { withMovesSince } from './moves.js';
import { withProofs } from './origin.js';
import { openPast, type Past, type PastOptions } from './past.js';
import { redSpellOf } from './red-spell.js';
import { tolerating } from './tolerating.js';

export interface HistoryOptions extends PastOptions {
  warn: Warn;
  /** Groups the readings anew, most important first. */
  regroup: (readings: readonly JobReading[]) => Cause[];
  changesSince: (base: RunRecord) => Promise<unknown>;
}

interface Green {
  baseline: Baseline;
  sameCode: boolean;
}

/** Origins, baselines, the last green run, issues: when requests run out, the last are the first to go. */
export async function consultHistory(
  api: RunApi,
  attempt: Attempt,
  readings: readonly JobReading[],
  options: HistoryOptions,
): Promise<Cause[]> {
  const past = openPast(api, attempt, options);
  const optional = tolerating(options.warn);
  const readingsOf = ({ jobs }: Cause) => jobs.flatMap(({ id }) => readings.find(({ job }) => job.id === id) ?? []);
  const prove = async (cause: Cause) => {
    const parts = isConsequence(cause) ? undefined : await optional(withProofs(cause, readingsOf(cause), past));
    // A new failure is set against what changed since the base's run.
    for (const { proof } of parts ?? [])
      if (proof && 'base' in proof && isNew(proof)) await optional(options.changesSince(proof.base));
    return parts ?? [cause];
  };
  const proved = async (from: readonly JobReading[]) => (await Promise.all(options.regroup(from).map(prove))).flat();
  const before = await proved(readings);

  // Only the job that a cause describes is compared, and the other jobs of that cause go along with it.
  const greens = new Map<number, Green>();
  const reread = new Map<JobReading, JobReading>();
  await Promise.all(
    groupBy(
      before.filter((cause) => !isConsequence(cause)),
      ({ jobs }) => jobs[0]?.id,
    ).map(async (causes) => {
      const own = unique(causes.flatMap(readingsOf));
      const [first] = own;
      const green = first?.log && (await optional(findGreen(first, attempt.run, past)));
      if (!green) return;
      greens.set(first.job.id, green);
      const again = (reading: JobReading) => rereadAgainst(reading, green.baseline, options.projectRules);
      if (verdictOf(again(first)) === verdictOf(first)) return;
      for (const reading of own) reread.set(reading, again(reading));
    }),
  );
  const after = reread.size > 0 ? await proved(readings.map((reading) => reread.get(reading) ?? reading)) : before;
  const compared = inOrder(after).map((cause) => {
    const green = greens.get(cause.jobs[0]?.id ?? NaN);
    return green ? withMovesSince(cause, green.baseline, green) : cause;
  });
  const dated = await Promise.all(
    compared.map(async (cause) => ({ ...cause, redSpell: await optional(redSpellOf(cause, attempt.run, past)) })),
  );
  return (await optional(withRelatedIssues(api, dated))) ?? dated;
}

function verdictOf({ causes }: JobReading): string {
  return causes.map(({ failures, confidence }) => `${fingerprintOf(failures)} ${confidence}`).join();
}

async function findGreen({ job }: JobReading, run: RunRecord, past: Past): Promise<Green | undefined> {
  const green = await past.lastGreen(job.name);
  if (!green) return undefined;
  // Two runs of a pull request's head may each have merged it into a different base.
  const builtHead = ({ event }: RunRecord) => !event.startsWith('pull_request');
  const sameCode = green.run === run || (green.run.headSha === run.headSha && builtHead(run) && builtHead(green.run));
  return { baseline: await past.baselineOf(green.job), sameCode };
}
