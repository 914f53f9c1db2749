import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { failingPullRequest, useAction } from '../support/action.js';
import { aJob, aRun } from '../support/github/world.js';
import { PIP_LOG } from '../support/reference-case.js';

const start = useAction();
const inputs = { comment: 'true', history: 'false' };

test.each([
  [1, 'analyzed', 'pytest'],
  [99, 'no_failures', 'attempt=1'],
])('a failed job that is listed as running %i more times clears nothing', async (lag, status, comment) => {
  const { act, world, comments, checks } = await start();
  await act({ inputs });
  const own = aJob({ name: 'diagnose', conclusion: null, runnerName: 'GitHub Actions 2' });
  world.runs.push(
    aRun({ event: 'pull_request', attempt: 2, conclusion: null, jobs: [aJob({ log: PIP_LOG, lag }), own] }),
  );

  const { outputs, warnings } = await act({ inputs, env: { GITHUB_RUN_ATTEMPT: '2', RUNNER_NAME: own.runnerName } });
  expect(outputs.status).toBe(status);
  expect(warnings).toMatchObject(lag > 1 ? [{ message: expect.stringContaining('`test` as unfinished') }] : []);
  expect(comments).toMatchObject([{ body: expect.stringContaining(comment) }]);
  expect(checks.at(-1)?.output.title).toContain('pytest');
});

test.each(['SIGTERM', 'SIGINT'] as const)('%s leaves the outputs of the jobs read so far', async (signal) => {
  const jobs = [aJob({ log: PIP_LOG }), aJob({ id: 77_777, name: 'slow', log: PIP_LOG })];
  const { act, inject, requests } = await start(failingPullRequest({ jobs }));
  inject({ operation: 'storage', url: '/77777', hang: true });
  const { outputs, warnings } = await act({
    async meanwhile(child) {
      while (requests.filter(({ operation }) => operation === 'storage').length < 2) await sleep(50);
      await sleep(2000);
      child.kill(signal);
    },
  });
  expect(outputs.subtype).toBe('version_not_available');
  expect(warnings[0].message).toContain(signal);
});

test('a closed stdout leaves the outputs', async () => {
  const { act } = await start();
  const { outputs, exitCode } = await act({ meanwhile: (child) => child.stdout.destroy() });
  expect([outputs.subtype, exitCode]).toEqual(['version_not_available', 0]);
});
