// The one way from plain options to trends, for the command line, the MCP server and the library.
import { readHistoryFile, writeHistoryFile } from '../../adapters/files/history-file.js';
import { githubPastRuns } from '../../adapters/github/past-runs.js';
import { githubRepository } from '../../adapters/github/repository.js';
import { githubRunApi } from '../../adapters/github/run-api.js';
import type { GitHubClient } from '../../adapters/github/client.js';
import type { Ports } from '../../engine/options.js';
import { findTrends, type PastRuns, type TrendsPolicy } from '../../engine/trends.js';
import { formatHistory, parseHistory } from '../../history/file.js';
import { toProblem, type Problem } from '../../schema/problem.js';
import type { Trends } from '../../schema/trends.js';
import { HourlyBudget } from '../../sources/run/budget.js';
import { readRules } from './engine.js';
import { findRepository } from './github.js';
import type { Host } from './host.js';

export interface TrendsRequest extends Omit<TrendsPolicy, 'now'> {
  /** `owner/repo` or a URL. By default, the one that the checkout's remote names. */
  repository?: string | undefined;
  /** The checkout. By default, the current folder. */
  directory?: string | undefined;
  /** Read if it exists, and then brought up to date. */
  historyFile?: string | undefined;
}

/** When the host's signal aborts, it saves and reports what it has. */
export async function trendsFor(options: TrendsRequest, host: Host): Promise<Trends> {
  const { repository, directory = '.', historyFile: path } = options;
  const { redactor, signal, progress } = host;
  const warnings: Problem[] = [];
  const warn = (warning: Problem) => {
    warnings.push(redactor.problem(warning));
    host.warn(warning);
  };
  const stored = path === undefined ? [] : parseHistory(await readHistoryFile(path), path, warn);
  const github = await findRepository(repository, directory, host);
  const { source, openRepository } = pastRunsOf(github.client(signal, new HourlyBudget()), github);
  const ports = { redactor, warn, signal, progress, openRepository, rulesFiles: { read: readRules } };
  const { trends, records } = await findTrends({ ...source, records: stored }, ports, options);
  if (path !== undefined) {
    await writeHistoryFile(path, formatHistory(records)).catch((error: unknown) => {
      warn(toProblem(error));
    });
  }
  return { ...trends, warnings };
}

export function pastRunsOf(
  client: GitHubClient,
  { owner, repo }: Pick<PastRuns, 'owner' | 'repo'>,
): { source: PastRuns } & Pick<Ports, 'openRepository'> {
  const where = { owner, repo };
  return {
    source: { ...where, api: githubRunApi(client, where), listRuns: githubPastRuns(client, where) },
    openRepository: (other, name, ref) => githubRepository(client, { owner: other, repo: name, ref }),
  };
}
