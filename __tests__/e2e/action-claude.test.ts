// Whether the action asks Claude, and with which login. What it does with an answer is tested with src/adapters/claude.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeEach, expect, test } from '@jest/globals';
import { failingPullRequest, useAction } from '../support/action.js';
import { ID_TOKEN, fails, useMessagesServer } from '../support/messages-server.js';

const start = useAction();
const startClaude = useMessagesServer();
const KEY = { 'anthropic-api-key': 'an-api-key-value', 'use-model': 'always' };

/** Stands in for the runner's OIDC endpoint, and for a Claude that refuses every login. */
const received: string[] = [];
const server = createServer(({ url = '', headers }, response) => {
  received.push(`${url} ${headers.authorization ?? ''}`.trim());
  const isOidc = url.startsWith('/oidc');
  response.writeHead(isOidc ? 200 : 401, { 'content-type': 'application/json' });
  response.end(JSON.stringify(isOidc ? { value: ID_TOKEN } : { error: { type: 'authentication_error' } }));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const env = {
  ANTHROPIC_BASE_URL: origin,
  ACTIONS_ID_TOKEN_REQUEST_URL: `${origin}/oidc?v=1`,
  ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'runner',
};
beforeEach(() => void received.splice(0));
afterAll(() => void server.close());

test("a refused key is a warning, and the rules' answer stands", async () => {
  const { outputs, warnings } = await (await start()).act({ env, inputs: KEY });
  expect(received).toEqual(['/v1/messages Bearer an-api-key-value']);
  expect(outputs.subtype).toBe('version_not_available');
  expect(warnings).toMatchObject([{ code: expect.stringMatching(/^model_/) }]);
});

test("a federation rule trades the runner's OIDC token", async () => {
  const inputs = { 'anthropic-federation-rule-id': 'rule', 'anthropic-organization-id': 'org', 'use-model': 'always' };
  await (await start()).act({ env, inputs });
  expect(received.slice(0, 2)).toEqual([
    '/oidc?v=1&audience=https%3A%2F%2Fapi.anthropic.com Bearer runner',
    '/v1/oauth/token',
  ]);
});

test('a federation rule logs in as the service account and to the workspace that are named', async () => {
  const { url, logins } = await startClaude(fails(400));
  const inputs = {
    'anthropic-federation-rule-id': 'rule',
    'anthropic-organization-id': 'org',
    'anthropic-service-account-id': 'account',
    'anthropic-workspace-id': 'space',
    'use-model': 'always',
  };
  await (await start()).act({ env: { ...env, ANTHROPIC_BASE_URL: url }, inputs });
  expect(logins).toMatchObject([{ federation_rule_id: 'rule', service_account_id: 'account', workspace_id: 'space' }]);
});

test.each([
  ['use-model is never', { ...KEY, 'use-model': 'never' }, 'acme/shop'],
  ['the rules are sure', { ...KEY, 'use-model': 'auto' }, 'acme/shop'],
  ['there is no login', { 'use-model': 'always' }, 'acme/shop'],
  ["the run is a fork's", KEY, 'someone/shop'],
])('nothing is sent when %s', async (_name, inputs, headRepository) => {
  const { outputs } = await (await start(failingPullRequest({ headRepository }))).act({ env, inputs });
  expect([outputs.status, received]).toEqual(['analyzed', []]);
});
