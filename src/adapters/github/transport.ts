import { proxyAwareFetch } from '../net/fetch.js';
import type { Budget } from '../../sources/run/budget.js';
import { Stall } from '../../sources/log/stream.js';
import { unlessSilent } from './download.js';

const DOWNLOAD = /\/(?:jobs\/\d+\/logs|artifacts\/\d+\/zip)$/;

/** The `fetch` under Octokit. It turns silence and cut-off answers into errors. */
export function createTransport(
  { patienceMs, stallMs }: { patienceMs: number; stallMs: number },
  budget: Budget,
): typeof fetch {
  const send = proxyAwareFetch();
  // Node empties an unread body once its response is garbage, and of an unparsed answer Octokit keeps only the body.
  const owners = new WeakMap<object, Response>();

  const owned = (response: Response) => {
    if (response.body) owners.set(response.body, response);
    return response;
  };

  async function exchange(input: string | URL | Request, init: RequestInit, isDownload: boolean) {
    init.signal?.throwIfAborted();
    const response = await send(input, init);
    const { headers } = response;
    // Search has a much smaller allowance of its own.
    if (headers.has('x-ratelimit-remaining') && headers.get('x-ratelimit-resource') !== 'search') {
      budget.remaining = Number(headers.get('x-ratelimit-remaining'));
    }
    if (!response.body) return response;
    // An artifact that is one JSON file is still a download, of any size.
    if (!(isDownload && response.ok) && headers.get('content-type')?.includes('json'))
      return owned(await buffered(response));
    return owned(response);
  }

  return async (input, init = {}) => {
    const isDownload = typeof input === 'string' && DOWNLOAD.test(input);
    const silence = new AbortController();
    const signal = AbortSignal.any(init.signal ? [init.signal, silence.signal] : [silence.signal]);
    const answer = exchange(input, { ...init, signal }, isDownload);
    const response = await unlessSilent(answer, isDownload ? stallMs : patienceMs).catch((error: unknown) => {
      throw init.signal?.aborted ? final(new Error('out of time')) : error;
    });
    if (response) return response;
    silence.abort();
    throw isDownload ? final(new Stall(stallMs)) : new Error(`no answer in ${patienceMs / 1000} s`);
  };
}

/** Octokit retries an error of any other name. */
function final(error: Error): Error {
  return Object.assign(error, { name: 'AbortError' });
}

/** Octokit takes a body that breaks off for an empty one. Reading it here fails the request, which is then retried. */
async function buffered(response: Response): Promise<Response> {
  const { status, statusText, headers, url } = response;
  // Left in its chunks, a large body is held once, and is let go as it is read.
  const chunks: Uint8Array[] = [];
  for await (const chunk of response.body ?? []) chunks.push(chunk);
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      for (const chunk of chunks.splice(0)) controller.enqueue(chunk);
      controller.close();
    },
  });
  const copy = new Response(body, { status, statusText, headers: [...headers] });
  return Object.defineProperty(copy, 'url', { value: url });
}
