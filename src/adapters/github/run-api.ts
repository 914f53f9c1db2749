import type { Limits, RunApi } from '../../sources/run/api.js';
import { githubArtifacts } from './artifacts.js';
import type { GitHubClient } from './client.js';
import { githubCommits } from './commits.js';
import { download } from './download.js';
import { ask, askIfExists, type Purpose } from './errors.js';
import { listJobs } from './jobs.js';
import { choosePullRequest, repositoryName, toAnnotation, toChangedFile, toRun } from './records.js';
import { githubRepository } from './repository.js';

const PAGE = 100;
const MAX_FILE_PAGES = 30;
/** A comparison lists no more files than this. */
const MAX_COMPARED_FILES = 300;
const RECENT_RUNS = 30;

const ACTIONS = 'actions: read';
const CONTENTS = 'contents: read';
const PULLS = 'pull-requests: read';

const NO_RUN: Purpose['missing'] = {
  code: 'run_not_found',
  hint: `Check the run's id, attempt and repository. A private repository's runs need a token with \`${ACTIONS}\` there.`,
};
const NO_LOG: Purpose['missing'] = {
  code: 'logs_unavailable',
  hint: 'Logs expire, by default after 90 days, and can be deleted. Re-run the job to get a new one.',
};

/** Reads one repository through GitHub's REST API. */
export function githubRunApi(
  client: GitHubClient,
  where: { owner: string; repo: string },
  limits: Limits = {},
): RunApi {
  const { actions, checks, pulls, repos, search } = client.octokit.rest;
  const { owner, repo } = where;

  const here = { owner, repo, request: limits };

  return {
    ...githubArtifacts(client, where, limits),
    ...githubCommits(client, where, limits),
    budget: client.budget,
    within: (narrower) => githubRunApi(client, where, narrower),
    repository: (ref) => githubRepository(client, { owner, repo, ref }, limits),

    run: (run_id, attempt) =>
      ask(
        {
          to: `read ${attempt && attempt > 1 ? `attempt ${attempt} of ` : ''}run ${run_id} of ${owner}/${repo}`,
          permission: ACTIONS,
          missing: NO_RUN,
        },
        async () => {
          const latest = toRun((await actions.getWorkflowRun({ ...here, run_id })).data, where);
          if (attempt === undefined || attempt === latest.attempt) return latest;
          const { data } = await actions.getWorkflowRunAttempt({ ...here, run_id, attempt_number: attempt });
          return { ...toRun(data, where), latestAttempt: latest.attempt };
        },
      ),

    jobs: (run_id, attempt) =>
      ask({ to: `list the jobs of run ${run_id}`, permission: ACTIONS, missing: NO_RUN }, () =>
        listJobs(client, { ...here, run_id }, attempt),
      ),

    workflowName: (workflow_id) =>
      ask(
        { to: 'name the workflow', permission: ACTIONS },
        async () => (await actions.getWorkflow({ ...here, workflow_id })).data.name,
      ),

    log(job) {
      const purpose = { to: `send the log of job ${job.id}`, permission: ACTIONS, missing: NO_LOG };
      return ask(purpose, async () => {
        const request = { ...limits, parseSuccessResponseBody: false };
        const { data } = await actions.downloadJobLogsForWorkflowRun({ ...here, request, job_id: job.id });
        return download(data, purpose, client);
      });
    },

    async annotations({ id }) {
      const purpose = { to: "list a job's annotations", permission: 'checks: read' };
      const list = async () => (await checks.listAnnotations({ ...here, check_run_id: id, per_page: PAGE })).data;
      return (await askIfExists(purpose, async () => (await list()).map(toAnnotation))) ?? [];
    },

    finishedRuns: (workflow_id, branch) =>
      ask({ to: 'list earlier runs', permission: ACTIONS }, async () => {
        const query = { workflow_id, branch, status: 'completed', per_page: RECENT_RUNS } as const;
        const { data } = await actions.listWorkflowRuns({ ...here, ...query });
        return data.workflow_runs.map((run) => toRun(run, where)).sort((a, b) => b.createdAt - a.createdAt);
      }),

    defaultBranch: () =>
      ask(
        { to: 'name the default branch', permission: CONTENTS },
        async () => (await repos.get(here)).data.default_branch,
      ),

    findPullRequest: ({ headRepository, headBranch, headSha }) =>
      ask({ to: "find the run's pull request", permission: PULLS }, async () => {
        const head = `${headRepository.split('/')[0] ?? ''}:${headBranch}`;
        const { data } = await pulls.list({ ...here, head, per_page: PAGE });
        return choosePullRequest(
          data.filter((pull) => repositoryName(pull.head.repo) === headRepository),
          headSha,
        );
      }),

    changesOf: ({ number }) =>
      ask({ to: `list the files of pull request ${number}`, permission: PULLS }, async () => {
        const files = [];
        for (let page = 1; page === 1 || (page <= MAX_FILE_PAGES && client.budget.hasSpare); page++) {
          const { data, headers } = await pulls.listFiles({ ...here, pull_number: number, per_page: PAGE, page });
          files.push(...data.map(toChangedFile));
          if (!headers.link?.includes('rel="next"')) return { files, complete: files.length < MAX_FILE_PAGES * PAGE };
        }
        return { files, complete: false };
      }),

    // After a force-push the older commit may be gone.
    changesBetween: async (base, head) => {
      const purpose = { to: 'compare two commits', permission: CONTENTS };
      const comparison = await askIfExists(purpose, () => repos.compareCommits({ ...here, base, head }));
      const files = (comparison?.data.files ?? []).map(toChangedFile);
      return { files, complete: files.length < MAX_COMPARED_FILES };
    },

    searchIssues: (phrases) =>
      // Search calls a query invalid when it names a repository that the token cannot see.
      ask({ to: 'search the issues', permission: 'issues: read', refusal: 422 }, async () => {
        const any = phrases.map((phrase) => `"${phrase}"`).join(' OR ');
        const q = `repo:${owner}/${repo} is:issue is:open ${phrases.length > 1 ? `(${any})` : any}`;
        const { data } = await search.issuesAndPullRequests({
          request: limits,
          q,
          advanced_search: 'true',
          per_page: 30,
        });
        return data.items.map(({ number, title, body, html_url: url }) => ({ number, title, body: body ?? '', url }));
      }),
  };
}
