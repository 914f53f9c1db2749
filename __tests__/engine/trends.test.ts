import { describe, expect, test } from '@jest/globals';
import { formatHistory, parseHistory } from '../../src/history/file.js';
import { useGitHub } from '../support/github/connect.js';
import { aJob } from '../support/github/world.js';
import { CLOCK, LOGS, passingLog, RACE, REGRESSION, runsBefore, simulatedMonth } from '../support/month.js';
import { runnerLog } from '../support/logs.js';
import { NOW, pass } from '../support/trends.js';

const start = useGitHub();
const run = runsBefore(NOW);
const count = (asked: string[], pattern: RegExp) => asked.filter((operation) => pattern.test(operation)).length;
const passOver = async (...runs: ReturnType<typeof run>[]) => pass(await start({ runs: runs.flat() }));

test('a simulated month gives exactly the planted counts, and again from its history with no log read', async () => {
  const github = await start(simulatedMonth(NOW));
  const { trends, records } = await pass(github);

  expect(trends.runs).toEqual({ total: 150, failed: 15, flaky: 20, unread: 1 });
  expect(trends.tests.map(({ name, runs, flaky_runs }) => [name, runs, flaky_runs])).toEqual([
    [RACE, 13, 12],
    [CLOCK, 4, 4],
    [REGRESSION, 10, 0],
  ]);
  expect(trends.causes).toMatchObject([
    { runs: 13, flaky_runs: 12, minutes: 126, trend: 'rising', ongoing: true, owners: ['@acme/payments'] },
    { runs: 10, flaky_runs: 0, minutes: 55, trend: 'new', ongoing: false, flaky_test: false },
    { runs: 4, flaky_runs: 4, minutes: 20, trend: 'new', ongoing: true, flaky_test: true },
    { runs: 6, flaky_runs: 4, minutes: 12, ongoing: false, failure_type: 'network_timeout' },
  ]);
  expect(trends.causes[1]).toMatchObject({ first_seen: '2026-03-19T22:00:00Z', last_seen: '2026-03-23T19:36:00Z' });
  expect(trends.gone).toMatchObject([{ subtype: 'type_check', runs: 3 }]);
  expect(trends.default_branch).toMatchObject({ name: 'main', red_minutes: 48 * 60, times_red: 1 });
  expect(trends.days).toHaveLength(31);
  expect(trends.days.find(({ date }) => date === '2026-03-11')).toMatchObject({ total: 10, failed: 2, flaky: 4 });

  const again = await pass(github, { records: parseHistory(formatHistory(records), 'it', () => undefined) });
  expect(again.trends).toEqual(trends);
  expect(count(again.asked, /job|storage|annotations/)).toBe(0);
}, 60_000);

describe('a pass proves nothing', () => {
  const commit = { headSha: 'd'.repeat(40) };
  const secret = runnerLog({ run: './deploy', output: './deploy: line 3: API_KEY: unbound variable', exitCode: 1 });
  const rerun = (job: Parameters<typeof aJob>[0]) => {
    const [failed, passed] = run(1, [LOGS.race, true]);
    return [failed, { ...passed, jobs: [aJob({ conclusion: 'success', log: passingLog(), ...job })] }];
  };

  test.each(
    Object.entries({
      'when a package moved': [rerun({ log: passingLog('pytest-8.3.3') })],
      'when it skipped the step': [rerun({ steps: [{ name: 'Test', conclusion: 'skipped' }] })],
      'of another job': [rerun({ name: 'lint' })],
      'of a setting that someone then made': [run(1, [secret, true])],
      'before the failure': [run(1.1, [true], commit), run(1, [LOGS.race], commit)],
      'days later': [run(5, [LOGS.race], commit), run(1, [true], commit)],
      'in another workflow': [run(1.1, [LOGS.race], commit), run(1, [true], { ...commit, workflowId: 8 })],
      "in a fork's run": [run(1.1, [LOGS.race], commit), run(1, [true], { ...commit, headRepository: 'x/shop' })],
    }),
  )('%s', async (_name, runs) => {
    expect((await passOver(...runs)).trends.causes).toMatchObject([{ runs: 1, flaky_runs: 0 }]);
  });

  test.each([
    ['goes on to install more', passingLog('pytest-8.3.2 twine-5.1.0')],
    ['has expired', undefined],
  ])('but it does when its log %s', async (_name, log) => {
    expect((await passOver(rerun({ log }))).trends.causes).toMatchObject([{ runs: 1, flaky_runs: 1 }]);
  });
});

test('a pass that comes after the failure was recorded proves it flaky, without its log', async () => {
  const [failed, passed] = run(2, [LOGS.race, true]);
  const other = run(1, [LOGS.clock]);
  const github = await start({ runs: [failed, ...other] });
  const { records } = await pass(github);

  github.world.runs.push(passed, ...run(0.5, [true], { headSha: other[0].headSha }));
  for (const { jobs } of [failed, ...other]) delete jobs[0].log;
  const { trends } = await pass(github, { records });
  expect(trends.runs).toEqual({ total: 3, failed: 1, flaky: 2, unread: 0 });
});

test('a test that passed on a retry within a failed job is flaky', async () => {
  const lines = [
    't.py::test_a RERUN',
    't.py::test_a PASSED',
    't.py::test_b RERUN',
    '=== short test summary info ===',
    'FAILED t.py::test_b - assert 1 == 2',
  ];
  const { trends } = await passOver(run(1, [runnerLog({ run: 'pytest -v', output: lines.join('\n'), exitCode: 1 })]));
  expect(trends.tests).toMatchObject([
    { name: 't.py::test_a', flaky_runs: 1 },
    { name: 't.py::test_b', flaky_runs: 0 },
  ]);
});

