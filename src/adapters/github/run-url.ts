import type { RunTarget } from '../../model/run.js';
import { FaultlineError } from '../../schema/problem.js';

export interface RunUrl {
  target: RunTarget;
  jobId?: number | undefined;
  serverUrl: string;
  /** Where the token may be sent. */
  apiUrl: string;
}

const RUN_PATH =
  /^\/([\w.-]+)\/([\w.-]+)\/actions\/runs\/(\d{1,15})(?:\/attempts\/(\d{1,5}))?(?:\/job\/(\d{1,15}))?(?:\/|$)/;

/** Whether a command-line argument is a URL rather than a file. */
export function isUrl(argument: string): boolean {
  return /^https?:\/\//i.test(argument);
}

/**
 * Reads the URL of a run, an attempt or a job. A link can come from anyone, so its host must be github.com or one
 * that the environment names: the token follows it.
 */
export function parseRunUrl(text: string, env: NodeJS.ProcessEnv): RunUrl {
  const url = toUrl(text);
  const [, owner, repo, runId, attempt, jobId] = RUN_PATH.exec(url?.pathname ?? '') ?? [];
  if (!url || !owner || !repo) {
    throw new FaultlineError('invalid_input', 'That is not the URL of a workflow run or job.', {
      hint: 'Give one like https://github.com/OWNER/REPO/actions/runs/123, or the same with /job/456 at its end.',
    });
  }
  return {
    target: { owner, repo, runId: Number(runId), attempt: attempt ? Number(attempt) : undefined },
    jobId: jobId ? Number(jobId) : undefined,
    ...trustedServer(url, env),
  };
}

function trustedServer({ host }: URL, env: NodeJS.ProcessEnv): Pick<RunUrl, 'serverUrl' | 'apiUrl'> {
  const api = toUrl(env.GITHUB_API_URL);
  const server = toUrl(env.GITHUB_SERVER_URL);
  const known = [
    server,
    toUrl(`https://${env.GH_HOST ?? ''}`),
    api && toUrl(api.origin.replace('//api.', '//')),
    new URL('https://github.com'),
  ].find((candidate) => candidate?.host === host);
  if (!known) {
    throw new FaultlineError('invalid_input', `${host} is not known as a GitHub server, so no token was sent to it.`, {
      hint: `If it is your GitHub Enterprise server, set GH_HOST=${host}.`,
    });
  }
  // On its own, GITHUB_API_URL is a gateway to github.com, unless it has the path of an Enterprise server's API.
  const servedHost = server?.host ?? (api?.pathname.startsWith('/api/v3') ? api.host : 'github.com');
  const isApiOfHost = api && [api.host.replace(/^api\./, ''), servedHost].includes(host);
  return { serverUrl: known.origin, apiUrl: isApiOfHost ? api.href.replace(/\/$/, '') : apiOf(known) };
}

function apiOf({ host, origin }: URL): string {
  return host === 'github.com' || host.endsWith('.ghe.com') ? `https://api.${host}` : `${origin}/api/v3`;
}

function toUrl(text: string | undefined): URL | undefined {
  return text && URL.canParse(text) ? new URL(text) : undefined;
}
