import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from '@jest/globals';
import { ask } from '../../../src/adapters/github/errors.js';
import { useGitHub, type Connected } from '../../support/github/connect.js';
import type { Fault } from '../../support/github/faults.js';
import { aJob, aRun, HEAD_SHA, OWNER, REPO, RUN_ID } from '../../support/github/world.js';

const connect = useGitHub();
const world = () => ({ runs: [aRun()] });
const purpose = { to: 'read run 42', permission: 'actions: read' };
const readRun = ({ client }: Connected) =>
  ask(purpose, () => client.octokit.actions.getWorkflowRun({ owner: OWNER, repo: REPO, run_id: RUN_ID }));

test('remembers what is left of the allowance', async () => {
  const github = await connect({ ...world(), rateLimitRemaining: 500 });
  await readRun(github);
  await readRun(github);
  expect(github.client.budget.remaining).toBe(498);
});

test.each<[string, Fault]>([
  ['a server error', { status: 502 }],
  ['an answer that breaks off', { body: 'cut' }],
  ['a silent server', { hang: true }],
  ['a short secondary rate limit', { rateLimit: 'secondary', seconds: 1 }],
  ['any limit with a `retry-after`', { rateLimit: 'secondary', seconds: 1, message: 'Too Many Requests' }],
  ['a primary rate limit that is about to lift', { rateLimit: 'primary', seconds: 0 }],
])('recovers from %s', async (_name, fault) => {
  const github = await connect(world(), 'hang' in fault ? { patienceMs: 1500 } : {});
  github.inject({ ...fault, times: 1 });
  expect((await readRun(github)).data.id).toBe(RUN_ID);
  expect(github.requests).toHaveLength(2);
});

test.each<[Fault, string, string, number]>([
  [{ status: 401 }, 'permission_denied', 'token that has not expired', 1],
  [{ status: 403 }, 'permission_denied', 'Add `actions: read`', 1],
  [{ status: 404 }, 'permission_denied', 'Add `actions: read`', 1],
  [{ status: 422 }, 'github_unavailable', 'did not accept', 1],
  [{ status: 429 }, 'rate_limited', 'in a minute', 1],
  [{ status: 503 }, 'github_unavailable', 'outages', 3],
  [{ body: 'cut' }, 'github_unavailable', 'HTTPS_PROXY', 3],
  [{ rateLimit: 'primary', seconds: 1800 }, 'rate_limited', 'in 30 minutes', 1],
])('explains %j', async (fault, code, hint, requests) => {
  const github = await connect(world());
  github.inject(fault);
  await expect(readRun(github)).rejects.toMatchObject({ problem: { code, hint: expect.stringContaining(hint) } });
  expect(github.requests).toHaveLength(requests);
});

test.each<[Fault, string]>([
  [{ hang: true }, 'Time ran out'],
  [{ body: 'stall' }, 'Time ran out'],
  [{ rateLimit: 'secondary', seconds: 60 }, 'rate limit'],
])('the deadline ends the wait for %j', async (fault, message) => {
  const github = await connect(world(), { signal: AbortSignal.timeout(2000) });
  github.inject(fault);
  await expect(readRun(github)).rejects.toThrow(message);
  expect(github.requests).toHaveLength(1);
});

test("a call's own signal outlives the client's", async () => {
  const { client } = await connect(world(), { signal: AbortSignal.abort() });
  const request = { signal: new AbortController().signal };
  const { status } = await client.octokit.actions.getWorkflowRun({ owner: OWNER, repo: REPO, run_id: RUN_ID, request });
  expect(status).toBe(200);
});

test('without a token, a refusal asks for one rather than for a permission', async () => {
  const github = await connect(world(), { token: undefined });
  github.inject({ status: 403 });
  await expect(readRun(github)).rejects.toMatchObject({ problem: { hint: expect.stringContaining('GH_TOKEN') } });
});

test('never repeats a write', async () => {
  const github = await connect();
  github.inject({ status: 502 });
  const check = { owner: OWNER, repo: REPO, name: 'Faultline', head_sha: HEAD_SHA };
  await expect(github.client.octokit.checks.create(check)).rejects.toMatchObject({ status: 502 });
  expect(github.requests).toHaveLength(1);
});

test('leaves URLs out of an explanation', async () => {
  const github = await connect(world());
  github.inject({ status: 400, message: 'Cannot serve https://storage.example/log?sig=abc today' });
  await expect(readRun(github)).rejects.toThrow('GitHub answered 400 when asked to read run 42: Cannot serve today.');
});

test('a download survives garbage collection before its first read', async () => {
  const job = aJob({ log: 'the whole log' });
  const { client } = await connect({ runs: [aRun({ jobs: [job] })] });
  const request = { parseSuccessResponseBody: false };
  const { data } = await client.octokit.actions.downloadJobLogsForWorkflowRun({
    owner: OWNER,
    repo: REPO,
    job_id: job.id,
    request,
  });
  setFlagsFromString('--expose-gc');
  for (let round = 0; round < 3; round++) {
    runInNewContext('gc()');
    await sleep(20);
  }
  expect(await text(data as ReadableStream)).toBe('the whole log');
});
