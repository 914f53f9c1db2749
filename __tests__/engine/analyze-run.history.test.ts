import { describe, expect, test } from '@jest/globals';
import type { Fault } from '../support/github/faults.js';
import {
  aJob,
  aPull,
  aRun,
  HEAD_SHA,
  WORKFLOW_PATH,
  type FakeJob,
  type FakeRun,
  type World,
} from '../support/github/world.js';
import {
  analyze,
  BROKEN_BUILD,
  BROKEN_TEST,
  EXIT,
  failedJob,
  FILES,
  jobLog,
  operationsOf,
  passedJob,
  useRepository,
} from '../support/runs.js';

const connect = useRepository();
const BASE_SHA = 'b'.repeat(40);
const HISTORY = /list-workflow-runs|search|compare/;

function onMain(jobs: FakeJob[], run: Partial<FakeRun> = {}): FakeRun {
  const conclusion = jobs.every((job) => job.conclusion === 'success') ? 'success' : 'failure';
  return aRun({
    id: 30,
    headBranch: 'main',
    headSha: BASE_SHA,
    createdAt: '2026-03-09T12:00:00Z',
    conclusion,
    jobs,
    ...run,
  });
}

function pullRequest(others: FakeRun[], { changed = 'src/cart.py', jobs = [failedJob('test')] } = {}): Partial<World> {
  return { runs: [aRun({ event: 'pull_request', jobs }), ...others], pulls: [aPull({ files: { [changed]: '@@' } })] };
}

async function metadataOf(world: Partial<World>, attempt?: number) {
  const { analyses, warnings } = await analyze(await connect(world), { attempt });
  expect(warnings).toEqual([]);
  return analyses[0].metadata;
}

describe('origin', () => {
  test('pre_existing when the base fails the same way', async () => {
    expect(await metadataOf(pullRequest([onMain([failedJob('test')])]))).toMatchObject({
      origin: 'pre_existing',
      origin_reason: '`main` already failed the same way, at commit bbbbbbb.',
      origin_url: 'https://github.com/acme/shop/actions/runs/30',
    });
  });

  test('pre_existing also when the base fails one more test', async () => {
    const base = aJob({ log: jobLog([BROKEN_TEST, 'toy assertion [test_other] no', EXIT]) });
    expect((await metadataOf(pullRequest([onMain([base])])))?.origin).toBe('pre_existing');
  });

  test('this_change when the base passes and the failure is in a changed file', async () => {
    expect(await metadataOf(pullRequest([onMain([passedJob('test')])]))).toMatchObject({
      origin: 'this_change',
      origin_reason: 'The job passed on `main` at commit bbbbbbb, and this change touches `src/cart.py`.',
    });
  });

  test("a push to the default branch is compared with that branch's previous run, not its next", async () => {
    const next = onMain([failedJob('test')], { id: 50, createdAt: '2026-03-11T12:00:00Z' });
    const runs = [next, aRun({ headBranch: 'main', jobs: [failedJob('test')] }), onMain([passedJob('test')])];
    const comparisons = { [`${BASE_SHA}...${HEAD_SHA}`]: { 'src/cart.py': '@@' } };
    expect((await metadataOf({ runs, comparisons }))?.origin).toBe('this_change');
  });

  test.each<[string, Partial<World>]>([
    ['the base has no run', pullRequest([])],
    ['the base fails in another way', pullRequest([onMain([failedJob('test', BROKEN_BUILD)])])],
    ['the base skipped the job', pullRequest([onMain([aJob({ conclusion: 'skipped' })], { conclusion: 'success' })])],
    ["the base's log has expired", pullRequest([onMain([aJob()])])],
    ['the failure is in no changed file', pullRequest([onMain([passedJob('test')])], { changed: 'README.md' })],
    [
      'only the workflow changed, and the failure is not its fault',
      pullRequest([onMain([passedJob('test')])], {
        changed: WORKFLOW_PATH,
        jobs: [failedJob('test', 'toy crash it died')],
      }),
    ],
    ["only a fork's `main` fails so", pullRequest([onMain([failedJob('test')], { headRepository: 'stranger/shop' })])],
  ])('unknown when %s', async (_why, world) => {
    expect((await metadataOf(world))?.origin).toBe('unknown');
  });

  const attempts = (...jobs: FakeJob[][]) => ({
    runs: jobs.map((each, index) => aRun({ attempt: index + 1, jobs: each })),
  });

  test('flaky when the job passed in another attempt, earlier or later', async () => {
    const flaky = { origin: 'flaky', transient: true };
    expect(await metadataOf(attempts([passedJob('test')], [failedJob('test')]))).toMatchObject(flaky);
    expect(await metadataOf(attempts([failedJob('test')], [passedJob('test')]), 1)).toMatchObject(flaky);
  });

  test('the proof is the attempt in which the job ran, not one that carried it over', async () => {
    const copy = aJob({ conclusion: 'success', carriedOver: true });
    const metadata = await metadataOf(attempts([passedJob('test')], [copy], [failedJob('test')]));
    expect(metadata?.origin_reason).toContain('passed in attempt 1');
  });

  test.each<[string, FakeJob[], FakeJob[]]>([
    ['a package moved', [passedJob('test', 'requests-2.30.0')], [failedJob('test')]],
    ["the passing attempt's log is gone", [aJob({ conclusion: 'success' })], [failedJob('test')]],
    ['two jobs share the name', [passedJob('test'), failedJob('test')], [failedJob('test')]],
    [
      'another leg never passed',
      [passedJob('test (a)'), failedJob('test (b)')],
      [failedJob('test (a)'), failedJob('test (b)')],
    ],
    ['a credential stopped working', [passedJob('test')], [failedJob('test', 'toy bad_credentials the key expired')]],
  ])('not flaky when %s', async (_why, first, second) => {
    expect(await metadataOf(attempts(first, second))).toMatchObject({ origin: 'unknown', transient: false });
  });
});

