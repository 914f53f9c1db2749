// The one way from a tool's message to a remote fact.
import type { Fault, RemoteFact } from '../../model/facts/remote.js';
import type { Surroundings } from '../../model/finding.js';
import { runsTests } from '../../model/purpose.js';
import { after, before } from '../lines.js';
import { withoutLevel } from './complaints.js';
import { soleEmptySecret } from './credentials.js';
import { complainsAnew } from './ending.js';
import { faultIn, statusIn } from './faults.js';
import { hostIn, hostNear, urlIn, urlNear } from './hosts.js';
import { outageIn } from './outages.js';

/** What the tool's reader knows of the request, beyond its message. */
export type Request = Partial<Omit<RemoteFact, 'kind' | 'fault'>>;

const CODE =
  /\b(?:E(?:CONN[A-Z]+|TIMEDOUT|SOCKETTIMEDOUT|NOTFOUND|AI_AGAIN|NETUNREACH|HOSTUNREACH)|ERR_[A-Z_]{4,40}|CERTIFICATE_VERIFY_FAILED|[A-Za-z]{0,20}(?:Timeout|UnknownHost|SSLHandshake)(?:Error|Exception)|RemoteDisconnected|IncompleteRead)\b/;

/** A server on the same machine accepts or refuses a connection at once. */
const NO_ANSWER =
  /connect ETIMEDOUT|connect timed out|Errno 110\]|Connect ?Timeout|OpenTimeout|The (?:read|handshake) operation timed out/i;
/** It seldom speaks TLS, or stands behind a gateway. */
const TLS =
  /\b(?:TLS|SSL)(?:\b|_)|\bssl\.py|HTTPSConnection|SSLSocket|TLSWrap|TLSSocket|security\.ssl|SslStream|terminated the handshake/;
const GATEWAY = new Set([502, 504, 520, 522, 524]);
/** A host that is kept in a secret is the project's own too. */
const NEARBY =
  /localhost|127\.0\.0\.1|0\.0\.0\.0|testserver|docker.compose|\b(?:to|tcp|ETIMEDOUT) \*\*\*|:\/\/\*\*\*(?![:@*])|host='\*\*\*/;

/** The network fault, outage or refusal that a message passes on, if it holds one. */
export function remoteFault(message: string, seen: Surroundings, request: Request = {}): RemoteFact | undefined {
  const outage = outageIn(message);
  const fault =
    outage?.fault ?? faultIn(message) ?? statusIn(message) ?? (request.registry ? looseFault(message) : undefined);
  if (fault === undefined) return undefined;
  if (!outage) return remote(fault, seen, request, message);
  const { service, host = request.host, answer } = outage;
  return remote(
    fault,
    seen,
    { ...request, service, host, answer, status: statusIn(message), temporary: true },
    message,
  );
}

/** A request that is known to have failed with this fault or HTTP status. The log fills in what `request` lacks. */
export function remote(
  fault: Fault | number,
  seen: Surroundings,
  request: Request = {},
  message = seen.line.body,
): RemoteFact {
  const status = typeof fault === 'number' ? fault : request.status;
  const named = request.host ?? hostIn(request.url ?? message) ?? (request.service ? undefined : hostNear(seen));
  const host = named?.replace(/(?<=\.[a-z]{2,10}):443$/, '');
  const url = request.url ?? urlIn(message) ?? urlNear(seen);
  return {
    code: CODE.exec(message)?.[0],
    answer: host === undefined && !message.startsWith('Process completed') ? withoutLevel(message) : undefined,
    temporary: fault === 'dns' && /EAI_AGAIN|Temporary failure|server misbehaving/.test(message),
    distant: host === undefined && isDistant(message, status, seen),
    expired: fault === 'certificate' && /expired/i.test(message),
    emptySecret: status === 401 || status === 403 ? soleEmptySecret(seen.step) : undefined,
    survived: complainsAnew(seen),
    ...request,
    kind: 'remote',
    fault: typeof fault === 'number' ? 'status' : fault,
    status,
    host,
    url: host && url?.includes(host.replace(/:\d+$/, '')) ? url : undefined,
  };
}

function isDistant(message: string, status: number | undefined, seen: Surroundings): boolean {
  const { script, env } = seen.step;
  const passage = [message, ...[...before(seen, 40), ...after(seen, 15)].map(({ body }) => body)];
  if ([...passage, ...script, ...Object.values(env)].some((text) => NEARBY.test(text))) return false;
  // Tests of a client's retries stage a 503 of their own.
  if (status !== undefined) return GATEWAY.has(status) || (status === 503 && !runsTests(seen.step));
  return NO_ANSWER.test(message) || passage.some((text) => TLS.test(text));
}

/** Words that mean a network fault only in a message about a transfer. */
function looseFault(message: string): Fault | number | undefined {
  if (/rate limit/i.test(message)) return 'throttled';
  if (/Unauthorized|Not authorized/i.test(message)) return 401;
  if (message.includes('Forbidden')) return 403;
  if (/timed out|[: ] ?timeout\b/i.test(message)) return 'timeout';
  return /failed to respond|Premature end|unexpected EOF|Connection failed/.test(message) ? 'reset' : undefined;
}
