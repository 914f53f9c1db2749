// Which runs a pull request or a checkout stands on.
import { headOfPull, listRuns, parentOf } from '../../adapters/github/latest-runs.js';
import type { RunRecord } from '../../model/run.js';
import { latestOf, type Standing } from '../../model/standing.js';
import { toProblem } from '../../schema/problem.js';
import type { Connection, Remotes } from './github.js';

export async function standingOfPull(github: Connection, pull: number, signal?: AbortSignal): Promise<Standing> {
  const client = github.client(signal);
  const head = await headOfPull(client, github, pull);
  const runs = await listRuns(client, github, { head_sha: head.sha });
  // The same commit may have been built on another branch too.
  return { of: { pull }, runs: latestOf(runs.filter(({ headBranch }) => headBranch === head.ref)) };
}

/** Gives a way to ask, again and again, how the checkout's branch stands. `github` is the repository that it is pushed to. */
export async function followCheckout(
  github: Connection,
  remotes: Remotes,
  signal?: AbortSignal,
): Promise<() => Promise<Standing>> {
  const { sha, branch, tracks = '', isUnpushed } = remotes.checkout;
  const local = sha === undefined ? undefined : { sha, isUnpushed };
  const pull = /^refs\/pull\/(\d+)\/head$/.exec(tracks)?.[1];
  if (pull) return async () => ({ ...(await standingOfPull(github, Number(pull), signal)), local });

  // A fork's pull requests run in its parent. If the repository cannot be read, listing its runs says why.
  const client = github.client(signal);
  const parent = remotes.upstream ?? (await parentOf(client, github).catch(() => undefined));
  const isOwn = ({ headRepository }: RunRecord) =>
    headRepository.toLowerCase() === `${github.owner}/${github.repo}`.toLowerCase();

  async function runsOf(filter: Parameters<typeof listRuns>[2]): Promise<RunRecord[]> {
    const lists = [github, ...(parent ? [parent] : [])].map((where) => listRuns(client, where, filter));
    // A token may be allowed to see only one of a fork and its parent.
    const [here, there = []] = await Promise.all(lists.map((list) => list.catch(unlessHidden)));
    // With nothing else to show, that refusal is the answer.
    if (!here && there.length === 0) await lists[0];
    // Strangers' forks have branches of the same name.
    const isOfCommit = 'head_sha' in filter;
    return latestOf([
      ...(here ?? []).filter(({ fromFork }) => isOfCommit || !fromFork),
      ...there.filter((run) => isOfCommit || isOwn(run)),
    ]);
  }

  return async () => {
    if (branch === undefined) return { of: { commit: sha ?? '' }, runs: await runsOf({ head_sha: sha ?? '' }), local };
    const runs = await runsOf({ branch });
    const alias = tracks.replace(/^refs\/heads\//, '');
    if (runs.length > 0 || alias === '' || alias === branch) return { of: { branch }, runs, local };
    // It may be pushed under the name that it tracks, or only have been started from that branch.
    const tracked = await runsOf({ branch: alias });
    const isSame = tracked.some(({ headSha }) => headSha === sha);
    return isSame ? { of: { branch: alias }, runs: tracked, local } : { of: { branch }, runs, local };
  };
}

function unlessHidden(error: unknown): undefined {
  if (toProblem(error).code !== 'run_not_found') throw error;
}
