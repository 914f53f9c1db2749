// The only code that loads the SDK.
import Anthropic, { APIError, type ClientOptions } from '@anthropic-ai/sdk';
import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
import { WorkloadIdentityError } from '@anthropic-ai/sdk/lib/credentials/types';
import * as z from 'zod';
import type { Redactor } from '../../redact/redactor.js';
import { proxyAwareFetch } from '../net/fetch.js';
import { FaultlineError, messageOf } from '../../schema/problem.js';
import { noIdentityToken, refusedRequest, unreachable } from './failures.js';
import type { Login } from './options.js';
import { plainProse } from './prose.js';
import type { Request } from './request.js';

const DEFAULT_BASE_URL = 'https://api.anthropic.com';
const MAX_WAIT_SECONDS = 20;

/** A gateway can answer anything with status 200, whatever the SDK's types say. */
const messageSchema = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullable(),
  usage: z.object({ input_tokens: z.int(), output_tokens: z.int() }),
});

export interface Reply {
  text: string;
  stopReason: string | null;
  usage: { input_tokens: number; output_tokens: number };
}

/** Sends one request. Throws `model_unavailable` when no reply comes. */
export type Send = (request: Request) => Promise<Reply>;

export interface ClaudeConnection {
  login: Login;
  /** A gateway. By default, Anthropic's own API. */
  baseUrl?: string | undefined;
  redactor: Redactor;
}

export function connectToClaude({ login, baseUrl, redactor }: ClaudeConnection, signal: AbortSignal): Send {
  const baseURL = (baseUrl || DEFAULT_BASE_URL).replace(/\/$/, '');
  const client = new Anthropic({
    ...('apiKey' in login
      ? { apiKey: login.apiKey }
      : { credentials: federation(login, { baseURL, redactor, signal }) }),
    baseURL,
    fetch: impatient(proxyAwareFetch()),
    // The SDK's log would go to standard output, unredacted.
    logLevel: 'off',
    openTelemetry: false,
  });

  return async (request) => {
    const message = await client.messages.create(request, { signal }).catch((error: unknown) => {
      throw explained(error, redactor);
    });
    const { data } = messageSchema.safeParse(message);
    if (!data) throw unreachable('what answered is not the Messages API');
    const text = data.content.find(({ type }) => type === 'text')?.text ?? '';
    return { text, stopReason: data.stop_reason, usage: data.usage };
  };
}

/** The SDK obeys any `retry-after`, and so would wait out the whole stage and never report the refusal. */
function impatient(send: typeof fetch): typeof fetch {
  return async (input, init) => {
    const response = await send(input, init);
    if (!(Number(response.headers.get('retry-after')) > MAX_WAIT_SECONDS)) return response;
    const headers = { 'content-type': 'application/json', 'x-should-retry': 'false' };
    return new Response(await response.text(), { status: response.status, headers });
  };
}

/** Trades GitHub's OIDC token for a short-lived one of Anthropic's. Both are secrets. */
function federation(
  { idToken, ...rule }: Exclude<Login, { apiKey: string }>,
  { baseURL, redactor, signal }: { baseURL: string; redactor: Redactor; signal: AbortSignal },
): ClientOptions['credentials'] {
  const fetch = proxyAwareFetch();
  const exchange = oidcFederationProvider({
    ...rule,
    baseURL,
    fetch: (url, init) => fetch(url, { ...init, signal }),
    identityTokenProvider: async () => {
      const token = await idToken().catch((error: unknown) => {
        throw noIdentityToken(plainProse(messageOf(error), redactor));
      });
      redactor.hide(token);
      return token;
    },
  });
  return async (options) => {
    const access = await exchange(options);
    redactor.hide(access.token);
    return access;
  };
}

function explained(error: unknown, redactor: Redactor): FaultlineError {
  const root = rootCause(error);
  if (root instanceof FaultlineError) return root;
  const said = plainProse((error instanceof APIError && error.apiMessage) || messageOf(root), redactor);
  const status: unknown = error instanceof APIError ? error.status : undefined;
  const loginStatus = root instanceof WorkloadIdentityError ? root.statusCode : undefined;
  const known = status ?? loginStatus;
  return typeof known === 'number' ? refusedRequest(known, said) : unreachable(said);
}

/** The SDK and `fetch` each wrap the error that names the host or the certificate. */
function rootCause(error: unknown): unknown {
  const cause = typeof error === 'object' && error !== null && 'cause' in error ? error.cause : undefined;
  return cause && messageOf(cause) ? rootCause(cause) : error;
}
