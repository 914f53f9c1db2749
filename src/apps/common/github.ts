// From a name or a checkout to a repository on GitHub, and the user's way into it.
import { readCheckout, type Checkout } from '../../adapters/git/checkout.js';
import { parseRemote, parseRepository, type RepositoryAddress } from '../../adapters/github/address.js';
import { createClient, type GitHubClient } from '../../adapters/github/client.js';
import { findToken } from '../../adapters/github/token.js';
import { FaultlineError } from '../../schema/problem.js';
import type { Budget } from '../../sources/run/budget.js';
import type { Host } from './host.js';

export interface Connection extends RepositoryAddress {
  /** Each client has a request budget of its own. */
  client: (signal?: AbortSignal, budget?: Budget) => GitHubClient;
}

export interface Remotes {
  checkout: Checkout;
  /** Where the branch is pushed to. */
  own: RepositoryAddress;
  /** A fork's parent, where a remote names it. */
  upstream: RepositoryAddress | undefined;
}

export async function connect(address: RepositoryAddress, { env, redactor }: Host): Promise<Connection> {
  const token = await findToken(address, env);
  if (token) redactor.hide(token);
  return { ...address, client: (signal, budget) => createClient({ token, apiUrl: address.apiUrl, signal, budget }) };
}

/** The repository with this name or URL, or else the checkout's: for a fork, the parent, where a remote names it. */
export async function findRepository(name: string | undefined, directory: string, host: Host): Promise<Connection> {
  if (name !== undefined) return connect(parseRepository(name, host.env), host);
  const { own, upstream } = await findRemotes(directory, host);
  return connect(upstream ?? own, host);
}

export async function findRemotes(directory: string, { env }: Host): Promise<Remotes> {
  const hint = 'Run it in a clone of a repository on GitHub, or name what to read.';
  const checkout = await readCheckout(directory);
  if (!checkout) {
    const folder = directory === '.' ? 'The current folder' : directory;
    throw new FaultlineError('invalid_input', `${folder} is not in a git checkout.`, { hint });
  }

  // A remote on an unknown host is an error only when no other will do.
  const refusals: FaultlineError[] = [];
  const read = (remote = '') => {
    try {
      return parseRemote(remote, env);
    } catch (error) {
      if (!(error instanceof FaultlineError)) throw error;
      refusals.push(error);
      return undefined;
    }
  };
  const own = checkout.remotes.map((remote) => read(remote)).find(Boolean);
  if (!own) throw refusals[0] ?? new FaultlineError('invalid_input', 'The checkout has no remote on GitHub.', { hint });
  const upstream = read(checkout.upstream);
  return { checkout, own, upstream: upstream?.apiUrl === own.apiUrl ? upstream : undefined };
}
