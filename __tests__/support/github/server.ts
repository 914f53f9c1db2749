// A stand-in for GitHub on loopback: the API on one origin, and log storage on another.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { refusal, type Fault } from './faults.js';
import { identify, violationsOf } from './openapi.js';
import { readRoutes } from './read-routes.js';
import { NOT_FOUND, type ApiRequest, type Reply, type Routes } from './route.js';
import { aWorld, TOKEN, type World } from './world.js';

export interface StandIn {
  apiUrl: string;
  world: World;
  /** Every request in order of arrival, those to `storage` too. */
  requests: ApiRequest[];
  /** Adds a fault. Of several that match a request, the first strikes. */
  inject(fault: Fault): void;
  /** Stops both servers. Rejects if any request broke GitHub's rules, so that no test can overlook one. */
  close(): Promise<void>;
}

export async function startGitHub(contents: Partial<World> = {}, extraRoutes: Routes = {}): Promise<StandIn> {
  const world = aWorld(contents);
  const routes = { ...readRoutes, ...extraRoutes };
  const requests: ApiRequest[] = [];
  const faults: Fault[] = [];
  const violations: string[] = [];

  function answer(request: ApiRequest): Reply {
    const isStorage = request.operation === 'storage';
    const route = routes[request.operation];
    if (!route) {
      violations.push(`no route for ${request.method} ${request.url.pathname}`);
      return NOT_FOUND;
    }
    if (!isStorage && request.authorization?.split(' ')[1] !== TOKEN) {
      return { status: 401, json: { message: 'Bad credentials' } };
    }
    const broken = isStorage ? (request.authorization ? ['the token was sent to storage'] : []) : violationsOf(request);
    violations.push(...broken);
    if (broken.length > 0) return { status: 422, json: { message: broken.join('; ') } };
    return route(request, { world, storageUrl: urlOf(storage) });
  }

  function faultFor({ operation, url }: ApiRequest, index: number): Fault | undefined {
    const fault = faults.find(
      (candidate) =>
        candidate.times !== 0 &&
        (candidate.operation ?? operation) === operation &&
        (candidate.index ?? index) === index &&
        url.href.includes(candidate.url ?? ''),
    );
    if (fault?.times) fault.times--;
    return fault;
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse, operation?: string): Promise<void> {
    const request = await parse(incoming, operation);
    const fault = faultFor(request, requests.push(request) - 1);
    if (fault && 'hang' in fault) return;
    if (fault && 'latencyMs' in fault) await sleep(fault.latencyMs);
    if (fault && 'handled' in fault && fault.handled) answer(request);
    if (request.operation !== 'storage') response.setHeader('x-ratelimit-remaining', --world.rateLimitRemaining);
    if (world.classicToken) response.setHeader('x-oauth-scopes', 'repo');
    send(response, (fault && refusal(fault)) ?? answer(request), fault && 'body' in fault ? fault.body : undefined);
  }

  const listen = async (operation?: string) => {
    const server = createServer((incoming, response) => {
      serve(incoming, response, operation).catch((error) => {
        if (incoming.complete) violations.push(`the stand-in failed: ${error}`);
        response.destroy();
      });
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return server;
  };
  const api = await listen();
  const storage = await listen('storage');

  return {
    apiUrl: urlOf(api),
    world,
    requests,
    inject: (fault) => void faults.push({ ...fault }),
    async close() {
      await Promise.all([api, storage].map(stop));
      if (violations.length > 0) throw new Error(`GitHub would not accept this:\n${violations.join('\n')}`);
    },
  };
}

async function parse(incoming: IncomingMessage, operation?: string): Promise<ApiRequest> {
  const { method = 'GET', headers } = incoming;
  const url = new URL(incoming.url ?? '/', `http://${headers.host}`);
  const known = identify(method, url.pathname);
  return {
    operation: operation ?? known?.operation ?? 'unknown',
    method,
    url,
    params: { ...Object.fromEntries(url.searchParams), ...known?.params },
    body: JSON.parse((await text(incoming)) || '{}'),
    authorization: headers.authorization,
  };
}

function send(response: ServerResponse, { status = 200, headers, json, bytes }: Reply, fault?: 'cut' | 'stall'): void {
  const body = Buffer.from(json === undefined ? (bytes ?? '') : JSON.stringify(json));
  const type = json === undefined ? {} : { 'content-type': 'application/json; charset=utf-8' };
  response.writeHead(status, { ...type, 'content-length': body.length, ...headers });
  if (!fault) response.end(body);
  else response.write(body.subarray(0, body.length >> 1), () => fault === 'cut' && response.destroy());
}

function urlOf(server: Server): string {
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function stop(server: Server): Promise<unknown> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  return closed;
}
