// Brings a repository's records up to date, newest runs first, for as long as the requests and the time last.
import pLimit from 'p-limit';
import { groupBy } from '../base/lists.js';
import { nextPasses } from '../history/flakes.js';
import type { Period } from '../history/trends.js';
import type { RunRecord } from '../model/run.js';
import type { HistoryRecord } from '../schema/history.js';
import { problem, toProblem, type Problem } from '../schema/problem.js';
import type { ListRuns, RunFilter } from '../sources/run/past-runs.js';
import type { Ports } from './options.js';
import { isGone, lacksAttempts, lacksComparison, listedRecord, recordRun } from './record-run.js';
import type { PastRun, Recorder } from './record-run.js';

const RUNS_AT_ONCE = 8;
/** After this many runs that could not be read, GitHub is taken to be down. */
const MAX_SETBACKS = 10;
/** Nothing ran. */
const NOT_RUN = [undefined, 'skipped', 'action_required', 'stale'];

export interface SweepOptions extends Pick<Ports, 'redactor' | 'signal' | 'progress'> {
  listRuns: ListRuns;
  filter: RunFilter;
  /** It takes requests to set up, which a sweep with nothing to read can save. */
  recorder: () => Promise<Recorder>;
}

export class Sweep {
  /** The latest reason that a run was not read. */
  setback: Problem | undefined;
  readonly #attempts: Map<number, readonly HistoryRecord[]>;
  readonly #listed = new Map<number, RunRecord>();
  #setbacksLeft = MAX_SETBACKS;

  constructor(
    known: readonly HistoryRecord[],
    private readonly options: SweepOptions,
  ) {
    this.#attempts = new Map(groupBy(known, ({ run_id }) => run_id).map((same) => [same[0].run_id, same]));
  }

  /** What is worth keeping. */
  get records(): HistoryRecord[] {
    return [...this.#attempts.values()].flat();
  }

  /** What the list tells of the runs that are yet to be read. */
  get pending(): HistoryRecord[] {
    const unread = [...this.#listed.values()].filter((run) => lacksAttempts(this.#past(run)));
    return unread.map((run) => ({ ...listedRecord(run, this.options), unread: true }));
  }

  /** Returns whether all the period's runs were at least listed. */
  async cover(period: Period, name: string): Promise<boolean> {
    const { listRuns, filter, progress } = this.options;
    const found = new Map<number, RunRecord>();
    const isListed = await this.#try(async () => {
      for await (const batch of listRuns(period, filter)) {
        for (const run of batch) if (!NOT_RUN.includes(run.conclusion)) found.set(run.runId, this.#note(run));
        progress?.(`Listed ${found.size} runs of ${name}`);
      }
    });

    const passes = nextPasses([...this.#listed.values()]);
    const due = [...found.values()]
      .sort((a, b) => b.createdAt - a.createdAt)
      .map((run) => ({ ...this.#past(run), nextPass: passes.get(run.runId) }))
      .filter((past) => lacksAttempts(past) || lacksComparison(past));
    let done = 0;
    await pLimit(RUNS_AT_ONCE).map(due, async (past) => {
      if (await this.#try(() => this.#read(past))) progress?.(`Read ${++done} of ${due.length} failed runs of ${name}`);
    });
    return isListed;
  }

  #note(run: RunRecord): RunRecord {
    this.#listed.set(run.runId, run);
    if (run.attempt === 1 && run.conclusion === 'success' && !this.#attempts.has(run.runId)) {
      this.#attempts.set(run.runId, [listedRecord(run, this.options)]);
    }
    return run;
  }

  #past(run: RunRecord): PastRun {
    return { run, known: this.#attempts.get(run.runId) ?? [] };
  }

  async #read(past: PastRun): Promise<void> {
    try {
      this.#attempts.set(past.run.runId, await recordRun(past, await this.options.recorder()));
    } catch (error) {
      if (!isGone(toProblem(error))) throw error;
      // It was deleted after it was listed.
      this.#listed.delete(past.run.runId);
    }
  }

  async #try(work: () => Promise<void>): Promise<boolean> {
    if (this.#setbacksLeft <= 0) return false;
    try {
      await work();
      return true;
    } catch (error) {
      const isStopped = this.options.signal?.aborted === true;
      const failure = isStopped ? STOPPED : toProblem(error);
      if (this.#setbacksLeft > 0) this.setback = failure;
      const isFinal = isStopped || failure.code === 'rate_limited' || failure.code === 'permission_denied';
      this.#setbacksLeft = isFinal ? 0 : this.#setbacksLeft - 1;
      return false;
    }
  }
}

const STOPPED = problem('truncated', 'Faultline was stopped, or its time ran out.', {
  hint: 'In a workflow, `timeout-seconds` gives it longer.',
  retryable: true,
});
