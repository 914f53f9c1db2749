import type { RestEndpointMethodTypes } from '@octokit/rest';
import type { Commit } from '../../model/breakage.js';
import type { CommitApi, Limits } from '../../sources/run/api.js';
import type { GitHubClient } from './client.js';
import { ask, askIfExists } from './errors.js';
import { toChangedFile } from './records.js';

type ApiCommit = RestEndpointMethodTypes['repos']['getCommit']['response']['data'];

const PAGE = 100;
/** A commit's first page has no more files than this. */
const MAX_FILES = 300;
const permission = 'contents: read';

export function githubCommits(
  { octokit }: GitHubClient,
  { owner, repo }: { owner: string; repo: string },
  request: Limits,
): CommitApi {
  const { repos } = octokit.rest;
  const here = { owner, repo, request };

  return {
    async commitsBetween(base, head) {
      const compare = () => repos.compareCommits({ ...here, base, head });
      const { data } = (await askIfExists({ to: 'compare two commits', permission }, compare)) ?? {};
      return data?.status === 'ahead' ? { commits: data.commits.map(toCommit), total: data.total_commits } : undefined;
    },

    commitsTouching: (path, sha) =>
      ask({ to: `list the commits of ${path}`, permission }, async () => {
        const { data } = await repos.listCommits({ ...here, sha, path, per_page: PAGE });
        return data.map((commit) => commit.sha);
      }),

    changeIn: (ref) =>
      ask({ to: 'read a commit', permission }, async () => {
        const { files = [] } = (await repos.getCommit({ ...here, ref })).data;
        return { files: files.map(toChangedFile), complete: files.length < MAX_FILES };
      }),

    pullRequestWith: (commit_sha, branch) =>
      ask({ to: "find a commit's pull request", permission: 'pull-requests: read' }, async () => {
        const { data } = await repos.listPullRequestsAssociatedWithCommit({ ...here, commit_sha });
        return (data.find(({ merged_at, base }) => merged_at && base.ref === branch) ?? data[0])?.number;
      }),
  };
}

function toCommit({ sha, html_url: url, commit, author, parents }: ApiCommit): Commit {
  const login = author && 'login' in author ? author.login : undefined;
  return {
    sha,
    url,
    title: commit.message.split('\n', 1).join('').trim(),
    author: login ?? commit.author?.name ?? '',
    parents: parents.map((parent) => parent.sha),
  };
}
