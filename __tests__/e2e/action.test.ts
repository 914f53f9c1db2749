import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { failingPullRequest, useAction } from '../support/action.js';
import { aJob, aPull, aRun, HEAD_SHA, RUN_ID, WORKFLOW_PATH, type FakeRun } from '../support/github/world.js';
import { PIP_FILES, PIP_LOG } from '../support/reference-case.js';
import type { Step } from '../support/runner.js';

const start = useAction();
const MERGE_SHA = 'b'.repeat(40);
const NETWORK_LOG = "fatal: unable to access 'https://example.com/lib.git/': The requested URL returned error: 503\n";

const onPullRequest = (head = 'acme/shop') => ({
  env: { GITHUB_EVENT_NAME: 'pull_request', GITHUB_SHA: MERGE_SHA },
  event: { pull_request: { number: 5, head: { sha: HEAD_SHA, repo: { full_name: head } }, base: { ref: 'main' } } },
});
const afterRun = {
  env: { GITHUB_EVENT_NAME: 'workflow_run', GITHUB_RUN_ID: '900', GITHUB_WORKFLOW: 'Diagnose', GITHUB_SHA: MERGE_SHA },
  event: { workflow_run: { id: RUN_ID, run_attempt: 1 } },
};

test('the reference case, from a job at the end of the workflow', async () => {
  const jobs = [aJob({ log: PIP_LOG }), aJob({ name: 'diagnose', conclusion: null })];
  const world = failingPullRequest({ conclusion: null, jobs });
  const { act, checks } = await start({ ...world, files: { ...world.files, [MERGE_SHA]: PIP_FILES } });
  const { exitCode, outputs, analysis, summary, stdout, warnings, workspace } = await act({
    ...onPullRequest(),
    files: PIP_FILES,
  });

  expect([exitCode, warnings]).toEqual([0, []]);
  expect(outputs).toMatchObject({
    status: 'analyzed',
    'failure-type': 'dependency_version_mismatch',
    subtype: 'version_not_available',
    severity: 'Medium',
    transient: 'false',
    'root-cause': analysis.root_cause,
    'check-run-url': 'https://github.com/acme/shop/runs/9000',
  });
  expect(Number(outputs.confidence)).toBeGreaterThanOrEqual(0.9);
  for (const fact of ['pytest', '7.0.0', '3.12']) expect(analysis.root_cause).toContain(fact);
  expect(analysis.evidence.filter((line: string) => line.startsWith('ERROR:'))).toHaveLength(2);
  expect(analysis.fix_steps[0]).toMatchObject({ action: 'update', file: 'requirements.txt', line: 15 });

  const annotations = [{ path: 'requirements.txt', start_line: 15 }];
  expect(checks).toMatchObject([{ name: 'Faultline / CI', head_sha: HEAD_SHA, output: { summary, annotations } }]);
  expect(stdout).toContain(analysis.fix_summary);
  expect(stdout).not.toContain('::error');

  execFileSync('git', ['apply', outputs['patch-file']], { cwd: workspace });
  expect(readFileSync(join(workspace, 'requirements.txt'), 'utf8')).toMatch(/\npytest>=7\.0\.0\n$/);
});

describe('which run', () => {
  test('workflow_run reports on the run that ended, at its commit and under its name', async () => {
    const { act, checks } = await start();
    expect((await act(afterRun)).outputs.subtype).toBe('version_not_available');
    expect(checks).toMatchObject([{ name: 'Faultline / CI', head_sha: HEAD_SHA }]);
  });

  test('run-id means the latest attempt, unless run-attempt says otherwise', async () => {
    const { act, world } = await start();
    world.runs.push(aRun({ attempt: 2, conclusion: 'success', jobs: [aJob({ conclusion: 'success' })] }));
    const env = { GITHUB_RUN_ID: '900', GITHUB_REPOSITORY: 'acme/tools' };
    const inputs = { 'run-id': '42', repository: 'acme/shop' };
    expect((await act({ env, inputs })).outputs.status).toBe('no_failures');
    expect((await act({ env, inputs: { ...inputs, 'run-attempt': '1' } })).outputs.status).toBe('analyzed');
  });

  test.each([
    ['shows', 'failure'],
    ['does not yet show', null],
  ])('inside the failing job, when the API %s the failure, it says how to get more', async (_name, conclusion) => {
    const steps = [
      { name: 'Build the app', conclusion },
      { name: 'Faultline', conclusion: null },
    ];
    const { act } = await start(failingPullRequest({ conclusion: null, jobs: [aJob({ conclusion: null, steps })] }));
    const { outputs, summary } = await act({ inputs: { 'job-status': 'failure' } });
    expect(outputs.status).toBe('analyzed');
    if (conclusion) expect(summary).toContain('Build the app');
    expect(summary).toContain('log-file');
  });

  test('jobs leaves out the jobs that it excludes', async () => {
    const jobs = [aJob({ name: 'docs', log: PIP_LOG }), aJob({ name: 'test', log: NETWORK_LOG })];
    const { act } = await start(failingPullRequest({ jobs }));
    const { analysis } = await act({ inputs: { jobs: '!docs' } });
    expect(analysis.analyses).toMatchObject([{ failure_type: 'network_timeout' }]);
  });
});

