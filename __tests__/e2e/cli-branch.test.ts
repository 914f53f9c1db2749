import { expect, test } from '@jest/globals';
import { useCheckout } from '../support/checkout.js';
import { ODD_LOG, useCli } from '../support/cli.js';
import { useGitHub } from '../support/github/connect.js';
import type { Routes } from '../support/github/route.js';
import { aJob, aPull, aRun, HEAD_SHA, TOKEN, type FakeRun } from '../support/github/world.js';
import { PIP_LOG } from '../support/reference-case.js';

const faultline = useCli();
const start = useGitHub();
const checkOut = useCheckout();

const failing = (log: string, name = 'test') => ({ jobs: [aJob({ log, name })] });
const PASSING = { conclusion: 'success' };
const LINT = { workflowId: 8, name: 'Lint', path: '.github/workflows/lint.yml' };

/** A checkout, and a GitHub that has these runs of its commit, oldest first. */
async function withRuns(runs: Partial<FakeRun>[], remotes?: Record<string, string>, routes?: Routes) {
  const checkout = checkOut({}, remotes);
  const { cwd, sha } = checkout;
  const dated = runs.map((run, at) =>
    aRun({ id: at + 1, headSha: sha, createdAt: `2026-03-10T12:0${at}:00Z`, ...run }),
  );
  const github = await start({ runs: dated, files: { [sha]: {}, [HEAD_SHA]: {}, main: {} } }, {}, routes);
  const analyze = (flags = '', env: object = { GH_TOKEN: TOKEN }) =>
    faultline(`analyze --no-history ${flags}`, {
      cwd,
      env: { ...checkout.env, GITHUB_API_URL: github.apiUrl, ...env },
    });
  return { ...checkout, ...github, analyze, short: sha.slice(0, 7) };
}

const jobsIn = ({ analyses }) => analyses.map(({ metadata }) => metadata.jobs.map(({ name }) => name).sort());

test("reports on each workflow's latest run, and a cause that they share once", async () => {
  const { analyze, short, requests } = await withRuns([
    { ...failing(ODD_LOG, 'old'), headSha: HEAD_SHA },
    failing(PIP_LOG),
    { ...LINT, ...failing(PIP_LOG, 'lint') },
    { ...PASSING, workflowId: 9, name: 'Docs' },
    { ...failing(ODD_LOG, 'other branch'), headBranch: 'main' },
    { ...failing(ODD_LOG, 'stranger'), headRepository: 'stranger/shop' },
  ]);
  const { json, stderr } = await analyze('--json');
  expect(jobsIn(json())).toEqual([['lint', 'test']]);
  expect(stderr).toBe(`faultline: On branch \`feature\`, at ${short}: \`Docs\` passed; \`Lint\` and \`CI\` failed.\n`);
  expect(new Set(requests.map(({ method }) => method))).toEqual(new Set(['GET']));
});

test('says that a green branch is green, and reads no log', async () => {
  const { analyze, short, requests } = await withRuns([failing(PIP_LOG), PASSING]);
  expect((await analyze()).stdout).toBe(`On branch \`feature\`, at ${short}: \`CI\` passed.\n\nNo failures.\n`);
  expect(requests).toHaveLength(2);
});

test('says when the runs are of another commit', async () => {
  const { analyze, short } = await withRuns([{ ...failing(PIP_LOG), headSha: HEAD_SHA }]);
  expect((await analyze()).stdout).toContain(`another commit than your local one, ${short}.`);
});

test('does not call a run that is still going a pass', async () => {
  const { analyze } = await withRuns([{ conclusion: null, jobs: [aJob({ conclusion: null })] }]);
  const { status, stdout } = await analyze();
  expect([status, stdout]).toEqual([0, expect.stringContaining('`CI` is still going')]);
  expect(stdout).not.toContain('No failures');
});

test('a run that cannot be read does not hide the others', async () => {
  const { analyze } = await withRuns([failing(PIP_LOG), { ...LINT, jobs: [aJob()] }]);
  const { json, stderr } = await analyze('--json');
  expect([json().subtype, stderr]).toEqual(['version_not_available', expect.stringContaining('logs_unavailable')]);
});

test('--watch waits for the run of the local commit to start and to end, through an outage', async () => {
  const { analyze, world, sha, requests, inject } = await withRuns([{ ...PASSING, headSha: HEAD_SHA }]);
  const afterLooks = async (count: number) => {
    while (requests.filter(({ operation }) => operation.endsWith('for-repo')).length < count)
      await new Promise((done) => setTimeout(done, 50));
  };
  const watching = analyze('--watch --json');
  await afterLooks(1);
  const run = aRun({ headSha: sha, conclusion: null, ...failing(PIP_LOG) });
  world.runs.push(run);
  await afterLooks(2);
  inject({ status: 502, times: 3 });
  run.conclusion = 'failure';
  const { json, stderr } = await watching;
  expect(json().subtype).toBe('version_not_available');
  expect(stderr).toMatch(/Waiting for a run to start\n.*0 of 1 done: `CI` is still going\n.*`CI` failed\.\n$/);
});