describe('the last green run', () => {
  test('shows the package that moved under unchanged code', async () => {
    const failing = failedJob('test', "toy uncaught_exception no 'appengine' in urllib3", 'urllib3-2.0.0');
    const green = onMain([passedJob('test', 'urllib3-1.26.18')], { headSha: HEAD_SHA });
    const github = await connect({ runs: [aRun({ event: 'schedule', headBranch: 'main', jobs: [failing] }), green] });
    expect((await analyze(github)).analyses[0].root_cause).toMatch(
      /^No code changed .* `urllib3` went from 1.26.18 to 2.0.0/,
    );
  });

  test('lowers an error that the job also prints when it passes', async () => {
    const noise = 'toy connection? the metrics server refused';
    const jobs = [aJob({ log: jobLog(['toy crash? the worker died', noise, EXIT]) })];
    const green = onMain([aJob({ conclusion: 'success', log: jobLog([noise]) })]);
    const github = await connect(pullRequest([green], { jobs }));
    expect((await analyze(github, { history: false })).analyses[0].subtype).toBe('connection');
    expect((await analyze(github)).analyses[0].subtype).toBe('crash');
  });
});

test('related issues are those that quote the test or the error, from one search', async () => {
  const issues = [
    { number: 1, title: 'test_cart_total_rounds fails', body: '' },
    { number: 2, title: 'test_cart_total_rounds_down fails', body: '' },
    { number: 3, title: 'Build', body: 'toy compile (lib/pay.py:9) the payment module\n  does not build' },
  ];
  const github = await connect({
    runs: [aRun({ jobs: [failedJob('build', BROKEN_BUILD), failedJob('test')] })],
    issues,
  });
  const { analyses } = await analyze(github);
  expect(Object.fromEntries(analyses.map((each) => [each.subtype, each.related_issues]))).toEqual({
    compile: [{ number: 3, title: 'Build', url: 'https://github.com/acme/shop/issues/3' }],
    assertion: [expect.objectContaining({ number: 1 })],
  });
  expect(github.requests.flatMap(({ params }) => params.q ?? [])).toEqual([
    'repo:acme/shop is:issue is:open ("the payment module does not build" OR "test_cart_total_rounds")',
  ]);
});

