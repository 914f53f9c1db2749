import type { Cause } from '../model/cause.js';
import { repositoryUrl } from '../model/run.js';
import type { Metadata } from '../schema/analysis.js';

export function breakageOf({ redSpell, breakage }: Cause): Pick<Metadata, 'last_green' | 'broken_by' | 'broken_in'> {
  if (!redSpell || !breakage) return {};
  const { green, firstRedSha } = redSpell;
  const { commitsSinceGreen, commit, candidates } = breakage;
  const comparison = `${repositoryUrl(green)}/compare/${green.headSha}...${firstRedSha}`;
  return {
    last_green: { sha: green.headSha, url: green.url, commits: commitsSinceGreen },
    broken_by: commit && {
      sha: commit.sha,
      title: commit.title,
      author: commit.author,
      url: commit.url,
      pull_request: commit.pullRequest,
    },
    broken_in: candidates ? { commits: candidates, url: comparison } : undefined,
  };
}
