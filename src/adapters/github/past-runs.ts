import { timestamp } from '../../base/time.js';
import type { ListRuns } from '../../sources/run/past-runs.js';
import type { GitHubClient } from './client.js';
import { ask, type Purpose } from './errors.js';
import { toRun } from './records.js';

const PAGE = 100;
/** A filtered list ends here, whatever its count says. */
const MAX_RESULTS = 1000;
/** Runs do not come evenly, so a part is cut to hold well under that. */
const RESULTS_AIMED_AT = 700;
const SECOND_MS = 1000;

const MISSING: Purpose['missing'] = {
  code: 'run_not_found',
  hint: "Check the names of the repository and the workflow's file. A private repository needs a token with `actions: read` there.",
};

export function githubPastRuns({ octokit }: GitHubClient, where: { owner: string; repo: string }): ListRuns {
  const { actions } = octokit.rest;
  const { owner, repo } = where;

  return async function* listRuns({ from, to }, filter): ReturnType<ListRuns> {
    const { workflow, branch } = filter;
    const purpose = { to: `list the runs of ${workflow ? `${workflow} in ` : ''}${owner}/${repo}`, missing: MISSING };
    const created = `${timestamp(from)}..${timestamp(to)}`;
    const list = (page: number) =>
      ask({ ...purpose, permission: 'actions: read' }, async () => {
        const query = { owner, repo, created, exclude_pull_requests: true, per_page: PAGE, page };
        const narrowed = branch ? { ...query, branch } : query;
        const { data } = await (workflow
          ? actions.listWorkflowRuns({ ...narrowed, workflow_id: workflow })
          : actions.listWorkflowRunsForRepo(narrowed));
        return { total: data.total_count, runs: data.workflow_runs.map((run) => toRun(run, where)) };
      });

    const { total, runs } = await list(1);
    yield runs;
    if (total >= MAX_RESULTS && to - from >= SECOND_MS) {
      const step = Math.ceil((to - from) / Math.ceil(total / RESULTS_AIMED_AT) / SECOND_MS) * SECOND_MS;
      for (let end = to; end >= from; end -= step) {
        yield* listRuns({ from: Math.max(from, end - step + SECOND_MS), to: end }, filter);
      }
      return;
    }
    const length = Math.ceil(Math.min(total, MAX_RESULTS) / (runs.length || PAGE)) - 1;
    const others = await Promise.all(Array.from({ length }, (_, index) => list(index + 2)));
    yield others.flatMap((page) => page.runs);
  };
}
