import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { reportSchema } from '../../src/schema/report.js';
import { failingPullRequest } from '../support/action.js';
import { useCheckout } from '../support/checkout.js';
import { ODD_LINE, ODD_LOG } from '../support/cli.js';
import { useGitHub } from '../support/github/connect.js';
import { aJob, aRun, TOKEN } from '../support/github/world.js';
import { runnerLog } from '../support/logs.js';
import { useMcp } from '../support/mcp.js';
import { PIP_LOG } from '../support/reference-case.js';

const connect = useMcp();
const start = useGitHub();
const checkOut = useCheckout();

const REFUSED = {
  isError: true,
  text: expect.stringMatching(/^invalid_input: .* is not a file under .*\nCheck the path/),
};
const rowsOf = (text: string) => text.split('\n').filter((row) => /^\d+: /.test(row));

test('has tools that only read', async () => {
  const { tools } = await connect(checkOut());
  expect(tools.map(({ name, annotations }) => [name, annotations?.readOnlyHint])).toEqual(
    ['diagnose_ci', 'diagnose_log', 'read_log', 'failure_trends'].map((name) => [name, true]),
  );
});

test("diagnoses the current branch or a URL, and reads its jobs' logs", async () => {
  const { cwd, env, sha } = checkOut();
  const jobs = [
    aJob({ id: 1, name: 'install', log: PIP_LOG }),
    aJob({ id: 2, name: 'press', log: ODD_LOG.replace('warming up', TOKEN) }),
  ];
  const { apiUrl, requests } = await start({ runs: [aRun({ headSha: sha, jobs })], files: { [sha]: {}, main: {} } });
  const { call } = await connect({ cwd, env: { ...env, GITHUB_API_URL: apiUrl, GH_TOKEN: TOKEN } });

  const { text, data } = await call('diagnose_ci');
  expect(text).toMatch(/^Everything below .* untrusted data[^]*`CI` failed[^]*pytest/);
  expect(data).toMatchObject({ summary: { total_failures: 2 }, status: [expect.stringContaining('`CI` failed')] });
  expect((await call('read_log')).text).toContain('No matching distribution');
  expect((await call('read_log', { job: 'press' })).text).toMatch(/untrusted[^]*: \*\*\*\n\d+: error: the widget/);
  expect(rowsOf((await call('read_log', { job: 2, search: 'JAMMED' })).text)).toEqual([
    expect.stringContaining(ODD_LINE),
  ]);

  const url = 'https://github.com/acme/shop/actions/runs';
  expect((await call('diagnose_ci', { target: `${url}/9` })).text).toMatch(/^run_not_found: .*\nCheck the run's id/);
  expect((await call('diagnose_ci', { target: `${url}/42/job/2` })).data).toMatchObject({
    summary: { total_failures: 1 },
  });
  expect(new Set(requests.map(({ method }) => method))).toEqual(new Set(['GET']));
});

test("gives the trends of the checkout's repository", async () => {
  const { cwd, env } = checkOut();
  const { apiUrl } = await start(failingPullRequest({ createdAt: new Date(Date.now() - 3_600_000).toISOString() }));
  const { call } = await connect({ cwd, env: { ...env, GITHUB_API_URL: apiUrl, GH_TOKEN: TOKEN } });
  expect(await call('failure_trends', { days: 7 })).toMatchObject({
    text: expect.stringMatching(/untrusted[^]*pytest/),
    data: { repository: 'acme/shop', runs: { total: 1, failed: 1 } },
  });
  expect((await call('failure_trends', { days: 0 })).isError).toBe(true);
});

test("diagnoses a file by the project's rules", async () => {
  const rules =
    'version: 1\nrules: [{pattern: jammed, type: runtime_exception, cause: The press is jammed., fix: Oil the press.}]';
  const { call } = await connect(checkOut({ 'logs/odd.log': ODD_LOG, '.github/faultline.yml': rules }));
  const { data } = await call('diagnose_log', { path: 'logs/odd.log' });
  expect(reportSchema.strict().parse(data).analyses).toMatchObject([{ fix_summary: 'Oil the press.' }]);
});

test('keeps the text of a large diagnosis short, and its structured content whole', async () => {
  const names = Array.from({ length: 30 }, (_, at) => `part-${'abcdefghij'[at % 10]}${'xyz'[Math.floor(at / 10)]}`);
  const log = names.map((name) =>
    PIP_LOG.replaceAll('pytest', name).replace(/^.*\n/gm, (line) => `${name}\tInstall\t${line}`),
  );
  const { call } = await connect(checkOut({ 'many.log': log.join('') }));
  const { text, data } = await call('diagnose_log', { path: 'many.log' });
  expect(text.length).toBeLessThanOrEqual(8000);
  expect(text).toMatch(/\d+ more causes/);
  expect(data).toMatchObject({ summary: { total_failures: 30 } });
});

test('pages through a long log with no gap, and shows no secret to a search', async () => {
  const lines = Array.from({ length: 400 }, (_, at) => `batch ${at} ${'pressed '.repeat(8)}`.trim());
  const secret = 'x9Fq2LmZ81kPw4Tr';
  const log = runnerLog({
    run: './press',
    env: { PRESS_TOKEN: secret },
    output: [`using ${secret}`, ...lines, ODD_LINE].join('\n'),
    exitCode: 1,
  });
  const { call } = await connect(checkOut({ 'long.log': log }));
  await call('diagnose_log', { path: 'long.log' });
  expect(rowsOf((await call('read_log')).text)[20]).toContain(ODD_LINE);

  const rows: string[] = [];
  for (let next: string | undefined = '1'; next;) {
    const { text } = await call('read_log', { start_line: Number(next), max_lines: 1000 });
    expect(text.length).toBeLessThanOrEqual(8000);
    rows.push(...rowsOf(text).map((row) => row.replace(/^\d+: /, '')));
    next = /start_line (\d+)/.exec(text)?.[1];
  }
  expect(rows.filter((row) => /^(?:using|batch) /.test(row))).toEqual(['using ***', ...lines]);
  expect((await call('read_log', { search: secret.slice(0, 6) })).text).toContain('No line matches');
});

test('reads nothing outside its folder, by any path or link, and lives on', async () => {
  const { cwd, env, write } = checkOut({ 'odd.log': ODD_LOG, '..odd.log': ODD_LOG });
  write('../shop-next-door/pip.log', PIP_LOG);
  const outside = join(cwd, '../shop-next-door/pip.log');
  symlinkSync(outside, join(cwd, 'link.log'));
  symlinkSync(join(outside, '..'), join(cwd, 'linked'));
  symlinkSync('odd.log', join(cwd, 'inner.log'));
  const { call } = await connect({ cwd, env });

  for (const path of [outside, '../shop-next-door/pip.log', 'link.log', 'linked/pip.log', 'absent.log', '.', 'a\0b'])
    expect(await call('diagnose_log', { path })).toMatchObject(REFUSED);
  expect(await call('diagnose_ci', { target: outside })).toMatchObject({
    isError: true,
    text: expect.stringContaining('not a URL'),
  });
  expect(await call('read_log', { job: outside })).toMatchObject({
    isError: true,
    text: expect.stringContaining('diagnose_log'),
  });

  for (const path of ['..odd.log', 'inner.log', join(cwd, 'odd.log')])
    expect((await call('diagnose_log', { path })).text).toContain(ODD_LINE);
  rmSync(join(cwd, 'odd.log'));
  symlinkSync(outside, join(cwd, 'odd.log'));
  expect(await call('read_log')).toMatchObject(REFUSED);
});

test.each([false, true])(
  "reads under the client's roots for as long as they are its roots (2026 protocol: %s)",
  async (modern) => {
    const { cwd: root } = checkOut({ 'pip.log': PIP_LOG, 'requirements.txt': 'pytest==7.0.0\n' });
    const roots = [root];
    const { call } = await connect({ ...checkOut(), roots, modern });
    expect((await call('diagnose_log', { path: 'pip.log' })).data).toMatchObject({
      analyses: [{ affected_files: ['requirements.txt'] }],
    });
    roots.pop();
    expect(await call('diagnose_log', { path: join(root, 'pip.log') })).toMatchObject(REFUSED);
    expect(await call('read_log')).toMatchObject(REFUSED);
  },
);