describe('log-file', () => {
  test('with a checkout, it makes no request and annotates through the runner', async () => {
    const { act, requests } = await start();
    const files = {
      ...PIP_FILES,
      [WORKFLOW_PATH]: '',
      'logs/a b.log.gz': gzipSync(PIP_LOG),
      'logs/skip.log': NETWORK_LOG,
    };
    const { analysis, stdout, summary } = await act({ files, inputs: { 'log-file': 'logs/*\n!logs/skip.log' } });
    expect(analysis.analyses).toHaveLength(1);
    expect(stdout).toMatch(/^::error title=[^:]+,file=requirements\.txt,line=15::/m);
    expect(summary).toContain('requirements.txt:15');
    expect(requests).toEqual([]);
  });

  test("without one, it reads the API, and can publish on the pull request's head", async () => {
    const { act, checks } = await start();
    const inputs = { 'log-file': 'pip[1].log', 'check-run': 'true' };
    await act({ ...onPullRequest(), files: { 'pip[1].log': PIP_LOG }, inputs });
    expect(checks).toMatchObject([{ head_sha: HEAD_SHA, output: { annotations: [{ start_line: 15 }] } }]);
  });

  test("a pull request's change is weighed too", async () => {
    const files = { 'requirements.txt': '@@ -15 +15 @@\n-pytest==8.3.4\n+pytest==7.0.0' };
    const { act } = await start({ ...failingPullRequest(), pulls: [aPull({ files })] });
    const { analysis } = await act({
      ...onPullRequest(),
      files: { 'pip.log': PIP_LOG },
      inputs: { 'log-file': 'pip.log' },
    });
    expect(analysis.metadata.suspects).toMatchObject([{ file: 'requirements.txt', line: 15 }]);
  });

  const inQueue = {
    env: { GITHUB_EVENT_NAME: 'merge_group' },
    event: { merge_group: { head_ref: 'refs/heads/gh-readonly-queue/main/pr-5-0abc' } },
  };
  test.each<[string, Step, Partial<FakeRun>]>([
    ["a merge queue's", inQueue, {}],
    ["a push's", {}, { event: 'push' }],
    ["a fork's", afterRun, { headRepository: 'someone/shop' }],
  ])('it comments on %s pull request', async (_whose, step, run) => {
    const { act, comments } = await start(failingPullRequest(run));
    await act({ ...step, files: { 'pip.log': PIP_LOG }, inputs: { 'log-file': 'pip.log', comment: 'true' } });
    expect(comments).toMatchObject([{ pull: 5 }]);
  });

  test('a missing file is a warning beside another, and the envelope alone', async () => {
    const { act } = await start();
    const beside = await act({ files: { 'a.log': NETWORK_LOG }, inputs: { 'log-file': 'a.log\ngone*.log' } });
    expect(beside.outputs).toMatchObject({ status: 'analyzed', transient: 'false' });
    expect(beside.warnings).toMatchObject([{ message: expect.stringContaining('gone*.log') }]);
    expect((await act({ inputs: { 'log-file': 'gone.log' } })).analysis.error.message).toContain('gone.log');
  });
});

