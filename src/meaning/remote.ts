import type { Subtype } from '../schema/taxonomy.js';
import type { Meaning } from '../model/candidate.js';
import type { Fault, RemoteFact } from '../model/facts/remote.js';
import type { Surroundings } from '../model/finding.js';
import { isLocal, isMadeUp, isOwnServer, isPublicService, needsNoLogin } from '../model/hosts.js';
import type { Step } from '../model/log.js';
import { callsOnlyServices, onlyProbes, reachesOwnServers, runsCheck, runsTests } from '../model/purpose.js';

const SUBTYPES: Record<Exclude<Fault, 'status'>, Subtype> = {
  dns: 'dns',
  timeout: 'timeout',
  certificate: 'tls',
  handshake: 'tls',
  refused: 'connection',
  reset: 'connection',
  unavailable: 'server_error',
  throttled: 'rate_limit',
};

const CAN_PASS = new Set<Subtype>(['dns', 'timeout', 'connection', 'server_error', 'rate_limit']);

const PROBE = /\/(?:health\w*|ready\w*|live[sz]?|ping|status|cron|webhooks?|deploy)\/?(?:\?|$)/;

export function remoteMeaning(fact: RemoteFact, { step }: Surroundings): Meaning {
  const { fault, host, service, emptySecret } = fact;
  const subtype = fault === 'status' ? answerOf(fact, step) : SUBTYPES[fault];
  if (subtype === 'secret_unset' && emptySecret) {
    return { subtype, subjects: [emptySecret], remedy: { kind: 'variable', name: emptySecret, secret: true } };
  }
  // Addresses and local ports differ from run to run.
  const server = host?.replace(/:\d+$/, '').replace(/^[\d.]+$/, '') ?? service;
  const passing = CAN_PASS.has(subtype);
  return {
    subtype,
    subjects: [server, passing ? undefined : fact.what].filter((name): name is string => Boolean(name)),
    transient: passing && !fact.survived && willPass(fact, subtype, step),
  };
}

function answerOf(
  { status = 500, host = '', url = '', registry, upload, emptySecret }: RemoteFact,
  step: Step,
): Subtype {
  if (status >= 500) return 'server_error';
  if (status === 429 || (status === 403 && !upload && needsNoLogin(host))) return 'rate_limit';
  if (status === 408) return 'timeout';
  if (status === 402) return 'billing';
  // A set-up action sends no credentials to a download site.
  if (status === 403 && step.kind === 'action' && step.title.includes('/setup-') && host !== 'api.github.com') {
    return 'download_failed';
  }
  if (status === 401 || status === 403)
    return emptySecret ? 'secret_unset' : registry ? 'registry_auth' : 'bad_credentials';
  if (status !== 404 && status !== 410) return 'api_error';
  return /[/_-]v?\d+\.\d/.test(url.replace(/^https?:\/\/[^/]*/, '')) ? 'version_not_available' : 'artifact_not_found';
}

/** Whether a plain re-run will probably pass: it will when the server is someone else's, and is known to exist. */
function willPass(fact: RemoteFact, subtype: Subtype, step: Step): boolean {
  const { fault, host, url = '', registry = false, temporary = false, distant = false } = fact;
  if (host && (isLocal(host) || isOwnServer(host))) return false;
  if (host ? isPublicService(host) : step.kind === 'setup') return true;
  // A name that does not resolve, or a closed port, is more often a wrong address than an outage.
  if (fault === 'dns') return temporary && (host !== undefined || registry);
  if (temporary) return true;
  if (fault === 'refused') return false;
  if (registry) return true;
  if (!host) return callsOnlyServices(step) || (distant && !reachesOwnServers(step) && !onlyProbes(step));
  if (isMadeUp(host) && runsTests(step)) return false;
  if (subtype === 'rate_limit') return true;
  // A script that probes an address is checking the project's own deployment.
  if (PROBE.test(url)) return false;
  return subtype !== 'server_error' || !(reachesOwnServers(step) || runsCheck(step) || onlyProbes(step));
}
