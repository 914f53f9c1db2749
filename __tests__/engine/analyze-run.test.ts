import { describe, expect, test } from '@jest/globals';
import { aJob, aPull, aRun, HEAD_SHA, WORKFLOW_PATH, type FakeJob, type FakeRun } from '../support/github/world.js';
import { runnerLog } from '../support/logs.js';
import {
  analyze,
  BROKEN_BUILD,
  BROKEN_TEST,
  cancelledJob,
  failedJob,
  FILES,
  operationsOf,
  passedJob,
  useRepository,
} from '../support/runs.js';

const connect = useRepository();
const withJobs = (jobs: FakeJob[], run: Partial<FakeRun> = {}) => connect({ runs: [aRun({ jobs, ...run })] });
const FAIL_FAST = 'The strategy configuration was canceled because "test._18" failed';

const rulesOn = (source: string) =>
  `version: 1\nrules:\n  - { pattern: toy, type: runtime_exception, cause: A rule of the ${source} explains it., fix: Do as it says. }\n`;

describe('grouping', () => {
  test('a matrix with one cause is one analysis, which says what sets its legs apart', async () => {
    const legs = [1, 2, 3, 4, 5, 6].flatMap((n) => [
      failedJob(`test (windows-latest, ${n})`),
      passedJob(`test (ubuntu-latest, ${n})`),
    ]);
    const { analyses, complete, warnings } = await analyze(await withJobs(legs));
    expect(analyses).toMatchObject([
      { affected_files: ['src/cart.py'], contributing_factors: ['Fails only on Windows.'] },
    ]);
    expect(analyses[0].metadata?.jobs).toHaveLength(6);
    expect(analyses[0].metadata?.jobs?.[0]).toEqual({
      id: legs[0].id,
      name: 'test (windows-latest, 1)',
      step: 'Test',
      url: `https://github.com/acme/shop/actions/runs/42/job/${legs[0].id}#step:2:1`,
    });
    expect({ complete, warnings }).toEqual({ complete: true, warnings: [] });
  });

  test("fail-fast legs and gates fold into their cause, and a cancelled leg's log is not fetched", async () => {
    const gate = failedJob('all green', 'toy upstream_job_failed a job did not succeed');
    const github = await withJobs([gate, cancelledJob('test (20)', FAIL_FAST), failedJob('test (18)')]);
    const { analyses } = await analyze(github);
    expect(analyses.map(({ metadata }) => metadata?.jobs?.map(({ name }) => name))).toEqual([
      ['test (18)', 'test (20)', 'all green'],
    ]);
    expect(github.requests.filter(({ operation }) => operation === 'storage')).toHaveLength(2);
  });

  test.each([
    ["contains(needs.*.result, 'failure')", 'exit 1', 1],
    ['failure()', 'echo "Something broke" && exit 1', 1],
    ['failure()', './notify.sh', 2],
    ['github.event.pull_request.draft', 'exit 1', 2],
  ])('a job with `if: %s` that runs `%s` leaves %d causes', async (condition, run, causes) => {
    const github = await withJobs([failedJob('test'), aJob({ name: 'gate', log: runnerLog({ run, exitCode: 1 }) })]);
    const workflow = `${FILES[WORKFLOW_PATH]}  gate:\n    needs: test\n    if: ${condition}\n`;
    github.world.files[HEAD_SHA] = { ...FILES, [WORKFLOW_PATH]: workflow };
    expect((await analyze(github)).analyses).toHaveLength(causes);
  });

  test.each([
    ['The operation was canceled.', 2],
    ['The run was canceled by @octocat.', 1],
  ])('a leg cancelled with "%s" beside a failed one makes %d jobs', async (message, jobs) => {
    const { analyses } = await analyze(await withJobs([failedJob('test (18)'), cancelledJob('test (20)', message)]));
    expect(analyses.map(({ metadata }) => metadata?.jobs?.length)).toEqual([jobs]);
  });

  test('a glob that matches no job is a warning, and no proof that the run passed', async () => {
    expect(await analyze(await withJobs([failedJob('test')]), { jobs: ['tset'] })).toMatchObject({
      undecided: true,
      warnings: [{ code: 'invalid_input', hint: expect.stringContaining('`test`') }],
    });
  });

  test('past the cap, every matrix is sampled and the rest are listed', async () => {
    const legs = Array.from({ length: 256 }, (_, n) => failedJob(`test (${n})`));
    const result = await analyze(await withJobs([...legs, failedJob('build', BROKEN_BUILD)]), { maxJobs: 3 });
    expect(result.analyses.map(({ subtype }) => subtype).sort()).toEqual(['assertion', 'compile']);
    expect(result.warnings[0].details?.jobs).toHaveLength(254);
    expect(result).toMatchObject({ complete: false, warnings: [{ code: 'truncated' }] });
  });

  test('a job that was allowed to fail comes last', async () => {
    const github = await withJobs([failedJob('nightly', BROKEN_BUILD), failedJob('test')]);
    github.world.files[HEAD_SHA] = {
      ...FILES,
      [WORKFLOW_PATH]: `${FILES[WORKFLOW_PATH]}  nightly:\n    continue-on-error: true\n`,
    };
    const { analyses } = await analyze(github);
    expect(analyses.map(({ metadata }) => metadata?.jobs?.[0].allowed_to_fail)).toEqual([undefined, true]);
  });

  test('every failed job of a run that passed was allowed to fail', async () => {
    const { analyses } = await analyze(await withJobs([failedJob('nightly')], { conclusion: 'success' }));
    expect(analyses[0].metadata?.jobs?.[0].allowed_to_fail).toBe(true);
  });

  test.each([
    ['main', [], 'Critical'],
    ['main', [aJob({ name: 'diagnose', conclusion: null })], 'Critical'],
    ['main', [passedJob('lint')], 'High'],
    ['feature', [], 'High'],
  ])('a High cause on %s beside %#', async (headBranch, others, severity) => {
    const jobs = [
      failedJob('build', BROKEN_BUILD),
      failedJob('test', BROKEN_BUILD),
      aJob({ conclusion: 'skipped' }),
      ...others,
    ];
    expect((await analyze(await withJobs(jobs, { headBranch }))).analyses).toMatchObject([{ severity }]);
  });
});

