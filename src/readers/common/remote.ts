// What a failed connection or an HTTP status means, whichever tool reports it.
import { code } from '../../base/prose.js';
import type { Explanation } from '../../model/finding.js';
import type { Hit } from '../reader.js';
import { refusal } from './credentials.js';
import { complainsAnew } from './ending.js';
import { hostNear, isLocal, isOwnServer, isPublicService, urlNear } from './hosts.js';
import { outageIn } from './outages.js';
import { runsCheck, runsTests } from './prose.js';

/** Each fault in the wording of libc, Node, Python, Java, Go, Rust, .NET and curl. */
export const WORDINGS = {
  dns: [
    'ENOTFOUND',
    'EAI_AGAIN',
    'Could not resolve host',
    "Couldn't resolve host",
    "Could not resolve '",
    'unable to resolve host address',
    'Temporary failure in name resolution',
    'Temporary failure resolving',
    'Name or service not known',
    'nodename nor servname provided',
    'No address associated with hostname',
    'getaddrinfo failed',
    'UnknownHostException',
    'no such host',
    'net::ERR_NAME_NOT_RESOLVED',
    'No such host is known',
    'server misbehaving',
    'failed to lookup address information',
    'remote name could not be resolved',
  ],
  timeout: [
    'ETIMEDOUT',
    'ESOCKETTIMEDOUT',
    'Connection timed out',
    'connection timed out',
    'onnect timed out',
    'Operation timed out',
    'operation timed out',
    'Read timed out',
    'i/o timeout',
    'TLS handshake timeout',
    'Client.Timeout exceeded',
    'ConnectTimeoutError',
    'Connect Timeout Error',
    'Timeout was reached',
    'Request timeout: ',
    'Net::OpenTimeout',
    'connected party did not properly respond',
    'configured HttpClient.Timeout',
    'Timeout (control socket)',
    'timeout on endpoint URL',
    '<urlopen error timed out>',
    'net::ERR_CONNECTION_TIMED_OUT',
    'net::ERR_TIMED_OUT',
    'Timeout when trying to open data connection',
  ],
  certificate: [
    'CERTIFICATE_VERIFY_FAILED',
    'certificate verify failed',
    'certificate verification failed',
    'SSL certificate problem',
    'certificate has expired',
    'unable to get local issuer certificate',
    'unable to verify the first certificate',
    'self signed certificate in',
    'self-signed certificate in',
    'Error: self-signed certificate',
    'x509: certificate',
    'PKIX path building failed',
    'ERR_TLS_CERT_ALTNAME_INVALID',
    'no alternative certificate subject name',
  ],
  handshake: [
    'alert handshake failure',
    'alert protocol version',
    'Received fatal alert: ',
    'wrong version number',
    'SSL handshake failed',
    'SSL connect error',
    'Could not create SSL/TLS secure channel',
    'Unable to establish SSL connection',
  ],
  refused: [
    'ECONNREFUSED',
    'Connection refused',
    'connection refused',
    'actively refused it',
    "Couldn't connect to server",
    'Could not connect to server',
    'Could not create connection to',
    'ENETUNREACH',
    'EHOSTUNREACH',
    'Network is unreachable',
    'network is unreachable',
    'No route to host',
    'no route to host',
    'Unable to connect to the remote server',
    'error connecting to api.github.com',
    'None of the available transfer modes work',
    'Fatal error: max-retries exceeded',
  ],
  reset: [
    'ECONNRESET',
    'Connection reset',
    'connection reset by peer',
    'socket hang up',
    'Empty reply from server',
    'Remote end closed connection',
    'remote end hung up unexpectedly',
    'forcibly closed by the remote host',
    'Connection broken: ',
    'transfer closed with',
    'was not closed cleanly',
    'SSL_ERROR_SYSCALL',
    'GnuTLS recv error',
    'Remote host terminated the handshake',
    'Client network socket disconnected',
    'fatal: early EOF',
    'error: RPC failed; curl',
    'invalid index-pack output',
    'IncompleteRead(',
    'UNEXPECTED_EOF_WHILE_READING',
    'response ended prematurely',
    'Connection closed at byte',
    'awaiting response... No data received',
    'closed before we received a valid response',
    'connection closed before message completed',
    'SocketError: other side closed',
    'ResponseContentLengthMismatchError',
    'short read: expected',
    'Error in the HTTP2 framing layer',
    'Connection closed by remote host',
  ],
} as const;

