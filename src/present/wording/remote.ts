import { code } from '../../base/prose.js';
import type { RemoteFact } from '../../model/facts/remote.js';
import type { Words } from '../../model/words.js';

export function remoteWords({ host }: RemoteFact): Words {
  return { cause: `A request to ${host ? code(host) : 'a server'} failed.` };
}