describe('causes outside the log', () => {
  test.each([
    ['The job has exceeded the maximum execution time of 1h0m0s', 'of 1h,'],
    ['The job has exceeded the maximum execution time of 1h30m0s', 'of 1h30m,'],
    ['The job running on runner big-1 has exceeded the maximum execution time of 15 minutes.', 'of 15 minutes,'],
  ])('%s', async (message, limit) => {
    const { analyses } = await analyze(await withJobs([cancelledJob('test', message)], { conclusion: 'cancelled' }));
    expect(analyses).toMatchObject([{ subtype: 'job_timeout', evidence: [message, 'Waiting for the database'] }]);
    expect(analyses[0].root_cause).toContain(`${limit} while \`Test\` was still running`);
  });

  test.each([
    ['The hosted runner lost communication with the server. Anything in your workflow…', 'runner_lost', 'Low', true],
    ['The self-hosted runner: big-1 lost communication with the server.', 'runner_lost', 'Low', true],
    ['The job was not acquired by Runner of type hosted even after multiple attempts', 'runner_lost', 'Low', true],
    [
      'The job has exceeded the maximum execution time while awaiting a runner for 24h0m0s',
      'runner_lost',
      'High',
      false,
    ],
    ['The job was not started because recent account payments have failed.', 'billing', 'Critical', false],
    ['The job was not started because an Actions budget is preventing further use.', 'billing', 'Critical', false],
  ])('%s', async (message, subtype, severity, transient) => {
    const jobs = ['a', 'b'].map((name) => aJob({ name, annotations: [{ message }] }));
    expect(await analyze(await withJobs(jobs))).toMatchObject({
      analyses: [{ subtype, severity, evidence: [message], metadata: { transient } }],
      complete: true,
      warnings: [],
    });
  });

  test.each(['The run was canceled by @octocat.', 'Canceling since a higher priority waiting request for ci exists'])(
    'no failure: %s',
    async (message) => {
      const jobs = [
        cancelledJob('test', message),
        failedJob('all green', 'toy upstream_job_failed test was cancelled'),
      ];
      expect(await analyze(await withJobs(jobs, { conclusion: 'cancelled' }))).toMatchObject({
        analyses: [],
        undecided: true,
      });
    },
  );

  test('a job that concludes `timed_out` needs no annotation', async () => {
    const job = { ...cancelledJob('test', ''), conclusion: 'timed_out', annotations: [] };
    const { analyses } = await analyze(await withJobs([job]));
    expect(analyses).toMatchObject([{ subtype: 'job_timeout', evidence: ['Waiting for the database'] }]);
  });

  test('a job with no steps and no runner is read if it has a log, and otherwise never started', async () => {
    const bare = { steps: [], runnerName: '' };
    expect(
      await analyze(await withJobs([{ ...failedJob('test'), ...bare }, aJob({ name: 'deploy', ...bare })])),
    ).toMatchObject({
      analyses: [{ subtype: 'assertion' }, { root_cause: expect.stringContaining('never started') }],
      warnings: [],
    });
  });

  test.each([
    ['skipped', 0],
    ['action_required', 0],
    [null, 1],
  ])('a run whose conclusion is %s has not passed', async (conclusion, warned) => {
    const { undecided, warnings } = await analyze(await withJobs([], { conclusion }));
    expect([undecided, warnings.length]).toEqual([true, warned]);
  });

  test('a job that failed before the run was cancelled is still reported', async () => {
    const jobs = [failedJob('lint'), cancelledJob('test', 'The run was canceled by @octocat.')];
    expect((await analyze(await withJobs(jobs))).analyses).toMatchObject([{ metadata: { jobs: [{ name: 'lint' }] } }]);
  });

  test('an invalid workflow is located', async () => {
    const github = await withJobs([], { conclusion: 'startup_failure', path: `${WORKFLOW_PATH}@main` });
    github.world.files[HEAD_SHA] = { [WORKFLOW_PATH]: FILES[WORKFLOW_PATH].replace('steps', 'step') };
    expect((await analyze(github)).analyses).toMatchObject([
      { subtype: 'invalid_workflow', fix_steps: [{ file: WORKFLOW_PATH, line: 5 }] },
    ]);
  });

  test('a run that failed is never reported as passing, and one that passed costs two requests', async () => {
    expect((await analyze(await withJobs([passedJob('test')]))).analyses).toMatchObject([{ subtype: 'no_output' }]);
    const green = await withJobs([passedJob('test')], { conclusion: 'success' });
    expect(await analyze(green)).toMatchObject({ analyses: [], undecided: false });
    expect(operationsOf(green)).toHaveLength(2);
  });
});

