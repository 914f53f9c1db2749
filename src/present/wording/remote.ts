import { code } from '../../base/prose.js';
import type { Candidate } from '../../model/candidate.js';
import type { RemoteFact } from '../../model/facts/remote.js';
import { isLocal } from '../../model/hosts.js';
import type { Step } from '../../model/log.js';
import type { Words } from '../../model/words.js';
import { remoteAdvice } from './remote-advice.js';

const REASONS: Record<number, string> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  402: 'Payment Required',
  403: 'Forbidden',
  404: 'Not Found',
  408: 'Request Timeout',
  410: 'Gone',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  502: 'Bad Gateway',
  503: 'Service Unavailable',
  504: 'Gateway Timeout',
};

export function remoteWords(fact: RemoteFact, failure: Candidate): Words {
  const { what, upload, emptySecret } = fact;
  const server = serverOf(fact, failure.seen.step);
  const event = `${happened(fact, server)}${detailOf(fact)}`;
  const told = what ? `the ${upload ? 'upload' : 'download'} of ${code(what)} failed: ${event}` : event;
  const why = emptySecret ? ` ${code(emptySecret)} is empty in this step.` : '';
  const { step } = failure.seen;
  const asker = step.kind === 'action' && fact.host ? `in ${code(step.title)}, ` : '';
  const whole = `${asker}${told}`;
  return {
    cause: `${whole.charAt(0).toUpperCase()}${whole.slice(1)}.${why}`,
    ...remoteAdvice(fact, failure, server),
  };
}

function serverOf({ host, service, registry }: RemoteFact, { kind, title }: Step): string {
  if (service) return host ? `${service} (${code(host)})` : service;
  if (host) return code(host);
  if (registry) return 'the registry';
  return kind === 'action' ? `the service behind ${code(title)}` : 'the server';
}

function happened({ fault, host, url, status, what, expired }: RemoteFact, server: string): string {
  switch (fault) {
    case 'dns':
      return `the DNS look-up of ${server} failed`;
    case 'timeout':
      return `a request to ${server} timed out`;
    case 'reset':
      return `the connection to ${server} was cut before the answer was complete`;
    case 'refused':
      return host && isLocal(host) ? `nothing is listening on ${server}` : `no connection could be made to ${server}`;
    case 'certificate':
      return `the TLS certificate of ${server}${expired ? ', or one in its chain, has expired' : ' could not be verified'}`;
    case 'handshake':
      return `the TLS handshake with ${server} failed`;
    case 'unavailable':
      return `${server} failed to answer`;
    case 'throttled':
      return `${server} refused a request that was over its rate limit`;
    case 'status':
      return url && !what
        ? `the request to ${code(url.replace(/\?.*/, ''), 200)} was answered with ${statusOf(status)}`
        : `${server} answered with ${statusOf(status)}`;
  }
}

function statusOf(status = 0): string {
  return `HTTP ${status} ${REASONS[status] ?? ''}`.trim();
}

function detailOf({ fault, status, answer, code: name }: RemoteFact): string {
  if (answer) return `: ${code(answer, 200)}`;
  if (fault === 'status') return '';
  return status ? ` (${statusOf(status)})` : name ? ` (${code(name)})` : '';
}