describe('on the pull request', () => {
  const inputs = { comment: 'true', suggestions: 'true' };

  test('a green re-run clears the check and the comment', async () => {
    const { act, world, checks, comments, reviewComments } = await start();
    await act({ inputs });
    expect(comments).toMatchObject([{ pull: 5, body: expect.stringContaining('pytest') }]);
    expect(reviewComments).toMatchObject([{ line: 15, body: expect.stringContaining('suggestion\npytest>=7.0.0\n') }]);

    const jobs = [aJob({ conclusion: 'success' })];
    world.runs.push(aRun({ event: 'pull_request', attempt: 2, conclusion: 'success', jobs }));
    const { outputs, summary } = await act({ inputs, env: { GITHUB_RUN_ATTEMPT: '2' } });
    expect(outputs).toMatchObject({
      status: 'no_failures',
      'failure-type': '',
      transient: 'false',
      'check-run-url': '',
    });
    expect(summary).toBe('');
    expect(JSON.stringify([comments, checks.at(-1), checks[0].output.summary])).not.toContain('pytest');
  });

  test('a re-run that is cancelled by hand clears nothing', async () => {
    const { act, world, checks } = await start();
    await act();
    const jobs = [aJob({ conclusion: 'cancelled', annotations: [{ message: 'The run was canceled by @someone.' }] })];
    world.runs.push(aRun({ event: 'pull_request', attempt: 2, conclusion: 'cancelled', jobs }));
    expect((await act({ env: { GITHUB_RUN_ATTEMPT: '2' } })).outputs.status).toBe('no_failures');
    expect(checks).toMatchObject([{ output: { title: expect.stringContaining('pytest') } }]);
  });

  test.each([false, true])('a fork gets a comment, and with trust-forks %s also a patch', async (trusted) => {
    const { act, comments, reviewComments } = await start(failingPullRequest({ headRepository: 'someone/shop' }));
    const { outputs } = await act({ ...afterRun, inputs: { ...inputs, 'trust-forks': String(trusted) } });
    expect(comments).toHaveLength(1);
    expect([reviewComments.length > 0, outputs['patch-file'] !== '']).toEqual([trusted, trusted]);
  });

  test('a token that cannot write gets annotations through the runner, and the missing permission', async () => {
    const { act, inject } = await start();
    inject({ operation: 'checks/create', status: 403 });
    const { exitCode, outputs, stdout } = await act({ inputs: { 'fail-on-error': 'true' } });
    expect([exitCode, outputs.status, outputs['check-run-url']]).toEqual([0, 'analyzed', '']);
    expect(stdout).toMatch(/^::error .*file=requirements\.txt,line=15::/m);
    expect(stdout).toMatch(/^::warning .*checks: write/m);
  });
});

test('transient is true only when every failed job was read', async () => {
  const jobs = [aJob({ name: 'a', log: NETWORK_LOG }), aJob({ name: 'b', log: NETWORK_LOG })];
  const { act } = await start(failingPullRequest({ jobs }));
  expect((await act()).outputs.transient).toBe('true');
  expect((await act({ inputs: { 'max-jobs': '1' } })).outputs.transient).toBe('false');
});

test("a pull request gets the default branch's rules and shared ones, and never its own", async () => {
  const rules = (cause: string) =>
    JSON.stringify({
      version: 1,
      rules: [{ pattern: 'No matching', type: 'network_timeout', cause, fix: 'Wait for the mirror.' }],
    });
  const { act, world } = await start();
  world.files[HEAD_SHA]['.github/faultline.yml'] = rules('The pull request says so.');
  world.files.main['.github/faultline.yml'] = rules('The default branch says so.');
  world.files['acme/ci@v1'] = { 'rules.yml': rules('The shared file says so.') };
  expect((await act()).outputs['root-cause']).toBe('The default branch says so.');
  const inputs = { 'rules-file': '.github/faultline.yml\nacme/ci/rules.yml@v1' };
  expect((await act({ inputs })).outputs['root-cause']).toBe('The shared file says so.');
});

test('an outage stays within the cap on requests', async () => {
  const { act, requests, inject } = await start();
  for (const url of ['/check-runs?', '/comments', '/files', '/workflows/', '/search']) inject({ status: 503, url });
  const { outputs } = await act({ inputs: { comment: 'true', suggestions: 'true' } });
  expect(outputs.subtype).toBe('version_not_available');
  expect(requests.filter(({ operation }) => operation !== 'storage').length).toBeLessThanOrEqual(20 + 2 + 5);
});

test('one failed job and one cause take at most 27 requests, of which publishing takes 7', async () => {
  const { act, requests } = await start();
  await act({ inputs: { comment: 'true', suggestions: 'true' } });
  const operations = requests.map(({ operation }) => operation).filter((operation) => operation !== 'storage');
  expect(operations.length).toBeLessThanOrEqual(20 + 2 + 5);
  expect(operations.slice(operations.indexOf('checks/list-for-ref'))).toHaveLength(7);
});