describe('inside the failing job', () => {
  const running = (job: Partial<FakeJob>) => withJobs([aJob({ conclusion: null, ...job })], { conclusion: null });
  const steps = [
    { name: 'Test', conclusion: 'failure' },
    { name: 'Faultline', conclusion: null },
  ];

  test('reports the failed step, and says how to get more', async () => {
    const { analyses, complete } = await analyze(await running({ steps }));
    expect(analyses).toMatchObject([
      { root_cause: expect.stringContaining('step `Test`'), fix_summary: expect.stringContaining('`log-file`') },
    ]);
    expect(complete).toBe(false);
  });

  test('reads the annotations as it would the log', async () => {
    const { analyses } = await analyze(await running({ steps, annotations: [{ message: BROKEN_TEST }] }));
    expect(analyses).toMatchObject([{ subtype: 'assertion', evidence: [BROKEN_TEST] }]);
    expect(analyses[0].confidence).toBeLessThanOrEqual(0.7);
  });

  test('believes the runner when the API does not show the failure yet', async () => {
    const github = await running({ steps: [] });
    expect((await analyze(github, { currentJob: { failed: true } })).analyses).toMatchObject([
      { metadata: { jobs: [{ name: 'test' }] } },
    ]);
    expect((await analyze(github, { currentJob: { failed: false } })).analyses).toEqual([]);
  });
});

