// The look-ups that lead from a branch or a pull request to its runs.
import type { RunRecord } from '../../model/run.js';
import type { GitHubClient } from './client.js';
import { ask } from './errors.js';
import { toRun } from './records.js';

interface Where {
  owner: string;
  repo: string;
}

/** The newest hundred runs of a branch of that name in any fork, or of a commit. */
export function listRuns(
  { octokit }: GitHubClient,
  { owner, repo }: Where,
  filter: { branch: string } | { head_sha: string },
): Promise<RunRecord[]> {
  const missing = {
    code: 'run_not_found',
    hint: 'Check the name, and that the token can read that repository.',
  } as const;
  return ask({ to: `list the runs of ${owner}/${repo}`, permission: 'actions: read', missing }, async () => {
    const { data } = await octokit.actions.listWorkflowRunsForRepo({ owner, repo, ...filter, per_page: 100 });
    return data.workflow_runs.map((run) => toRun(run, { owner, repo }));
  });
}

export function headOfPull(
  { octokit }: GitHubClient,
  { owner, repo }: Where,
  number: number,
): Promise<{ sha: string; ref: string }> {
  const missing = {
    code: 'run_not_found',
    hint: 'Check the URL, and that the token can read that repository.',
  } as const;
  const purpose = { to: `read pull request ${number} of ${owner}/${repo}`, permission: 'pull-requests: read', missing };
  return ask(purpose, async () => (await octokit.pulls.get({ owner, repo, pull_number: number })).data.head);
}

/** The repository that this one is a fork of. */
export function parentOf({ octokit }: GitHubClient, { owner, repo }: Where): Promise<Where | undefined> {
  return ask({ to: `read ${owner}/${repo}`, permission: 'contents: read' }, async () => {
    const { parent } = (await octokit.repos.get({ owner, repo })).data;
    return parent && { owner: parent.owner.login, repo: parent.name };
  });
}
