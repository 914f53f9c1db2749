// Runs the bundled action against the tests' stand-in GitHub.
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import type { Routes } from '../../__tests__/support/github/route.js';
import { startGitHub } from '../../__tests__/support/github/server.js';
import { aJob, aRun, HEAD_SHA, type FakeJob } from '../../__tests__/support/github/world.js';
import { writeRoutes } from '../../__tests__/support/github/write-routes.js';
import { runStep } from '../../__tests__/support/runner.js';
import type { Pieces } from './logs.js';

interface Setting {
  env: Record<string, string>;
  scratch: string;
  latencyMs?: number;
  routes?: Routes;
  files?: Record<string, string>;
  /** The commit's hunks, by path. */
  changed?: Record<string, string>;
}

export function failedJobs(logs: readonly Buffer[], count: number): FakeJob[] {
  return Array.from({ length: count }, (_, index) => aJob({ name: `job ${index}`, log: logs[index % logs.length] }));
}

/** Returns the first root cause. A run that ends in an error, or stops short, is no measurement. */
export async function act(
  jobs: FakeJob[],
  { env, scratch, latencyMs, routes, files = {}, changed = {} }: Setting,
): Promise<string> {
  const comparisons = { [`${HEAD_SHA}^...${HEAD_SHA}`]: changed };
  const world = { runs: [aRun({ jobs })], files: { [HEAD_SHA]: files, main: {} }, comparisons };
  const github = await startGitHub(world, { ...writeRoutes().routes, ...routes });
  if (latencyMs) github.inject({ latencyMs });
  // A busy machine must not cut the work short.
  const inputs = { 'timeout-seconds': '900' };
  try {
    const { outputs, stdout, stderr } = await runStep(github.apiUrl, mkdtempSync(join(scratch, 'step-')), {
      env,
      inputs,
    });
    const isWhole = outputs['check-run-url'] && !outputs.warnings?.includes('Only the start');
    if (!outputs['root-cause'] || !isWhole) throw new Error(`The action did not finish its work:\n${stdout}${stderr}`);
    return outputs['root-cause'];
  } finally {
    await github.close();
  }
}

/** The same for one job, whose log is streamed as it is generated. */
export async function actOnStream(log: () => Pieces, setting: Setting): Promise<string> {
  const storage = createServer((_request, response) => pipeline(Readable.from(log()), response, () => undefined));
  await once(storage.listen(0, '127.0.0.1'), 'listening');
  const location = `http://127.0.0.1:${(storage.address() as AddressInfo).port}`;
  const routes = { 'actions/download-job-logs-for-workflow-run': () => ({ status: 302, headers: { location } }) };
  try {
    return await act([aJob()], { ...setting, routes });
  } finally {
    storage.close();
  }
}