test('--watch does not wait for a commit that was not pushed', async () => {
  const { analyze, git } = await withRuns([PASSING]);
  git('update-ref', 'refs/remotes/origin/feature', 'HEAD');
  git('commit', '--allow-empty', '--message=More');
  expect(await analyze('--watch')).toMatchObject({
    stderr: '',
    stdout: expect.stringContaining('differs from what was pushed'),
  });
});

test.each([
  ['the remote `upstream`', { upstream: 'https://github.com/acme/shop' }, undefined],
  ['GitHub', {}, { name: 'shop', owner: { login: 'acme' } }],
])("finds a fork's pull request in the parent that %s names", async (_, upstream, parent) => {
  const { analyze } = await withRuns(
    [
      { ...failing(PIP_LOG, 'mine'), event: 'pull_request', headRepository: 'me/shop' },
      { ...failing(ODD_LOG, 'theirs'), event: 'pull_request', headRepository: 'stranger/shop' },
    ],
    { origin: 'https://github.com/me/shop.git', ...upstream },
    { 'repos/get': () => ({ json: { default_branch: 'main', parent } }) },
  );
  expect(jobsIn((await analyze('--json')).json())).toEqual([['mine']]);
});

test('finds the fork that the branch was pushed to, though the token cannot see it', async () => {
  const { analyze, git, inject } = await withRuns([
    { ...failing(PIP_LOG), event: 'pull_request', headRepository: 'me/shop' },
  ]);
  git('remote', 'add', 'mine', 'git@github.com:me/shop.git');
  git('update-ref', 'refs/remotes/mine/feature', 'HEAD');
  inject({ url: '/repos/me/', status: 404 });
  expect((await analyze()).stdout).toContain('`CI` failed');
  inject({ url: '/repos/acme/', status: 404 });
  expect((await analyze()).stderr).toContain('found nothing when asked to list the runs of me/shop');
});

test('a branch that was only started from main has no runs, and one that is pushed under another name has those', async () => {
  const { analyze, git } = await withRuns([{ ...failing(PIP_LOG), headBranch: 'main' }]);
  git('config', 'branch.feature.remote', 'origin');
  git('config', 'branch.feature.merge', 'refs/heads/main');
  expect((await analyze()).stdout).toContain('On branch `main`');
  git('commit', '--allow-empty', '--message=More');
  expect((await analyze('--json')).json().error).toMatchObject({
    code: 'run_not_found',
    message: 'acme/shop has no runs of branch `feature`.',
  });
});

test('with no branch, reads the runs of the commit', async () => {
  const { analyze, git, short } = await withRuns([failing(PIP_LOG)]);
  git('checkout', '--detach');
  expect((await analyze()).stdout).toContain(`At commit ${short}: \`CI\` failed.`);
});

test("reads the runs of a pull request's head, from its URL or a checkout of it", async () => {
  const { analyze, world, git, sha } = await withRuns([
    { ...failing(ODD_LOG), ...LINT, headSha: HEAD_SHA },
    failing(PIP_LOG),
  ]);
  world.pulls.push(aPull({ headSha: sha }));
  const url = 'https://github.com/acme/shop/pull';
  expect((await analyze(`${url}/5/files --json`)).json().analyses).toMatchObject([
    { subtype: 'version_not_available' },
  ]);
  expect((await analyze(`${url}/6 --json`)).json().error.code).toBe('run_not_found');
  git('config', 'branch.feature.merge', 'refs/pull/5/head');
  expect((await analyze('--markdown')).stdout).toMatch(/^On pull request 5, .*\n\n### /);
});

test("asks gh for the server's token, and hides it", async () => {
  const { analyze, setGh } = await withRuns([failing(ODD_LOG.replace('blue', TOKEN))]);
  setGh(`[ "$*" = 'auth token --hostname github.com' ] && echo ${TOKEN}`);
  expect((await analyze('--json', {})).json().evidence[0]).toContain('jammed on batch ***');
});

test('with no token, says how to log in', async () => {
  const { analyze } = await withRuns([failing(PIP_LOG)]);
  expect(await analyze('', {})).toMatchObject({ status: 1, stderr: expect.stringContaining('gh auth login') });
});

test("sends nothing to a remote's host until the environment names it", async () => {
  const { analyze, git, apiUrl, requests } = await withRuns([failing(PIP_LOG)], {});
  expect((await analyze()).stderr).toContain('has no remote on GitHub');
  git('remote', 'add', 'origin', `${apiUrl.replace('//', '//me:hunter2@')}/acme/shop.git`);
  const { status, stderr } = await analyze('', { GH_TOKEN: TOKEN, GITHUB_API_URL: '' });
  expect([status, requests]).toEqual([1, []]);
  expect(stderr).toContain('is not known as a GitHub server');
  expect(stderr).not.toContain('hunter2');
  expect((await analyze()).stdout).toContain('`CI` failed');
});
