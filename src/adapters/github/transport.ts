import { proxyAwareFetch } from '../net/fetch.js';
import type { Budget } from '../../sources/run/budget.js';

/** The `fetch` under Octokit. It turns silence and cut-off answers into errors. */
export function createTransport(patienceMs: number, budget: Budget): typeof fetch {
  const send = proxyAwareFetch();
  // Node empties an unread body once its response is garbage, and of a download Octokit keeps only the body.
  const owners = new WeakMap<object, Response>();

  async function exchange(input: string | URL | Request, init: RequestInit): Promise<Response> {
    init.signal?.throwIfAborted();
    const response = await send(input, init);
    const { headers } = response;
    // Search has a much smaller allowance of its own.
    if (headers.has('x-ratelimit-remaining') && headers.get('x-ratelimit-resource') !== 'search') {
      budget.remaining = Number(headers.get('x-ratelimit-remaining'));
    }
    if (!response.body) return response;
    // An artifact that is one JSON file is still a download, of any size.
    const isArtifact = response.ok && typeof input === 'string' && /\/artifacts\/\d+\/zip$/.test(input);
    if (!isArtifact && headers.get('content-type')?.includes('json')) return buffered(response);
    owners.set(response.body, response);
    return response;
  }

  return async (input, init = {}) => {
    const silence = new AbortController();
    const timer = setTimeout(() => {
      silence.abort(new Error(`no answer in ${patienceMs / 1000} s`));
    }, patienceMs);
    const signal = AbortSignal.any(init.signal ? [init.signal, silence.signal] : [silence.signal]);
    try {
      return await exchange(input, { ...init, signal });
    } catch (error) {
      // Octokit retries an error of any other name.
      throw init.signal?.aborted ? Object.assign(new Error('out of time'), { name: 'AbortError' }) : error;
    } finally {
      clearTimeout(timer);
    }
  };
}

/** Octokit takes a body that breaks off for an empty one. Reading it here fails the request, which is then retried. */
async function buffered(response: Response): Promise<Response> {
  const { status, statusText, headers, url } = response;
  const copy = new Response(await response.arrayBuffer(), { status, statusText, headers: [...headers] });
  return Object.defineProperty(copy, 'url', { value: url });
}
