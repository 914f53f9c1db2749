// What a URL, a git remote or `owner/repo` names on GitHub.
import type { RunTarget } from '../../model/run.js';
import { FaultlineError } from '../../schema/problem.js';
import { knownServers, toUrl, trustedServer, type Server } from './server.js';

export interface RepositoryAddress extends Server {
  owner: string;
  repo: string;
}

export type RunAddress = RepositoryAddress & RunTarget & { jobId?: number | undefined };
export type PullAddress = RepositoryAddress & { pull: number };

const PAGE = /^\/(?<owner>[\w.-]+)\/(?<repo>[\w.-]+)(?<rest>\/.*)$/;
const RUN =
  /^\/actions\/runs\/(?<run>\d{1,15})(?:\/attempts\/(?<attempt>\d{1,5}))?(?:\/job\/(?<job>\d{1,15}))?(?:\/|$)/;
const PULL = /^\/pull\/(\d{1,9})(?:\/|$)/;
const FULL_NAME = /^\/?(?<owner>\w[\w.-]*)\/(?<repo>[\w.-]+?)(?:\.git)?\/?$/;
/** Git's short form of an SSH address: `git@github.com:owner/repo.git`. */
const SCP_FORM = /^(?:[^@/:]+@)?(?<host>[^@/:]{2,}):(?!\/\/)\/?(?<path>[^/].*)$/;

/** Whether a command-line argument is a URL rather than a file. */
export function isUrl(argument: string): boolean {
  return /^https?:\/\//i.test(argument);
}

/** Reads the URL of a run, an attempt, a job or a pull request. */
export function parseUrl(text: string, env: NodeJS.ProcessEnv): RunAddress | PullAddress {
  const url = toUrl(text);
  const { owner, repo, rest = '' } = PAGE.exec(url?.pathname ?? '')?.groups ?? {};
  const { run, attempt, job } = RUN.exec(rest)?.groups ?? {};
  const pull = PULL.exec(rest)?.[1];
  if (!url || !owner || !repo || !(run ?? pull)) {
    throw new FaultlineError('invalid_input', 'That is not the URL of a workflow run, a job or a pull request.', {
      hint: 'Give one like https://github.com/OWNER/REPO/actions/runs/123 or https://github.com/OWNER/REPO/pull/45.',
    });
  }
  const repository = { owner, repo, ...trustedServer(url.host, env) };
  if (pull) return { ...repository, pull: Number(pull) };
  return {
    ...repository,
    runId: Number(run),
    attempt: attempt ? Number(attempt) : undefined,
    jobId: job ? Number(job) : undefined,
  };
}

/** Reads a git remote's address. Nothing when it is not of the form that GitHub's have, such as a local path. */
export function parseRemote(address: string, env: NodeJS.ProcessEnv): RepositoryAddress | undefined {
  const scp = SCP_FORM.exec(address)?.groups;
  const url = toUrl(scp ? `ssh://${scp.host ?? ''}/${scp.path ?? ''}` : address);
  const { owner, repo } = FULL_NAME.exec(url?.pathname ?? '')?.groups ?? {};
  if (!url?.host || !owner || !repo) return undefined;
  // SSH has a port of its own, and on github.com a second name too.
  const hostname = url.hostname.toLowerCase().replace(/^(?:ssh|www)\.(?=github\.com$)/, '');
  const isOwnPort = isUrl(address) && url.port !== '';
  const host = isOwnPort
    ? url.host
    : (knownServers(env).find((known) => known.hostname === hostname)?.host ?? hostname);
  return { owner, repo, ...trustedServer(host, env) };
}

/** Reads `owner/repo`, on the server that the environment names, or a repository's URL. */
export function parseRepository(text: string, env: NodeJS.ProcessEnv): RepositoryAddress {
  const address = parseRemote(FULL_NAME.test(text) ? `${knownServers(env)[0].origin}/${text}` : text, env);
  if (address) return address;
  throw new FaultlineError('invalid_input', 'That does not name a repository.', { hint: 'Give it as OWNER/REPO.' });
}
