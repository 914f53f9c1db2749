import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { trendsSchema } from '../../src/schema/trends.js';
import { useAction } from '../support/action.js';
import { bundleFile } from '../support/bundle.js';
import { useCli } from '../support/cli.js';
import type { StandIn } from '../support/github/server.js';
import { anArtifact, HEAD_SHA, RUN_ID, TOKEN } from '../support/github/world.js';
import { LOGS, RACE, runsBefore } from '../support/month.js';
import { zip } from '../support/zip.js';

const start = useAction();
const faultline = useCli();
const run = runsBefore(Date.now());
const world = () => ({ runs: [...run(1, [LOGS.race, true]), ...run(2, [LOGS.regression]), ...run(3, [true])] });
const envOf = ({ apiUrl }: StandIn) => ({ GH_TOKEN: TOKEN, GITHUB_API_URL: apiUrl });
const logsRead = ({ requests }: StandIn) => requests.splice(0).filter(({ operation }) => /job-logs/.test(operation));

test('the action writes its files, and goes on from the artifact', async () => {
  const github = await start(world());
  const { outputs, analysis, summary, warnings } = await github.act({ inputs: { mode: 'trends', days: '7' } });
  const trends = trendsSchema.parse(JSON.parse(readFileSync(outputs['trends-file'], 'utf8')));
  expect([outputs.status, analysis.analyses, warnings]).toEqual(['analyzed', [], []]);
  expect(trends.runs).toEqual({ total: 3, failed: 1, flaky: 1, unread: 0 });
  expect(summary).toContain('```mermaid');
  expect(readFileSync(outputs['markdown-file'], 'utf8').trim()).toBe(summary.trim());
  expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);

  const history = readFileSync(outputs['history-file'], 'utf8');
  const artifact = anArtifact({ name: 'faultline-history', headBranch: 'main', runId: github.world.runs[0].id });
  github.world.artifacts.push({ ...artifact, bytes: zip({ 'history.jsonl': history }) });
  logsRead(github);
  const second = await github.act({ inputs: { mode: 'trends' } });
  expect(logsRead(github)).toEqual([]);
  expect(readFileSync(second.outputs['history-file'], 'utf8')).toBe(history);

  github.world.artifacts[0].bytes = zip({ 'history.jsonl': '{"version":2}\n' });
  expect((await github.act({ inputs: { mode: 'trends' } })).outputs).toMatchObject({
    status: 'error',
    'history-file': '',
  });
});

test('after a green re-run, the cleared check names what flaked', async () => {
  const [failed, passed] = run(1, [LOGS.race, true], { id: RUN_ID, headSha: HEAD_SHA });
  const github = await start({ runs: [failed], files: { [HEAD_SHA]: {}, main: {} } });
  await github.act();
  github.world.runs.push(passed);
  const { outputs } = await github.act({ env: { GITHUB_RUN_ATTEMPT: '2' } });
  expect(outputs.status).toBe('no_failures');
  expect(github.checks.at(-1)?.output.summary).toMatch(/Nothing failed[^]*Flaky[^]*test_stock_is_reserved/);
});

test('the command line reports, and keeps its history file', async () => {
  const github = await start(world());
  const env = envOf(github);
  const { stdout, cwd } = await faultline('trends acme/shop --history kept/h.jsonl', { env });
  expect(stdout).toContain('1 of 3 runs failed');
  logsRead(github);
  const again = await faultline('trends acme/shop --history kept/h.jsonl --json --days 2', { env, cwd });
  expect(again.json().tests).toMatchObject([{ name: RACE, flaky_runs: 1 }]);
  expect(logsRead(github)).toEqual([]);
});

test('it leaves a newer history file as it is, and refuses bad flags', async () => {
  const newer = '{"version":2}\n';
  const env = envOf(await start(world()));
  const { status, stderr, cwd } = await faultline('trends acme/shop --history h', { env, files: { h: newer } });
  expect([status, readFileSync(join(cwd, 'h'), 'utf8')]).toEqual([1, newer]);
  expect(stderr).toContain('A newer Faultline wrote h');
  expect((await faultline('trends acme/shop --days 91', { env })).status).toBe(2);
});

test('on Ctrl-C it saves and reports what it has', async () => {
  const github = await start(world());
  const stuck = String(github.world.runs[2].id);
  github.inject({ url: `/runs/${stuck}/`, hang: true });
  const { cwd } = await faultline('--version');
  const args = [bundleFile('cli.js'), 'trends', 'acme/shop', '--json', '--history', 'h'];
  const child = spawn(process.execPath, args, { cwd, env: envOf(github) });
  const ended = Promise.all([text(child.stdout), once(child, 'close')]);
  while (!github.requests.some(({ params }) => params.run_id === stuck) && child.exitCode === null) await sleep(20);
  child.kill('SIGINT');

  const [stdout, [status]] = await ended;
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ runs: { total: 3 }, warnings: [{ code: 'truncated' }] });
  expect(readFileSync(join(cwd, 'h'), 'utf8')).toContain('"outcome":"passed"');
  expect(readFileSync(join(cwd, 'h'), 'utf8')).not.toContain(`"run_id":${stuck},`);
});