export type Fault = keyof typeof WORDINGS;

const RERUN = 'Re-run the job. If it keeps happening, retry the request with a delay, or cache what it fetches.';

export function faultIn(text: string): Fault | undefined {
  return (Object.keys(WORDINGS) as Fault[]).find((fault) => WORDINGS[fault].some((words) => text.includes(words)));
}

/** Actions that run the project's own commands, or reach its own servers. */
const OWN_WORK = /ssh|scp|\bs?ftp|rsync|deploy(?!-pages)|lighthouse|retry|emulator|http-request|health|webhook|k8s/i;
/** Commands that do nothing but talk to a registry or a hosted service. */
const HOSTED_CLIENT =
  /^(?:sudo |npx )?(?:(?:apt|apt-get|brew|choco|conda|mamba|pip3?|gem|rustup|snap|npm|pnpm|yarn) (?:-\S+ )?(?:install|i|ci|update|create)\b|docker (?:pull|push|login)|(?:add-apt-repository|gh|wrangler|vercel|netlify|crowdin|cosign) )/;
const OWN_ENDPOINT = /\/\/[^/]+\/?$|\/(?:health\w*|ready\w*|live[sz]?|ping|status|cron|webhooks?|deploy)\b/;

/** A `curl` that keeps nothing of the answer probes or triggers a server, which is then likely the project's own. */
function onlyCalls({ step: { script } }: Hit): boolean {
  const text = script.join('\n');
  return (
    /\bcurl /.test(text) &&
    !/ -[A-Za-z]{0,5}O| -[A-Za-z]{0,5}o (?!\/dev\/null)|--output|--remote-name|[^|]\| |> ?[^/&\s]|\$\(curl/.test(text)
  );
}

/** Whether a request went to a service that others keep running. With no host in sight, the step has to show it. */
export function isOthersService(host: string | undefined, { step }: Hit): boolean {
  if (host) return !isLocal(host) && !isOwnServer(host);
  if (step.kind === 'setup') return true;
  if (runsTests(step)) return false;
  if (step.kind === 'action') return !OWN_WORK.test(step.title);
  const commands = step.script.filter((text) => /^\s*[^\s#]/.test(text));
  return commands.length > 0 && commands.every((text) => HOSTED_CLIENT.test(text.trim()));
}

export function connectionFault(fault: Fault, hit: Hit, host = hostNear(hit)): Explanation {
  const server = host ? code(host) : 'the server';
  const known = host ? isPublicService(host) : hit.step.kind === 'setup';
  const local = host !== undefined && isLocal(host);
  const startIt = `Start the service on ${server} before this step, wait until it is ready, and check that the port is the one it publishes.`;
  const reachIt = local ? startIt : `Check that ${server} is up, and that its firewall admits the runner.`;
  const mayPass = isOthersService(host, hit) && !complainsAnew(hit);
  const retryIt =
    'Retry the request with a delay and a longer time limit. If it fails every time, check that the server is up, and that its firewall admits the runner.';
  const passing = { fix: mayPass ? RERUN : host ? reachIt : retryIt, transient: mayPass };
  switch (fault) {
    case 'dns': {
      const transient = known || (!local && host !== undefined && /EAI_AGAIN|Temporary failure/.test(hit.line.body));
      const check = local
        ? `A service's name such as ${server} resolves only inside a container on its network. From the runner itself, use \`localhost\` and a published port.`
        : `Check the spelling of ${host ? server : 'the host name'}, and that it is in public DNS: a private name needs a runner inside that network.`;
      return {
        subtype: 'dns',
        cause: `The DNS look-up of ${server} failed.`,
        fix: transient ? RERUN : check,
        transient,
      };
    }
    case 'timeout':
      return { subtype: 'timeout', cause: `A request to ${server} timed out.`, ...passing };
    case 'reset':
      return {
        subtype: 'connection',
        cause: `The connection to ${server} was cut before the answer was complete.`,
        ...passing,
      };
    case 'refused':
      return {
        subtype: 'connection',
        cause: local ? `Nothing is listening on ${server}.` : `No connection could be made to ${server}.`,
        fix: known ? RERUN : reachIt,
        transient: known,
      };
    case 'certificate':
      return hit.line.body.includes('expired')
        ? {
            subtype: 'tls',
            cause: `The TLS certificate of ${server}, or one in its chain, has expired.`,
            fix: `Renew the certificate of ${server}. If it is valid elsewhere, update the job's \`ca-certificates\`.`,
          }
        : {
            subtype: 'tls',
            cause: `The TLS certificate of ${server} could not be verified.`,
            fix: `Have ${server} send a full chain for that name, or add its certificate authority to the job's trust store.`,
          };
    case 'handshake':
      return {
        subtype: 'tls',
        cause: `The TLS handshake with ${server} failed.`,
        fix: `Check that ${server} speaks TLS on that port, and update the client if it lacks TLS 1.2 or later.`,
      };
  }
}

export function rateLimited(service: string): Explanation {
  return {
    subtype: 'rate_limit',
    cause: `Too many requests were made to ${service}, which refused this one.`,
    fix: `Re-run the job once the limit resets. Authenticate to ${service}, or cache its answers, to stay under it.`,
    transient: true,
  };
}

export function httpFault(status: number, hit: Hit, host = hostNear(hit)): Explanation {
  const server = host ? code(host) : 'the server';
  const url = urlNear(hit);
  const target = url ? code(url, 200) : server;
  const cause = `The request to ${target} was answered with HTTP ${status}.`;
  const transient = isOthersService(host, hit) && !complainsAnew(hit);
  if (status === 429) return { ...rateLimited(server), transient };
  if (status === 408) return connectionFault('timeout', hit, host);
  if (status >= 500) {
    const passes =
      transient &&
      (isPublicService(host ?? '') || !(OWN_ENDPOINT.test(url ?? '') || runsCheck(hit.step) || onlyCalls(hit)));
    const fix = passes ? RERUN : `Look in the log of ${server} for the error behind the ${status}.`;
    return { subtype: 'server_error', cause, fix, transient: passes };
  }
  if (status === 403 && /\/setup-/.test(hit.step.title) && hit.step.kind === 'action' && host !== 'api.github.com') {
    const fix =
      'Update the action, since its download address may have been retired, and pass it a `token` if it takes one.';
    return { subtype: 'download_failed', cause, fix };
  }
  if (status === 401 || status === 403) {
    const fix =
      status === 401
        ? `Renew the token or password that the step sends to ${server}, and check that it is passed to the step.`
        : `Give the step's credentials access to ${target}. If it needs none, the server may be blocking CI addresses.`;
    return refusal(hit.step, { subtype: 'bad_credentials', cause, fix });
  }
  if (status === 402) return { subtype: 'billing', cause, fix: `Settle the bill or raise the plan at ${server}.` };
  if (status === 404 || status === 410) {
    const versioned = /[/_-]v?\d+\.\d/.test(url?.replace(/^https?:\/\/[^/]*/, '') ?? '');
    return {
      subtype: versioned ? 'version_not_available' : 'artifact_not_found',
      cause,
      fix: `Point the step at ${versioned ? 'a version' : 'an address'} that ${server} still serves. A private file also answers ${status} without credentials.`,
    };
  }
  return {
    subtype: 'api_error',
    cause,
    fix: `Correct the request that the step sends to ${server}: its address, headers or body.`,
  };
}

/** The network fault or the server's error that a tool's message passes on, if it holds one. */
export function remoteFault(message: string, hit: Hit, host?: string): Explanation | undefined {
  const fault = faultIn(message);
  if (fault) return connectionFault(fault, hit, host);
  const outage = outageIn(message);
  if (outage) return outage;
  const status = /\b(429|50[0234]):? {1,2}(?:Too Many|Internal Server|Bad Gateway|Service|Gateway)/.exec(message)?.[1];
  return status ? httpFault(Number(status), hit, host) : undefined;
}
