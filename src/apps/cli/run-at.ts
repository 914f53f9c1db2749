import { createClient } from '../../adapters/github/client.js';
import { githubRepository } from '../../adapters/github/repository.js';
import { githubRunApi } from '../../adapters/github/run-api.js';
import { parseRunUrl } from '../../adapters/github/run-url.js';
import type { GitHubRun, Ports } from '../../engine/options.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../../sources/run/defaults.js';

/** The run or job at a URL, and the ways to GitHub that reading it takes. */
export function runAt(
  url: string,
  env: NodeJS.ProcessEnv,
): { source: GitHubRun } & Pick<Ports, 'signal' | 'openRepository'> {
  const { target, jobId, apiUrl } = parseRunUrl(url, env);
  const signal = AbortSignal.timeout(DEFAULT_TIMEOUT_SECONDS * 1000);
  const client = createClient({ token: [env.GH_TOKEN, env.GITHUB_TOKEN].find(Boolean), apiUrl, signal });
  return {
    source: { api: githubRunApi(client, target), target, jobId },
    signal,
    openRepository: (owner, repo, ref) => githubRepository(client, { owner, repo, ref }),
  };
}
