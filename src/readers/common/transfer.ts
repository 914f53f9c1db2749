import { code } from '../../base/prose.js';
import type { Subtype } from '../../schema/taxonomy.js';
import type { Explanation } from '../../model/finding.js';
import { capture } from '../lines.js';
import { isLocal, isPublicService } from './hosts.js';
import { faultIn } from './faults.js';

const MAVEN_CENTRAL = /^(?:repo\.maven\.apache\.org|repo1\.maven\.org|maven-central\.storage[\w.-]+)$/;

type Outcome = readonly [Subtype, happened: string];

const CONNECTION: Record<string, Outcome> & Record<'dns' | 'handshake' | 'timeout' | 'reset', Outcome> = {
  dns: ['dns', 'could not be found in DNS'],
  timeout: ['timeout', 'did not answer in time'],
  certificate: ['tls', 'sent a certificate that could not be verified'],
  handshake: ['tls', 'failed the TLS handshake'],
  refused: ['connection', 'refused the connection'],
  reset: ['connection', 'dropped the connection'],
};

/** Statuses, and the package managers' own words for a failed connection. */
const ANSWERS: readonly (readonly [RegExp, Outcome])[] = [
  [
    /(?:code:?|status:?|HTTP\/[\d.]{1,3}|success:) 429\b|Too Many Requests|rate limit/i,
    ['rate_limit', 'limited the rate of requests'],
  ],
  [
    /(?:code:?|status:?|HTTP\/[\d.]{1,3}|success:) 40[13]\b|Unauthorized|Forbidden|Not authorized/i,
    ['registry_auth', 'refused the credentials'],
  ],
  [
    /(?:code(?: is)?:?|status:?|HTTP\/[\d.]{1,3}|success:) 5\d\d\b|Bad Gateway|Service Unavailable|Gateway Time-?out/i,
    ['server_error', 'answered with a server error'],
  ],
  [/Unknown host/, CONNECTION.dns],
  [/peer not authenticated/, CONNECTION.handshake],
  [/timed out|failed: timeout/, CONNECTION.timeout],
  [/failed to respond|Premature (?:end|EOF)|Remote host closed/, CONNECTION.reset],
];

/** Why a package repository did not deliver or accept `what`, when the text shows it. */
export function transferFault(text: string, what: string): Explanation | undefined {
  const fault = faultIn(text);
  const outcome = fault ? CONNECTION[fault] : ANSWERS.find(([pattern]) => pattern.test(text))?.[1];
  if (!outcome) return undefined;
  const [subtype, happened] = outcome;
  const host = capture(/https?:\/\/(?:[^\s/@]{1,200}@)?([\w.-]{0,200}\w)/, text)?.[0];
  const server = host ? code(host) : 'the repository';
  // Maven Central needs no login to read, and answers 403 to addresses that it is throttling.
  if (subtype === 'registry_auth' && MAVEN_CENTRAL.test(host ?? '') && !/PUT|deploy|401/.test(text)) {
    return {
      subtype: 'rate_limit',
      cause: `Too many requests were made to ${server}, which refused this one.`,
      transient: true,
      fix: `Re-run the job, and cache the dependencies so that it asks ${server} for less.`,
    };
  }
  const cause = `The transfer of ${what} failed: ${server} ${happened}.`;
  if (subtype === 'registry_auth') {
    const fix = `Give the step a valid token for ${server}, with access to this package. Pull requests from forks get no secrets.`;
    return { subtype, cause, fix };
  }
  if (subtype === 'tls') {
    return {
      subtype,
      cause,
      fix: `Check that the runtime trusts the certificate of ${server} and supports its TLS version.`,
    };
  }
  if (host && (isLocal(host) || (subtype === 'dns' && !isPublicService(host)))) {
    return { subtype, cause, fix: `Check that the address of ${server} is right, and that the runner can reach it.` };
  }
  const fix = `Re-run the job. If ${server} keeps failing, cache the downloads or use a mirror.`;
  return { subtype, cause, fix, transient: true };
}
