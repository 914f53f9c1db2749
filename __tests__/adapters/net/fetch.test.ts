import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { proxyAwareFetch } from '../../../src/adapters/net/fetch.js';

const portOf = (server: Server) => (server.address() as AddressInfo).port;
const origin = createServer((_request, response) => response.setHeader('connection', 'close').end('hello'));
let tunnels = 0;
const proxy = createServer().on('connect', (_request, client) => {
  tunnels++;
  client.write('HTTP/1.1 200 OK\r\n\r\n');
  client.pipe(connect(portOf(origin), '127.0.0.1')).pipe(client);
});

beforeAll(() => Promise.all([origin, proxy].map((server) => once(server.listen(0, '127.0.0.1'), 'listening'))));
afterAll(() => [origin, proxy].forEach((server) => server.close()));

test.each([
  ['HTTP_PROXY', {}, 1],
  ['http_proxy', {}, 1],
  ['HTTP_PROXY', { NO_PROXY: '127.0.0.1' }, 0],
  ['UNRELATED', {}, 0],
])('with %s and %j, opens %d tunnels', async (name, env, expected) => {
  tunnels = 0;
  const send = proxyAwareFetch({ [name]: `http://127.0.0.1:${portOf(proxy)}`, ...env });
  expect(await (await send(`http://127.0.0.1:${portOf(origin)}`)).text()).toBe('hello');
  expect(tunnels).toBe(expected);
});
