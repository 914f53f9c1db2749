// The stand-in's commits: one line of history, with side branches where a commit names its parents.
import { NOT_FOUND, paged, type Routes } from './route.js';
import { OWNER, REPO, type FakeCommit, type World } from './world.js';

const MAX_COMPARED = 250;

export const commitRoutes: Routes = {
  'repos/compare-commits': ({ params: { base = '', head = '' } }, { world }) => {
    const [before, upTo] = [historyOf(world, base), historyOf(world, head)];
    const given = world.comparisons[`${base}...${head}`];
    if (!given && (before.length === 0 || upTo.length === 0)) return NOT_FOUND;
    const range = upTo.filter((commit) => !before.includes(commit));
    const files: Record<string, string> = { ...given };
    for (const [path, patch] of given ? [] : range.flatMap((commit) => Object.entries(commit.files))) {
      files[path] = files[path] ? `${files[path]}\n${patch}` : patch;
    }
    const status = before.every((commit) => upTo.includes(commit)) ? 'ahead' : 'diverged';
    const commits = range.slice(-MAX_COMPARED).map((commit) => commitJson(world, commit));
    return { json: { status, total_commits: range.length, commits, files: filesJson(files) } };
  },

  'repos/list-commits': (request, { world }) => {
    const { sha = '', path = '' } = request.params;
    const touching = historyOf(world, sha).filter(({ files }) => path in files);
    return paged(
      request,
      touching.reverse().map((commit) => commitJson(world, commit)),
    );
  },

  'repos/get-commit': ({ params }, { world }) => {
    const commit = world.commits.find(({ sha }) => sha === params.ref);
    return commit ? { json: { ...commitJson(world, commit), files: filesJson(commit.files) } } : NOT_FOUND;
  },

  'repos/list-pull-requests-associated-with-commit': ({ params }, { world }) => {
    const number = world.commits.find(({ sha }) => sha === params.commit_sha)?.pull;
    return { json: number ? [{ number, merged_at: '2026-03-10T11:00:00Z', base: { ref: world.defaultBranch } }] : [] };
  },
};

export function filesJson(files: Record<string, string>) {
  return Object.entries(files).map(([filename, patch]) => ({ filename, status: 'modified', ...(patch && { patch }) }));
}

function parentsOf({ commits }: World, commit: FakeCommit): string[] {
  const previous = commits[commits.indexOf(commit) - 1];
  return commit.parents ?? (previous ? [previous.sha] : []);
}

/** A commit and its ancestors, oldest first. */
function historyOf(world: World, ref: string): FakeCommit[] {
  const child = world.commits.find(({ sha }) => `${sha}^` === ref);
  const wanted = new Set([child ? parentsOf(world, child)[0] : ref]);
  for (const commit of world.commits.toReversed()) {
    if (wanted.has(commit.sha)) for (const parent of parentsOf(world, commit)) wanted.add(parent);
  }
  return world.commits.filter(({ sha }) => wanted.has(sha));
}

function commitJson(world: World, commit: FakeCommit) {
  const { sha, message, login } = commit;
  return {
    sha,
    html_url: `https://github.com/${OWNER}/${REPO}/commit/${sha}`,
    commit: { message, author: { name: 'Release Script' } },
    author: login ? { login } : null,
    parents: parentsOf(world, commit).map((parent) => ({ sha: parent })),
  };
}
