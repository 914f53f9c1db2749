// A stand-in for Anthropic's Messages API and its token exchange, on loopback.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { afterEach } from '@jest/globals';
import * as z from 'zod';
import type { Answer } from '../../src/adapters/claude/answer.js';

/** Not in the shape of a real key, so that only hiding this very value keeps it out of an output. */
export const API_KEY = 'stand-in-lantern-meadow';
export const ID_TOKEN = 'identity-harbour-walnut';
export const ACCESS_TOKEN = 'access-thistle-compass';
export const USAGE = { input_tokens: 1200, output_tokens: 150 };

/** Strict, so that tools, sampling settings or a prefilled answer fail the request. */
const requestSchema = z.strictObject({
  model: z.string(),
  max_tokens: z.int(),
  system: z.string(),
  messages: z
    .array(z.strictObject({ role: z.enum(['user', 'assistant']), content: z.string().min(1) }))
    .refine((messages) => messages.at(-1)?.role === 'user'),
  output_config: z.strictObject({
    format: z.strictObject({ type: z.literal('json_schema'), schema: z.looseObject({}) }),
    effort: z.string().optional(),
  }),
});

export type Behaviour = (prompt: string, response: ServerResponse) => void;

function send(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1', ...headers });
  response.end(JSON.stringify(body));
}

export function says(text: string, stop_reason = 'end_turn'): Behaviour {
  const content = [
    { type: 'thinking', thinking: '', signature: 'signed' },
    { type: 'text', text },
  ];
  return (_, response) => send(response, 200, { type: 'message', content, stop_reason, usage: USAGE });
}

export function fails(status: number, message = 'No.', headers = {}): Behaviour {
  return (_, response) => send(response, status, { type: 'error', error: { type: 'api_error', message } }, headers);
}

export const hangs: Behaviour = () => {};

/** Cites a string by the number of the log line that holds it, as a model would, and a number as it is. */
export function answers(given: Partial<Omit<Answer, 'evidence'>> & { evidence: (string | number)[] }): Behaviour {
  return (prompt, response) => {
    const log = prompt.slice(prompt.indexOf('# Log\n')).split('\n');
    const evidence = given.evidence.map((cited) =>
      typeof cited === 'number' ? cited : parseInt(log.find((line) => line.includes(cited)) ?? '0'),
    );
    const answer: Answer = {
      subtype: 'build_config',
      root_cause: 'The build names a theme that does not exist.',
      fix_summary: 'Name a theme that exists.',
      fix_steps: [],
      edits: [],
      ...given,
      evidence,
    };
    says(JSON.stringify(answer))(prompt, response);
  };
}

/** Gives a test file a way to start stand-ins. Each request meets the next behaviour, and the last one repeats. */
export function useMessagesServer() {
  const servers: ReturnType<typeof createServer>[] = [];
  afterEach(() => {
    for (const server of servers.splice(0)) server.close().closeAllConnections();
  });

  return async (...behaviours: Behaviour[]) => {
    const requests: z.infer<typeof requestSchema>[] = [];
    const logins: unknown[] = [];
    const server = createServer(async (request, response) => {
      const { url = '', headers } = request;
      // The runner's own endpoint for OIDC tokens, which a test of the action needs as well.
      if (url.startsWith('/id-token')) return send(response, 200, { value: ID_TOKEN });
      const body = await json(request);
      if (url === '/v1/oauth/token') {
        logins.push(body);
        if (!z.object({ assertion: z.literal(ID_TOKEN) }).safeParse(body).success) return fails(401)('', response);
        return send(response, 200, { access_token: ACCESS_TOKEN, token_type: 'Bearer', expires_in: 3600 });
      }
      if (url !== '/v1/messages') return fails(404)('', response);
      if (![API_KEY, ACCESS_TOKEN].some((secret) => headers.authorization === `Bearer ${secret}`)) {
        return fails(401, `Unknown credential ${headers.authorization}`)('', response);
      }
      const { data, error } = requestSchema.safeParse(body);
      if (error) return fails(400, error.message)('', response);
      requests.push(data);
      behaviours[Math.min(requests.length, behaviours.length) - 1]!(data.messages[0]!.content, response);
    });
    servers.push(server.listen(0, '127.0.0.1'));
    await once(server, 'listening');
    return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, logins, server };
  };
}
