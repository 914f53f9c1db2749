// Proof that a recorded failure was flaky: its jobs then passed, on the same code and the same versions.
import { groupBy } from '../base/lists.js';
import { DAY_MS } from '../base/time.js';
import { digest } from '../model/identity.js';
import type { JobFacts } from '../model/log.js';
import type { RunJob, RunRecord } from '../model/run.js';
import type { CauseRecord, HistoryRecord, JobRecord } from '../schema/history.js';

/** These build the commit that they name. Two runs of a pull request may each have merged it into another base. */
const BUILDS_ITS_COMMIT = ['push', 'merge_group', 'schedule', 'workflow_dispatch'];
/** The next night's run counts. What fails for days and then passes was mended from outside. */
const MAX_GAP_MS = 1.5 * DAY_MS;

/** For each run, the next run of the same workflow and commit that passed. */
export function nextPasses(runs: readonly RunRecord[]): Map<number, RunRecord> {
  const comparable = runs.filter(({ event, fromFork }) => !fromFork && BUILDS_ITS_COMMIT.includes(event));
  const passes = new Map<number, RunRecord>();
  for (const same of groupBy(comparable, ({ workflowId, headSha }) => `${workflowId} ${headSha}`)) {
    let next: RunRecord | undefined;
    for (const run of same.toSorted((a, b) => b.createdAt - a.createdAt || b.runId - a.runId)) {
      if (next && next.createdAt - run.createdAt <= MAX_GAP_MS) passes.set(run.runId, next);
      if (run.conclusion === 'success') next = run;
    }
  }
  return passes;
}

export function awaitsProof({ causes = [] }: HistoryRecord): boolean {
  return causes.some(({ can_flake, flaky }) => can_flake && !flaky);
}

/** Marks the causes that `later` jobs, which ran the same commit, prove flaky. `factsOf` reads a passing log, if it is left. */
export async function withFlakes(
  record: HistoryRecord,
  later: readonly RunJob[],
  factsOf: (job: RunJob) => Promise<JobFacts | undefined>,
): Promise<HistoryRecord> {
  async function isFlaky({ jobs, can_flake }: CauseRecord): Promise<boolean> {
    const pairs = jobs.flatMap((failed) => passOf(failed, later).map((passed) => ({ failed, passed })));
    if (!can_flake || pairs.length < jobs.length) return false;
    for (const { failed, passed } of pairs) {
      const facts = failed.versions && (await factsOf(passed));
      if (facts && hasMoved(failed, facts)) return false;
    }
    return true;
  }
  if (!record.causes) return record;
  const causes = record.causes.map(async (cause) => ({ ...cause, flaky: cause.flaky || (await isFlaky(cause)) }));
  return { ...record, causes: await Promise.all(causes) };
}

/** The first pass of the job. One that skipped the step proves nothing, nor does one of two that share a name. */
function passOf({ name, step }: JobRecord, later: readonly RunJob[]): RunJob[] {
  const namesakes = later.filter((job) => job.name === name);
  return groupBy(namesakes, ({ attempt }) => attempt)
    .flatMap(([job, twin]) => (twin || job.conclusion !== 'success' ? [] : job))
    .filter(({ steps }) => !steps.some((each) => each.name === step && each.conclusion !== 'success'))
    .slice(0, 1);
}

/** For each kind of version, how many the job named and their digest. Nothing when it named none. */
export function versionsOf(facts: JobFacts): string[] | undefined {
  const kinds = kindsOf(facts);
  return kinds.flat().length > 0 ? kinds.map(summaryOf) : undefined;
}

/** A job that passes goes on to name more, so only as many count as the failed one got to. With a warm cache it names fewer. */
function hasMoved({ versions = [] }: JobRecord, passed: JobFacts): boolean {
  return kindsOf(passed).some((names, kind) => {
    const before = versions[kind] ?? '0';
    const count = Number.parseInt(before);
    return names.length >= count && summaryOf(names.slice(0, count)) !== before;
  });
}

function kindsOf({ runtimes, packages, actions, image }: JobFacts): string[][] {
  const named = [runtimes, packages, actions].map((versions) => [...versions].map((entry) => entry.join(' ')));
  return [...named, image ? [`${image.name} ${image.version}`] : []];
}

function summaryOf(names: readonly string[]): string {
  return names.length === 0 ? '0' : `${names.length}:${digest(names.toSorted().join()).slice(0, 8)}`;
}
