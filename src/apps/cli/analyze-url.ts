import { createClient } from '../../adapters/github/client.js';
import { githubRepository } from '../../adapters/github/repository.js';
import { githubRunApi } from '../../adapters/github/run-api.js';
import { parseRunUrl } from '../../adapters/github/run-url.js';
import type { LogOptions } from '../../engine/analyze-logs.js';
import { analyzeRun } from '../../engine/analyze-run.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../../sources/run/defaults.js';
import { withMetadata } from '../../schema/analysis.js';
import type { Report } from '../../schema/report.js';
import type { Invocation } from './invocation.js';
import { rulesOf } from './rules.js';

/** Analyses a run or a job on GitHub as the action would, and writes nothing there. */
export async function analyzeUrl(url: string, options: LogOptions, cli: Invocation): Promise<Report> {
  const { args, env, progress } = cli;
  const { target, jobId, apiUrl } = parseRunUrl(url, env);
  const signal = AbortSignal.timeout(DEFAULT_TIMEOUT_SECONDS * 1000);
  const token = [env.GH_TOKEN, env.GITHUB_TOKEN].find(Boolean);
  const client = createClient({ token, apiUrl, signal });
  const trustForks = args['trust-forks'] ?? false;
  const { report, run } = await analyzeRun(githubRunApi(client, target), target, {
    ...options,
    signal,
    progress,
    jobId,
    trustForks,
    history: !args['no-history'],
    loadRules: (trusted) => rulesOf(cli, trusted, (owner, repo, ref) => githubRepository(client, { owner, repo, ref })),
  });
  if (!args.patch || !run.fromFork || trustForks) return report;
  return { ...report, analyses: report.analyses.map((analysis) => withMetadata(analysis, { auto_apply: false })) };
}
