import { expect, test } from '@jest/globals';
import { FaultlineError } from '../../src/schema/problem.js';
import type { Fault } from '../support/github/faults.js';
import { aJob, aPull, aRun, type FakeJob } from '../support/github/world.js';
import {
  analyze,
  BROKEN_BUILD,
  cancelledJob,
  failedJob,
  operationsOf,
  passedJob,
  useRepository,
} from '../support/runs.js';

const connect = useRepository();
const withJobs = (...jobs: FakeJob[]) => connect({ runs: [aRun({ jobs })] });
const LOG = 'actions/download-job-logs-for-workflow-run';

test.each<[Fault, string, string]>([
  [{ status: 404, operation: 'actions/get-workflow-run' }, 'run_not_found', "Check the run's id"],
  [{ status: 403, operation: 'actions/list-jobs-for-workflow-run-attempt' }, 'permission_denied', '`actions: read`'],
  [{ status: 410, operation: LOG }, 'logs_unavailable', 'Logs expire'],
  [{ body: 'cut', operation: 'storage' }, 'logs_unavailable', 'Try again'],
  [{ status: 503, operation: 'storage' }, 'github_unavailable', 'Try again'],
])('with nothing to read after %j, it fails as %s', async (fault, code, hint) => {
  const github = await withJobs(failedJob('test'));
  github.inject(fault);
  const error = await analyze(github).catch((thrown) => thrown);
  expect(error.problem).toMatchObject({ code, hint: expect.stringContaining(hint) });
  expect(JSON.stringify(error.problem)).not.toContain('signed-secret');
});

test('an empty log is unavailable, not bad input', async () => {
  await expect(analyze(await withJobs(aJob({ log: '' })))).rejects.toMatchObject({
    problem: { code: 'logs_unavailable' },
  });
});

test('a download that breaks off starts again at the API', async () => {
  const github = await withJobs(failedJob('test'));
  github.inject({ body: 'cut', operation: 'storage', times: 1 });
  expect(await analyze(github)).toMatchObject({ analyses: [{ subtype: 'assertion' }], complete: true, warnings: [] });
  expect(operationsOf(github).filter((operation) => operation === LOG)).toHaveLength(2);
});

test('the log of a job that has only just ended is asked for again', async () => {
  const github = await withJobs({ ...failedJob('test'), completedAt: new Date().toISOString() });
  github.inject({ status: 404, operation: 'storage', times: 1 });
  expect(await analyze(github)).toMatchObject({ analyses: [{ subtype: 'assertion' }], warnings: [] });
});

test('a job whose log is gone is reported from its step and annotations', async () => {
  const annotations = [{ message: 'The cart is upside down', path: 'src/cart.py', line: 2 }];
  const { analyses, warnings, complete } = await analyze(
    await withJobs(failedJob('build', BROKEN_BUILD), aJob({ annotations })),
  );
  expect(analyses[1]).toMatchObject({
    root_cause: '`test` failed in the step `Test`: The cart is upside down.',
    metadata: { locations: [{ file: 'src/cart.py', line: 2 }] },
  });
  expect(warnings).toMatchObject([{ code: 'logs_unavailable', message: expect.stringContaining('`test`') }]);
  expect(complete).toBe(false);
});

test('without `checks: read` there is one warning, and a cancelled job is not taken for harmless', async () => {
  const github = await withJobs(
    failedJob('build'),
    cancelledJob('test', 'The job has exceeded the maximum execution time of 5m0s'),
  );
  github.inject({ status: 403, operation: 'checks/list-annotations' });
  expect(await analyze(github)).toMatchObject({
    analyses: [{ subtype: 'assertion' }, { subtype: 'cancelled' }],
    warnings: [{ hint: expect.stringContaining('`checks: read`') }],
  });
});

test.each<Fault>([{ hang: true }, { body: 'stall' }])(
  'at the deadline it delivers what it has, after %j',
  async (fault) => {
    const slow = failedJob('build', BROKEN_BUILD);
    const signal = AbortSignal.timeout(3000);
    const github = await connect({ runs: [aRun({ jobs: [slow, failedJob('test')] })] }, { signal });
    github.inject({ ...fault, operation: 'storage', url: `/${slow.id}?` });
    const { analyses, warnings, complete } = await analyze(github, { signal });
    expect(analyses.map(({ failure_type }) => failure_type)).toEqual(['test_assertion_failure', 'unknown_error']);
    expect(warnings.map(({ hint }) => hint)).toContainEqual(expect.stringContaining('timeout-seconds'));
    expect(complete).toBe(false);
  },
);

test.each(['/annotations', 'faultline.yml', '/search'])(
  'a look-up of %s that hangs costs neither the log nor the fix',
  async (url) => {
    const github = await withJobs(failedJob('test'));
    github.inject({ hang: true, url });
    expect(await analyze(github, { lookUpMs: 1500 })).toMatchObject({
      analyses: [{ affected_files: ['src/cart.py'] }],
      warnings: [{ message: expect.stringContaining('Time ran out') }],
    });
  },
);

test('reads several logs at once', async () => {
  const deadline = new AbortController();
  const { signal } = deadline;
  const jobs = Array.from({ length: 12 }, (_, n) => failedJob(`test (${n})`));
  const github = await connect({ runs: [aRun({ jobs })] }, { signal });
  // Three downloads never end, so the other nine can only be read beside them.
  github.inject({ hang: true, operation: 'storage', times: 3 });
  const { analyses } = await analyze(github, {
    signal,
    progress: (text) => text.startsWith('Read 9 of') && deadline.abort(),
  });
  expect(analyses[0].metadata?.jobs).toHaveLength(9);
});

const fork = { headRepository: 'stranger/shop' };
const busyWorld = () => ({
  runs: [
    aRun({ event: 'pull_request', ...fork, jobs: [failedJob('build', BROKEN_BUILD), failedJob('test')] }),
    aRun({ id: 30, headBranch: 'main', jobs: [failedJob('build', BROKEN_BUILD), passedJob('test')] }),
  ],
  pulls: [aPull({ ...fork, files: { 'src/cart.py': '@@' } })],
});

test.each<Fault>([
  { status: 403 },
  { status: 404 },
  { status: 500 },
  { body: 'cut' },
  { rateLimit: 'primary', seconds: 900 },
])('whichever request meets %j, there is a report or an explained error', async (fault) => {
  const healthy = await connect(busyWorld());
  await analyze(healthy);
  expect(healthy.requests.length).toBeGreaterThan(15);

  const outcomes = await Promise.all(
    healthy.requests.map(async (_request, index) => {
      const github = await connect(busyWorld());
      github.inject({ ...fault, index });
      return analyze(github).then(
        ({ analyses, warnings }) =>
          warnings.some(({ code }) => code === 'internal_error') ? warnings : analyses.length,
        (error) => (error instanceof FaultlineError ? 'explained' : error),
      );
    }),
  );
  // Only the run and its jobs are indispensable, and a retry gets past a passing fault even there.
  const isPassing = 'body' in fault || ('status' in fault && fault.status === 500);
  expect(outcomes).toEqual(outcomes.map((_outcome, index) => (index < 2 && !isPassing ? 'explained' : 2)));
});