describe('the request budget', () => {
  /** The cap, less the four requests that are kept for the check. */
  const capFor = (failures: number, causes: number) => 16 + 2 * failures + 10 * causes;

  /** A fork's re-run, among `others` passing jobs, with a failed base and an older green run to look through. */
  function costly(failures: number, causes: number, others: number): Partial<World> {
    const names = Array.from({ length: failures }, (_, n) => `test (${n})`);
    const file = (n: number) => `src/m${n % causes}.py`;
    const filler = () => Array.from({ length: others }, (_, n) => passedJob(`other (${n})`));
    const failing = () => [
      ...names.map((name, n) => failedJob(name, `toy assertion [test_module_${n % causes}] (${file(n)}:1) no`)),
      ...filler(),
    ];
    const fork = { headRepository: 'stranger/shop' };
    const green = [...names.map((name) => passedJob(name, 'requests-2.0.0')), ...filler()];
    return {
      runs: [
        ...[1, 2].map((attempt) => aRun({ event: 'pull_request', attempt, jobs: failing(), ...fork })),
        onMain(failing()),
        onMain(green, { id: 20, createdAt: '2026-03-01T12:00:00Z' }),
      ],
      pulls: [aPull(fork)],
      files: { [HEAD_SHA]: { ...FILES, ...Object.fromEntries(names.map((_, n) => [file(n), 'pass\n'])) } },
    };
  }

  test.each([
    [1, 1, 0],
    [12, 1, 0],
    [6, 6, 0],
    [1, 1, 255],
    [50, 10, 206],
  ])('%d failed jobs with %d causes, beside %d others, stay within it', async (failures, causes, others) => {
    const github = await connect(costly(failures, causes, others));
    const { analyses, warnings } = await analyze(github);
    expect({ causes: analyses.length, warnings }).toEqual({ causes, warnings: [] });
    expect(operationsOf(github).length).toBeLessThanOrEqual(capFor(failures, causes));
  });

  test.each<Fault>([
    { status: 503, operation: 'storage' },
    { body: 'cut', operation: 'storage' },
    { status: 502, operation: 'checks/list-annotations' },
    { rateLimit: 'secondary', seconds: 1, operation: 'checks/list-annotations' },
  ])('retries after %j stay within it', async (fault) => {
    const github = await connect(costly(20, 1, 0));
    github.inject(fault);
    const { analyses } = await analyze(github).catch(() => ({ analyses: [] }));
    expect(analyses).toHaveLength(fault.operation === 'storage' ? 0 : 1);
    expect(operationsOf(github).length).toBeGreaterThan(2 * 20 + 10);
    expect(operationsOf(github).length).toBeLessThanOrEqual(capFor(20, analyses.length));
  });

  test.each([
    [0, 0, { origin: 'pre_existing', baseline: true, issues: true }],
    [60, 2, { origin: 'pre_existing', baseline: true, issues: false }],
    [100, 0, { origin: 'pre_existing', baseline: false, issues: false }],
    [255, 2, { origin: 'unknown', baseline: false, issues: false }],
  ])('after %d other jobs and %d retries, there is room for %j', async (others, times, expected) => {
    const github = await connect(costly(1, 1, others));
    github.inject({ status: 502, times });
    const [{ metadata, contributing_factors }] = (await analyze(github)).analyses;
    expect({
      origin: metadata?.origin,
      baseline: String(contributing_factors).includes('`requests` went from'),
      issues: operationsOf(github).includes('search/issues-and-pull-requests'),
    }).toEqual(expected);
  });

  test.each([
    [{ history: false }, 1000],
    [{}, 200],
  ])('with %j and %d requests left, there is no history', async (options, rateLimitRemaining) => {
    const github = await connect({ ...pullRequest([onMain([passedJob('test')])]), rateLimitRemaining });
    expect((await analyze(github, options)).analyses[0].metadata?.origin).toBe('unknown');
    expect(operationsOf(github).filter((operation) => HISTORY.test(operation))).toEqual([]);
  });

  test.each([{ status: 403 }, { hang: true } as const])(
    'history that meets %j is left out, with one warning',
    async (fault) => {
      const github = await connect(pullRequest([onMain([passedJob('test')])]));
      github.inject({ ...fault, operation: 'actions/list-workflow-runs' });
      expect(await analyze(github, { lookUpMs: 1500 })).toMatchObject({
        analyses: [{ affected_files: ['src/cart.py'], metadata: { origin: 'unknown' } }],
        warnings: [{ message: expect.stringContaining('Part of the history was left out') }],
      });
    },
  );
});