describe('attempts', () => {
  const first = failedJob('build', BROKEN_BUILD);
  const rerun = (jobs: FakeJob[]) =>
    connect({ runs: [aRun({ jobs: [first, failedJob('test')] }), aRun({ attempt: 2, jobs })] });

  test.each([
    ['as a copy without a log', [aJob({ name: 'build', carriedOver: true })]],
    ['not at all', []],
  ])('a partial re-run reports a failure that it lists %s', async (_how, listed) => {
    const { analyses, run } = await analyze(await rerun([passedJob('test'), ...listed]));
    expect(analyses).toMatchObject([{ subtype: 'compile', metadata: { jobs: [{ id: first.id }] } }]);
    expect(run.attempt).toBe(2);
  });

  test("a job's id finds its own attempt", async () => {
    const github = await rerun([passedJob('build'), passedJob('test')]);
    expect(await analyze(github, { jobId: first.id })).toMatchObject({
      analyses: [{ subtype: 'compile' }],
      run: { attempt: 1 },
    });
    await expect(analyze(github, { jobId: 1 })).rejects.toThrow('Run 42 has no job 1.');
  });
});

describe('pull requests', () => {
  const fork = { headRepository: 'stranger/shop' };
  const open = (run: Partial<FakeRun>, pulls = [aPull({ number: 4 }), aPull(fork)]) =>
    connect({
      runs: [aRun({ jobs: [failedJob('test')], ...run })],
      pulls,
      files: {
        [HEAD_SHA]: { ...FILES, 'rules.yml': rulesOn('head') },
        main: { 'rules.yml': rulesOn('default branch') },
      },
    });

  test.each<[Partial<FakeRun>, object | undefined, string]>([
    [{ event: 'pull_request' }, { number: 4, queued: false }, 'default branch'],
    [{ event: 'pull_request', ...fork }, { number: 5, baseBranch: 'main' }, 'default branch'],
    [{ event: 'pull_request', headRepository: 'gone/shop' }, undefined, 'default branch'],
    [
      { event: 'merge_group', headBranch: 'gh-readonly-queue/release/1/pr-9-0abc' },
      { number: 9, baseBranch: 'release/1', queued: true },
      'default branch',
    ],
    [{ event: 'push', headBranch: 'main' }, undefined, 'head'],
    [{ event: 'schedule' }, undefined, 'head'],
  ])('%j has %j, and takes its rules from the %s', async (run, pullRequest, source) => {
    const result = await analyze(await open(run), { rules: ['rules.yml'] });
    expect(result.run.pullRequest).toEqual(pullRequest && expect.objectContaining({ ...pullRequest }));
    expect(result.analyses[0].root_cause).toBe(`A rule of the ${source} explains it.`);
  });

  test.each([
    [false, []],
    [true, ['src/cart.py']],
  ])("with trustForks %s, the second opinion sees %j of a fork's change", async (trustForks, expected) => {
    const seen: string[] = [];
    await analyze(
      await open({ event: 'pull_request', ...fork }, [aPull({ ...fork, files: { 'src/cart.py': '@@' } })]),
      {
        trustForks,
        secondOpinion: async (causes: readonly Diagnosis[], { change }) => {
          seen.push(...(change?.files ?? []).map(({ path }) => path));
          return [...causes];
        },
      },
    );
    expect(seen).toEqual(expected);
  });
});
