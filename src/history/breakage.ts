// Which commit broke the branch? It comes after the suspects, whose files and lines narrow the range.
import { unique } from '../base/lists.js';
import { once } from '../base/once.js';
import type { Breakage, Commit, RedSpell } from '../model/breakage.js';
import { hasLog, subtypeOf, type Cause } from '../model/cause.js';
import { marked, type Change } from '../model/change.js';
import type { RunRecord } from '../model/run.js';
import { culpritOf, type Suspect } from '../model/suspect.js';
import type { Warn } from '../schema/problem.js';
import { typeOf, type FailureType } from '../schema/taxonomy.js';
import type { CommitApi } from '../sources/run/api.js';
import { tolerating } from './tolerating.js';

/** Reading a commit costs a request, so a longer range is first cut down by the files' own history. */
const MAX_COMMITS_READ = 4;
/** These begin by themselves, as when a token expires, so only a suspect lays them at a commit's door. */
const NEEDS_NO_COMMIT: readonly FailureType[] = [
  'missing_environment_variable',
  'network_timeout',
  'permission_error',
  'unknown_error',
];

/** It never throws: what cannot be looked up leaves the range wider, or the cause as it was. */
export function withBreakages(api: CommitApi, run: RunRecord, causes: readonly Cause[], warn: Warn): Promise<Cause[]> {
  const optional = tolerating(warn);
  const rangeSince = once(async (sha: string) =>
    sha === run.headSha ? { commits: [], total: 0 } : api.commitsBetween(sha, run.headSha),
  );
  const changeIn = once((sha: string) => api.changeIn(sha));
  const touching = once((file: string) => api.commitsTouching(file, run.headSha));
  const pullRequestWith = once((sha: string) => api.pullRequestWith(sha, run.headBranch));

  async function byFile(commits: readonly Commit[], suspects: readonly Suspect[]) {
    const shas = new Set((await Promise.all(unique(suspects.map(({ file }) => file)).map(touching))).flat());
    return narrowed(commits, ({ sha }) => shas.has(sha));
  }

  async function byContent(commits: readonly Commit[], suspects: readonly Suspect[]) {
    const read = await Promise.all(commits.map(async (commit) => ({ commit, change: await changeIn(commit.sha) })));
    const inFile = narrowed(read, ({ change }) => suspects.some((suspect) => mayTouch(change, suspect)));
    const atLine = narrowed(inFile, ({ change }) => suspects.some((suspect) => mayHaveWritten(change, suspect)));
    return atLine.map(({ commit }) => commit);
  }

  async function candidatesIn(range: readonly Commit[], suspects: readonly Suspect[]) {
    // A merge only brings in what another commit of the range wrote.
    let commits = narrowed(range, ({ parents }) => parents.length < 2);
    if (suspects.length === 0) return commits;
    if (commits.length > MAX_COMMITS_READ) commits = (await optional(byFile(commits, suspects))) ?? commits;
    if (commits.length < 2 || commits.length > MAX_COMMITS_READ) return commits;
    return (await optional(byContent(commits, suspects))) ?? commits;
  }

  async function breakageOf(cause: Cause, { green, firstRedSha }: RedSpell): Promise<Breakage | undefined> {
    const since = await rangeSince(green.headSha);
    if (!since) return undefined;
    const counted = { commitsSinceGreen: since.total };
    if (!mayBeACommits(cause) || firstRedSha === green.headSha) return counted;
    if (since.commits.length < since.total) return { ...counted, candidates: since.total };

    const range = since.commits.slice(0, since.commits.findIndex(({ sha }) => sha === firstRedSha) + 1);
    const culprit = culpritOf(cause);
    const candidates = await candidatesIn(range, culprit ? [culprit] : (cause.suspects ?? []));
    // However many commits a merge brought, the branch itself took only that one step.
    const step = range.at(-1)?.parents[0] === green.headSha ? range.at(-1) : undefined;
    const commit = candidates.length === 1 ? candidates[0] : step;
    if (!commit) return { ...counted, candidates: candidates.length };
    return { ...counted, commit: { ...commit, pullRequest: await optional(pullRequestWith(commit.sha)) } };
  }

  return Promise.all(
    causes.map(async (cause) =>
      cause.redSpell ? { ...cause, breakage: await optional(breakageOf(cause, cause.redSpell)) } : cause,
    ),
  );
}

function mayBeACommits(cause: Cause): boolean {
  const hasMoved = cause.notes.some((note) => note.kind === 'moves' && note.involved.length > 0);
  const needsNoCommit = !hasLog(cause) || hasMoved || NEEDS_NO_COMMIT.includes(typeOf(subtypeOf(cause)));
  return cause.suspects !== undefined || !needsNoCommit;
}

function mayTouch({ files, complete }: Change, { file }: Suspect): boolean {
  return !complete || files.some(({ path, from }) => path === file || from === file);
}

function mayHaveWritten({ files, complete }: Change, { file, line = 0, endLine = line, hunk }: Suspect): boolean {
  const changed = files.find(({ path }) => path === file);
  if (changed?.patch === undefined) return changed !== undefined || !complete;
  const rows = new Set(changed.patch.split(/\r?\n/));
  return hunk.some((row) => row.kind !== 'context' && row.line >= line && row.line <= endLine && rows.has(marked(row)));
}

/** Those that fit. When none does, the test has told nothing, and all remain. */
function narrowed<T>(items: readonly T[], fits: (item: T) => boolean): readonly T[] {
  const fitting = items.filter(fits);
  return fitting.length > 0 ? fitting : items;
}
