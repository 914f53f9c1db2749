// From a URL or a checkout to the engine's sources on GitHub.
import { parseUrl } from '../../adapters/github/address.js';
import { githubRepository } from '../../adapters/github/repository.js';
import { githubRunApi } from '../../adapters/github/run-api.js';
import type { Outcome } from '../../engine/analyze.js';
import { combined } from '../../engine/combine.js';
import type { GitHubRun, Ports } from '../../engine/options.js';
import { allJobsOf } from '../../model/cause.js';
import type { RunTarget } from '../../model/run.js';
import { mayHaveFailed, type Standing } from '../../model/standing.js';
import { nameOf } from '../../present/standing.js';
import { FaultlineError, toProblem } from '../../schema/problem.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../../sources/run/defaults.js';
import type { Diagnosis } from './diagnosis.js';
import { connect, findRemotes, type Connection } from './github.js';
import { withDeadline, type Host } from './host.js';
import { followCheckout, standingOfPull } from './latest.js';
import type { RunOptions } from './options.js';
import { watch } from './watch.js';

/** The engine, with the user's settings already given. */
type AnalyzeRun = (source: GitHubRun, ports: Pick<Ports, 'signal' | 'openRepository'>) => Promise<Outcome>;
type Target = RunTarget & Pick<GitHubRun, 'jobId'>;

/** The run, job or pull request at a URL, or else the latest runs of the checkout's branch. */
export async function diagnoseRuns(
  url: string | undefined,
  analyzeRun: AnalyzeRun,
  options: RunOptions,
  host: Host,
): Promise<Diagnosis> {
  const { github, targets, standing } = await findRuns(url, options, host);
  const signal = withDeadline(host.signal, DEFAULT_TIMEOUT_SECONDS);
  const results = await Promise.allSettled(
    targets.map((target) => {
      const client = github.client(signal);
      const openRepository = (owner: string, repo: string, ref: string) =>
        githubRepository(client, { owner, repo, ref });
      return analyzeRun({ api: githubRunApi(client, target), target, jobId: target.jobId }, { signal, openRepository });
    }),
  );

  const outcomes = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  const errors = results.flatMap((result) => (result.status === 'rejected' ? [result.reason as unknown] : []));
  if (errors.length > 0 && outcomes.every(({ causes }) => causes.length === 0)) throw errors[0];
  for (const error of errors) host.warn(toProblem(error));

  const logOf = (id: number) => {
    const run = outcomes.find(({ causes }) => causes.flatMap(allJobsOf).some((job) => job.id === id))?.run;
    return githubRunApi(github.client(AbortSignal.timeout(DEFAULT_TIMEOUT_SECONDS * 1000)), run ?? github).log({ id });
  };
  const outcome = combined(outcomes, host.redactor);
  return { ...outcome, complete: outcome.complete && errors.length === 0, standing, logOf };
}

async function findRuns(
  url: string | undefined,
  options: RunOptions,
  host: Host,
): Promise<{ github: Connection; targets: readonly Target[]; standing?: Standing }> {
  const latest = async (github: Connection, look: () => Promise<Standing>) => {
    host.progress?.('Finding the latest runs');
    const standing = await (options.watch ? watch(look, host) : look());
    if (standing.runs.length === 0) throw noRuns(github, standing, host);
    return { github, standing, targets: standing.runs.filter(mayHaveFailed) };
  };

  if (url === undefined) {
    const remotes = await findRemotes(options.repo ?? '.', host);
    const github = await connect(remotes.own, host);
    return latest(github, await followCheckout(github, remotes, host.signal));
  }
  const address = parseUrl(url, host.env);
  const github = await connect(address, host);
  if ('pull' in address) return latest(github, () => standingOfPull(github, address.pull, host.signal));
  if (options.watch) {
    const api = githubRunApi(github.client(host.signal), address);
    await watch(async () => ({ runs: [await api.run(address.runId, address.attempt)] }), host);
  }
  return { github, targets: [address] };
}

function noRuns({ owner, repo }: Connection, { of }: Standing, { redactor }: Host): FaultlineError {
  return new FaultlineError('run_not_found', redactor.text(`${owner}/${repo} has no runs of ${nameOf(of)}.`), {
    hint: 'Push it, or open a pull request if only that starts a workflow. `--watch` waits for a run to start.',
  });
}