test('a job that timed out counts, and a run that someone cancelled costs two requests', async () => {
  const cancelled = (message: string) =>
    run(1, [true], {
      conclusion: 'cancelled',
      jobs: ['a', 'b', 'c'].map((name) => aJob({ name, conclusion: 'cancelled', annotations: [{ message }] })),
    });
  const stopped = await passOver(cancelled('The run was canceled by @someone.'));
  expect(stopped.trends).toMatchObject({ runs: { total: 1, failed: 0 }, causes: [] });
  expect(count(stopped.asked, /job|annotations/)).toBe(2);

  const { trends } = await passOver(cancelled('The job has exceeded the maximum execution time of 10m0s'));
  expect(trends.runs.failed).toBe(1);
  expect(trends.jobs.map(({ name }) => name)).toEqual(['a', 'b', 'c']);
});

test('it lists past the cap of 1,000 results, and a pass costs no request of its own', async () => {
  const { trends, asked } = await passOver(...Array.from({ length: 1300 }, (_, at) => run(1 + at / 400, [true])));
  expect(trends.runs.total).toBe(1300);
  expect(count(asked, /job/)).toBe(0);
}, 60_000);

describe('when it cannot read everything', () => {
  const failures = () => Array.from({ length: 20 }, (_, at) => run(1 + at, [LOGS.race])).flat();

  test('it leaves 200 requests, reads the newest runs, and goes on from there', async () => {
    const github = await start({ runs: failures(), rateLimitRemaining: 228 });
    const first = await pass(github);
    const { unread } = first.trends.runs;
    expect(github.world.rateLimitRemaining).toBeGreaterThanOrEqual(200);
    expect(first.trends.runs).toMatchObject({ total: 20, failed: 20 });
    expect(first.trends.causes).toMatchObject([{ runs: 20 - unread, last_seen: '2026-03-30T22:00:00Z' }]);
    expect(first.trends.warnings).toMatchObject([{ code: 'rate_limited', details: { unread } }]);

    github.world.rateLimitRemaining = 1000;
    const second = await pass(github, { records: first.records });
    expect(second.trends).toMatchObject({ runs: { unread: 0 }, causes: [{ runs: 20 }], warnings: [] });
    expect(count(second.asked, /storage/)).toBe(unread);
  });

  test('it keeps what it has when it is stopped', async () => {
    const stop = new AbortController();
    const progress = (text: string) => text.startsWith('Read 3 ') && stop.abort();
    const { trends, records } = await pass(await start({ runs: failures() }), { signal: stop.signal, progress });
    expect(records.length).toBeGreaterThanOrEqual(3);
    expect(trends.runs.unread).toBe(20 - records.length);
    expect(trends.warnings).toMatchObject([{ code: 'truncated' }]);
  });

  test('a log that GitHub failed to send is not remembered as expired', async () => {
    const github = await start({ runs: run(1, [LOGS.race]) });
    github.inject({ operation: 'actions/download-job-logs-for-workflow-run', status: 502, times: 3 });
    const { trends, records } = await pass(github);
    expect(trends).toMatchObject({ runs: { unread: 1 }, warnings: [{ code: 'github_unavailable' }] });
    expect((await pass(github, { records })).trends.runs.unread).toBe(0);
  });

  test('runs that may not be listed are an error', async () => {
    const github = await start();
    github.inject({ operation: 'actions/list-workflow-runs-for-repo', status: 403 });
    await expect(pass(github)).rejects.toMatchObject({ problem: { code: 'permission_denied' } });
  });
});

test("it narrows the report, prunes old records, and keeps other repositories'", async () => {
  const nightly = { workflowId: 8, path: '.github/workflows/nightly.yml' };
  const runs = [run(1, [LOGS.race]), run(2, [LOGS.clock], nightly), run(3, [LOGS.clock], { headBranch: 'next' })];
  const github = await start({ runs: runs.flat() });
  const { records: read } = await pass(github);
  const records = [
    ...read,
    { ...read[0], repository: 'acme/site' },
    { ...read[0], run_id: 1, created_at: '2025-12-01T00:00:00Z' },
  ];

  const narrowed = await pass(github, { records, workflow: '.github/workflows/ci.yml', branch: 'main' });
  expect(narrowed.trends).toMatchObject({ runs: { total: 1 }, tests: [{ name: RACE, runs: 1 }] });
  expect(narrowed.trends.default_branch.red_since).toBe('2026-03-30T22:05:00Z');
  expect(narrowed.records.map(({ repository }) => repository)).toEqual(['acme/site', ...Array(3).fill('acme/shop')]);
});

test('a secret in a stored record does not reach the trends', async () => {
  const token = `ghp_${'Ab1'.repeat(12)}`;
  const github = await start({ runs: run(1, [LOGS.race, true]) });
  const stored = JSON.stringify((await pass(github)).records).replace(
    /"(?:root_cause|fix_summary|test|name)":"/g,
    `$&${token} `,
  );
  const { trends } = await pass(github, { records: JSON.parse(stored) });
  expect(trends.causes[0].root_cause).toContain('***');
  expect(JSON.stringify(trends)).not.toContain(token);
});

test('a secret reaches neither the records nor the trends', async () => {
  const token = `ghp_${'Ab1'.repeat(12)}`;
  const log = runnerLog({ run: './deploy', output: `error: ${token} was refused`, exitCode: 1 });
  const { trends, records } = await passOver(run(1, [log], { headBranch: token, job: { name: `deploy ${token}` } }));
  expect(trends.causes[0].root_cause).toContain('***');
  expect(JSON.stringify([trends, records])).not.toContain(token);
});
