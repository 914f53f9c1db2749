import type { Meaning } from '../model/candidate.js';
import type { RemoteFact } from '../model/facts/remote.js';

export function remoteMeaning({ fault, host }: RemoteFact): Meaning {
  const subtypes = {
    dns: 'dns',
    timeout: 'timeout',
    certificate: 'tls',
    handshake: 'tls',
    refused: 'connection',
    reset: 'connection',
    status: 'server_error',
  } as const;
  return { subtype: subtypes[fault], subjects: host ? [host] : [] };
}
