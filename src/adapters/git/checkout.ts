import { unique } from '../../base/lists.js';
import { git } from './git.js';

export interface Checkout {
  /** Absent before the first commit. */
  sha: string | undefined;
  /** Absent when HEAD is detached. */
  branch: string | undefined;
  /** The ref on the remote that the branch pulls from: `refs/heads/main`, `refs/pull/5/head`. */
  tracks: string | undefined;
  /** The remote's copy of the branch is known to be at another commit. */
  isUnpushed: boolean;
  /** The remotes' addresses, from the likeliest place that the branch is pushed to. They may hold a password. */
  remotes: string[];
  /** By custom a fork's parent: `upstream`, or else `origin`, unless the branch is pushed there. */
  upstream: string | undefined;
}

export async function isCheckout(directory: string): Promise<boolean> {
  return (await git(directory, ['rev-parse', '--git-dir']).catch(() => undefined)) !== undefined;
}

/** Where a checkout stands. Nothing when the folder is not in one. */
export async function readCheckout(directory: string): Promise<Checkout | undefined> {
  const ask = async (...args: string[]) => (await git(directory, args))?.trim();
  const setting = (key: string) => ask('config', '--get', key);
  const commitOf = (ref: string) => ask('rev-parse', '--verify', '--quiet', ref);
  // A branch's remote may be an address in place of a name. This asks no server.
  const addressOf = async (remote: string) => (await ask('ls-remote', '--get-url', '--', remote)) ?? remote;

  const [listed, head, sha] = await Promise.all([
    ask('remote'),
    ask('symbolic-ref', '--quiet', 'HEAD'),
    commitOf('HEAD'),
  ]);
  if (listed === undefined) return undefined;
  const names = listed.split('\n').sort((a, b) => Number(b === 'origin') - Number(a === 'origin'));
  const branch = head?.replace(/^refs\/heads\//, '');
  const [tracks, pullsFrom, pushesTo] = await Promise.all(
    ['merge', 'remote', 'pushRemote'].map(async (key) => branch && setting(`branch.${branch}.${key}`)),
  );
  const copies = new Map<string, string>();
  for (const name of branch ? names : []) {
    const commit = await commitOf(`refs/remotes/${name}/${branch ?? ''}`);
    if (commit) copies.set(name, commit);
  }
  // A branch that was started from `upstream/main` tracks that, and is pushed elsewhere.
  const configured = [pushesTo, await setting('remote.pushDefault'), tracks === head && pullsFrom];
  const likeliest = [...configured, ...copies.keys(), ...names, pullsFrom];
  const remotes = unique(likeliest.filter((name): name is string => Boolean(name)));
  const pushed = copies.get(remotes[0] ?? '');
  const upstream = ['upstream', 'origin'].find((name) => names.includes(name));
  return {
    sha,
    branch,
    tracks,
    isUnpushed: pushed !== undefined && pushed !== sha,
    remotes: await Promise.all(remotes.map(addressOf)),
    upstream: upstream && upstream !== remotes[0] ? await addressOf(upstream) : undefined,
  };
}
