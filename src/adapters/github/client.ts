import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import { Budget, type Use } from '../../sources/run/budget.js';
import { asksToWait } from './errors.js';
import { createTransport } from './transport.js';

export interface ClientOptions {
  /** Without one, only public data can be read, and no logs. */
  token?: string | undefined;
  apiUrl?: string | undefined;
  /** Ends every request, and every wait for a rate limit. A call's own `request.signal` replaces it. */
  signal?: AbortSignal | undefined;
  /** Shared by the clients of one analysis. */
  budget?: Budget | undefined;
  /** What its requests are for. A call's own `request.use` replaces it. */
  use?: Use | undefined;
  /** How long a server may stay silent before the request counts as failed. */
  patienceMs?: number | undefined;
  /** How long a download may stay silent. It is then given up, and not tried again. */
  stallMs?: number | undefined;
}

export interface GitHubClient {
  /** Reads are retried. Writes are not, since a repeat could publish twice, unless the call sets `request.retries`. */
  octokit: Octokit;
  budget: Budget;
  stallMs: number;
}

/** A limit that lifts later than this is reported at once rather than waited for. */
const MAX_RATE_LIMIT_WAIT_SECONDS = 61;
const DEFAULT_PATIENCE_MS = 30_000;
export const DEFAULT_STALL_MS = 30_000;

export function createClient(options: ClientOptions): GitHubClient {
  const { token, apiUrl, signal, budget = new Budget(), use = 'essential' } = options;
  const { patienceMs = DEFAULT_PATIENCE_MS, stallMs = DEFAULT_STALL_MS } = options;
  // Octokit would print each failed request, and the caller reports those itself.
  const ignore = () => undefined;
  const log = { debug: ignore, info: ignore, warn: ignore, error: ignore };

  const octokit = new (Octokit.plugin(paidRetries(budget), retry, throttling))({
    auth: token,
    baseUrl: (apiUrl ?? 'https://api.github.com').replace(/\/$/, ''),
    userAgent: 'faultline',
    log,
    request: { fetch: createTransport({ patienceMs, stallMs }, budget), signal, log, use },
    // Waits 0.2 s, then 0.8 s.
    retry: { retries: 2, retryAfterBaseValue: 200, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
    // No signal can end the plugin's own wait, so that is zero and the handlers do the waiting.
    throttle: { id: randomUUID(), retryAfterBaseValue: 0, onRateLimit: waitOut, onSecondaryRateLimit: waitOut },
  });
  octokit.hook.before('request', (call) => {
    budget.pay(call.request.use as Use);
    call.request = { ...(call.method === 'GET' ? {} : { retries: 0 }), ...call.request };
  });
  return { octokit, budget, stallMs };
}

/** Sits under the other plugins, so it sees each try. A retry that the cap has no room for fails as the last try did. */
function paidRetries(budget: Budget) {
  const failures = new WeakMap<object, unknown>();
  return ({ hook }: Pick<Octokit, 'hook'>) => {
    hook.wrap('request', async (send, call) => {
      if (failures.has(call) && !budget.take(call.request.use as Use)) {
        call.request.retries = 0;
        throw failures.get(call);
      }
      try {
        return await send(call);
      } catch (error) {
        // The throttling plugin obeys `retry-after` only beside these words.
        if (error instanceof Error && asksToWait(error)) error.message += ' (secondary rate limit)';
        failures.set(call, error);
        throw error;
      }
    });
  };
}

/** Whether to send the request again. The plugin awaits the answer, though its types know of none. */
function waitOut(
  seconds: number,
  { request }: { request?: { signal?: AbortSignal | undefined } },
  _octokit: unknown,
  retries: number,
): unknown {
  if (retries > 0 || seconds > MAX_RATE_LIMIT_WAIT_SECONDS) return false;
  return sleep(seconds * 1000, true, { signal: request?.signal }).catch(() => false);
}
