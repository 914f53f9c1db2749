import { groupBy } from '../base/lists.js';
import type { RunRecord } from './run.js';

/** How CI stands on a branch, a pull request or a commit. */
export interface Standing {
  of: { branch: string } | { pull: number } | { commit: string };
  /** The latest of each workflow, newest first. */
  runs: readonly RunRecord[];
  /** The commit that the user has checked out, where the runs are the checkout's. */
  local?: { sha: string; isUnpushed: boolean } | undefined;
}

/** Of each workflow, the runs of its newest commit: one for each event, as a push and a pull request may differ. */
export function latestOf(runs: readonly RunRecord[]): RunRecord[] {
  const newestFirst = [...runs].sort((a, b) => b.createdAt - a.createdAt || b.runId - a.runId);
  return groupBy(newestFirst, ({ workflowId }) => workflowId).flatMap((own) => {
    const current = own.filter(({ headSha }) => headSha === own[0].headSha);
    return groupBy(current, ({ event }) => event).map(([latest]) => latest);
  });
}

/** Whether a job of it may have failed. One that ran out of time counts as cancelled. */
export function mayHaveFailed({ conclusion = '' }: RunRecord): boolean {
  return !['success', 'skipped', 'neutral'].includes(conclusion);
}

export function isGoing({ conclusion }: RunRecord): boolean {
  return conclusion === undefined;
}
