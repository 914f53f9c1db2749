// What the real GitHub is documented or reported to do.
import { expect, test } from '@jest/globals';
import type { Fault } from '../support/github/faults.js';
import { aCheckRun, aJob, aRun, HEAD_SHA, WORKFLOW_PATH, type FakeJob } from '../support/github/world.js';
import {
  analyze,
  BROKEN_BUILD,
  EXIT,
  failedJob,
  FILES,
  jobLog,
  operationsOf,
  passedJob,
  toyReader,
  useRepository,
} from '../support/runs.js';
import { PIP_FILES, PIP_LOG } from '../support/reference-case.js';

const connect = useRepository();
const runOf = (...jobs: FakeJob[]) => ({ runs: [aRun({ jobs })] });

test.each([
  [50, [50]],
  [30, [50, 25]],
  [12, [50, 25, 10]],
])('where more than %i jobs a page are a 502, it asks for %j', async (maxJobsInPage, sizes) => {
  const passed = Array.from({ length: 120 }, (_, n) => passedJob(`unit ${n}`));
  const github = await connect({ ...runOf(...passed, failedJob('test')), maxJobsInPage });
  expect(await analyze(github)).toMatchObject({ analyses: [{ affected_files: ['src/cart.py'] }], warnings: [] });
  const firstPages = github.requests.filter(({ url, params }) => url.pathname.endsWith('/jobs') && params.page === '1');
  expect(firstPages.map(({ params }) => Number(params.per_page))).toEqual(sizes);
});

test('a failed run whose job is still listed as running is listed again', async () => {
  const github = await connect(runOf({ ...failedJob('test'), lag: 2 }));
  expect(await analyze(github)).toMatchObject({ analyses: [{ subtype: 'assertion' }], warnings: [] });
});

test('if that lasts, it does not say that no job failed', async () => {
  await expect(analyze(await connect(runOf({ ...failedJob('test'), lag: 9 })))).rejects.toMatchObject({
    problem: { code: 'logs_unavailable', retryable: true, message: expect.stringContaining('`test` as unfinished') },
  });
});

test.each([
  ['is queued', { steps: [], runnerName: '' }, false],
  ['runs here', { runnerName: 'here' }, false],
  ['runs elsewhere', { runnerName: 'elsewhere' }, true],
])("the one unfinished job, which %s, is taken for Faultline's own or not", async (_name, job, undecided) => {
  const jobs = [passedJob('test'), aJob({ name: 'other', conclusion: null, ...job })];
  const github = await connect({ runs: [aRun({ conclusion: null, jobs })] });
  expect(await analyze(github, { currentJob: { runnerName: 'here' } })).toMatchObject({ undecided });
});

test("another action's check run is no cause, and is not waited for", async () => {
  const github = await connect(runOf(aCheckRun(), aCheckRun({ conclusion: null }), failedJob('test')));
  expect(await analyze(github)).toMatchObject({ analyses: [{ subtype: 'assertion' }], complete: true, warnings: [] });
  expect(operationsOf(github).filter((operation) => operation.includes('list-jobs'))).toHaveLength(1);
});

test("search's 422 is a matter of access", async () => {
  const { warnings } = await analyze(await connect({ ...runOf(failedJob('test')), unsearchable: true }));
  expect(warnings).toMatchObject([{ code: 'permission_denied', hint: expect.stringContaining('`issues: read`') }]);
});

test('files that a truncated tree leaves out are asked for', async () => {
  const files = { 'README.md': '', ...FILES, ...PIP_FILES, '.github/CODEOWNERS': '/src/ @acme/cart' };
  const world = { ...runOf(failedJob('test'), aJob({ name: 'pip', log: PIP_LOG })), files: { [HEAD_SHA]: files } };
  const [whole, cut] = await Promise.all(
    [100, 1].map(async (maxTreeEntries) => (await analyze(await connect({ ...world, maxTreeEntries }))).analyses),
  );
  expect(whole.flatMap(({ affected_files }) => affected_files).sort()).toEqual(['requirements.txt', 'src/cart.py']);
  expect(cut).toEqual(whole);
});

test("a truncated tree still shows the manifest in the step's folder", async () => {
  const workflow = `${FILES[WORKFLOW_PATH]}        working-directory: api\n`;
  const files = { [WORKFLOW_PATH]: workflow, 'api/requirements.txt': 'pytest==7.0.0\n' };
  const error = 'ERROR: Could not find a version that satisfies the requirement pytest==7.0.0 (from versions: 8.0.0)';
  const job = aJob({ log: jobLog([error, EXIT]) });
  const github = await connect({ ...runOf(job), files: { [HEAD_SHA]: files }, maxTreeEntries: 1 });
  expect((await analyze(github)).analyses[0].affected_files).toEqual(['api/requirements.txt']);
});

test.each<[Fault, string]>([
  [{ hang: true }, 'given up after 1.5 s of silence'],
  [{ body: 'stall' }, 'the download stalled'],
])('a download that meets %j is given up once, and the other job keeps its fix', async (fault, message) => {
  const slow = failedJob('build', BROKEN_BUILD);
  const github = await connect(runOf(slow, aJob({ log: PIP_LOG })), { stallMs: 1500 });
  github.world.files[HEAD_SHA] = PIP_FILES;
  github.inject({ ...fault, operation: 'storage', url: `/${slow.id}?` });
  const { analyses, warnings, complete } = await analyze(github);
  expect(analyses[0].metadata?.patch).toContain('+pytest>=7.0.0');
  expect([complete, warnings]).toMatchObject([false, [{ message: expect.stringContaining(message) }]]);
  expect(github.requests.filter(({ operation }) => operation === 'storage')).toHaveLength(2);
});

test('when diagnosing uses up the time, the jobs read so far are delivered and the others named', async () => {
  const deadline = new AbortController();
  const { signal } = deadline;
  const slowReader = {
    ...toyReader,
    rules: toyReader.rules.map((rule): typeof rule => ({
      ...rule,
      read(hit) {
        deadline.abort();
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
        return rule.read(hit);
      },
    })),
  };
  const github = await connect(runOf(...Array.from({ length: 30 }, (_, n) => failedJob(`test (${n})`))), { signal });
  const { analyses, warnings, complete } = await analyze(github, { signal, projectRules: slowReader });
  const read = analyses.flatMap(({ metadata }) => metadata?.jobs ?? []);
  expect([analyses[0].subtype, complete]).toEqual(['assertion', false]);
  expect(analyses[0].metadata?.jobs?.length).toBeLessThanOrEqual(2);
  expect(warnings.find(({ details }) => details?.jobs)?.details?.jobs).toHaveLength(30 - read.length);
});
