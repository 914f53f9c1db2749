import type { RunApi } from './api.js';
import type { PullRequest, RunRecord } from '../../model/run.js';

const QUEUE_BRANCH = /^(?:refs\/heads\/)?gh-readonly-queue\/(.{1,255})\/pr-(\d{1,10})-[a-f\d]+$/;

/** A merge queue names its pull request only in its branch. */
export function queuedPullRequest(branch: string, headSha: string): PullRequest | undefined {
  const [, baseBranch, number] = QUEUE_BRANCH.exec(branch) ?? [];
  return baseBranch ? { number: Number(number), headSha, baseBranch, queued: true } : undefined;
}

/** A fork's run does not name its pull request, so that one is looked up. */
export async function pullRequestOf(api: RunApi, run: RunRecord): Promise<PullRequest | undefined> {
  const isUnnamed = !run.pullRequest && run.event.startsWith('pull_request') && run.headRepository !== '';
  return isUnnamed ? api.findPullRequest(run) : run.pullRequest;
}
