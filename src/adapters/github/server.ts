import { FaultlineError } from '../../schema/problem.js';

export interface Server {
  serverUrl: string;
  /** Where the token may be sent. */
  apiUrl: string;
}

/** The server at a host. An address can come from anyone and the token follows it, so an unknown host is refused. */
export function trustedServer(host: string, env: NodeJS.ProcessEnv): Server {
  const known = knownServers(env).find((candidate) => candidate.host === host);
  if (!known) {
    throw new FaultlineError('invalid_input', `${host} is not known as a GitHub server, so no token was sent to it.`, {
      hint: `If it is your GitHub Enterprise server, set GH_HOST=${host}.`,
    });
  }
  const api = toUrl(env.GITHUB_API_URL);
  // On its own, GITHUB_API_URL is a gateway to github.com, unless it has the path of an Enterprise server's API.
  const served = toUrl(env.GITHUB_SERVER_URL)?.host ?? (api?.pathname.startsWith('/api/v3') ? api.host : 'github.com');
  const isApiOfHost = api && [api.host.replace(/^api\./, ''), served].includes(host);
  return { serverUrl: known.origin, apiUrl: isApiOfHost ? api.href.replace(/\/$/, '') : apiOf(known) };
}

/** Those that the environment names, and then github.com. */
export function knownServers(env: NodeJS.ProcessEnv): [URL, ...URL[]] {
  const api = toUrl(env.GITHUB_API_URL)?.origin.replace('//api.', '//');
  const named = [env.GITHUB_SERVER_URL, `https://${env.GH_HOST ?? ''}`, api].flatMap((text) => toUrl(text) ?? []);
  const github = new URL('https://github.com');
  const [first = github, ...others] = named;
  return [first, ...others, github];
}

function apiOf({ host, origin }: URL): string {
  return host === 'github.com' || host.endsWith('.ghe.com') ? `https://api.${host}` : `${origin}/api/v3`;
}

export function toUrl(text: string | undefined): URL | undefined {
  return text && URL.canParse(text) ? new URL(text) : undefined;
}
