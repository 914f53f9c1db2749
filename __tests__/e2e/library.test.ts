import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { analyze, analyzeLog, directoryRepository, trends } from '../../src/index.js';
import { failingPullRequest, useAction } from '../support/action.js';
import { useCheckout } from '../support/checkout.js';
import { ODD_LOG, useCli } from '../support/cli.js';
import { TOKEN } from '../support/github/world.js';
import { runnerLog } from '../support/logs.js';
import { PIP_FILES, PIP_LOG } from '../support/reference-case.js';

const start = useAction();
const faultline = useCli();
const checkOut = useCheckout();

const URL = 'https://github.com/acme/shop/actions/runs/42';
const rules = (fix: string) =>
  `version: 1\nrules: [{pattern: jammed, type: runtime_exception, cause: The press is jammed., fix: ${fix}}]`;

test('the library, the command line and the action agree on a run', async () => {
  const { apiUrl, act } = await start();
  const env = { GITHUB_API_URL: apiUrl, GH_TOKEN: TOKEN };
  const { analyses, markdown, warnings } = await analyze(URL, { env });
  expect([analyses[0].subtype, warnings]).toEqual(['version_not_available', []]);
  expect((await faultline(`analyze ${URL} --markdown`, { env })).stdout).toBe(`${markdown}\n`);
  const { analysis, outputs } = await act();
  expect(analysis.analyses).toEqual(analyses);
  expect(readFileSync(outputs['markdown-file'], 'utf8')).toBe(`${markdown}\n`);
});

test("follows a checkout's branch, and gives its trends", async () => {
  const { cwd: repo, env: shell } = checkOut();
  const { apiUrl } = await start(failingPullRequest({ createdAt: new Date(Date.now() - 3_600_000).toISOString() }));
  const env = { ...shell, GITHUB_API_URL: apiUrl, GH_TOKEN: TOKEN };
  expect(await analyze(undefined, { repo, env })).toMatchObject({
    summary: { total_failures: 1 },
    status: [expect.stringContaining('`CI` failed'), expect.stringContaining('another commit')],
  });
  expect(await trends({ repo, env })).toMatchObject({
    runs: { failed: 1 },
    causes: [{ subtype: 'version_not_available' }],
  });
  await expect(analyze([], { repo, env })).rejects.toThrow('list of files is empty');
  await expect(trends({ repo, env, days: 0 })).rejects.toMatchObject({ problem: { code: 'invalid_input' } });
});

test("applies the project's rules, or those that it is given", async () => {
  const { cwd } = checkOut({
    '.github/faultline.yml': rules('Oil the press.'),
    'other.yml': rules('Buy a new press.'),
  });
  const fixBy = async (options) => (await analyzeLog(ODD_LOG, options)).analyses[0].fix_summary;
  expect(await fixBy({ repo: cwd })).toBe('Oil the press.');
  expect(await fixBy({ repository: directoryRepository(cwd) })).toBe('Oil the press.');
  expect(await fixBy({ repo: cwd, rules: [join(cwd, 'other.yml')] })).toBe('Buy a new press.');
});

test('takes the change as a diff or as a base, and not as both', async () => {
  const {
    cwd: repo,
    git,
    write,
  } = checkOut({ 'requirements.txt': PIP_FILES['requirements.txt'].replace('7.0.0', '8.3.4') });
  write('requirements.txt', PIP_FILES['requirements.txt']);
  const diff = `${git('diff')}\n`;
  for (const change of [{ diff }, { base: 'main' }]) {
    const { analyses } = await analyzeLog(PIP_LOG, { repo, ...change });
    expect(analyses[0].metadata?.suspects).toMatchObject([{ file: 'requirements.txt', line: 15 }]);
  }
  await expect(analyzeLog(PIP_LOG, { repo, diff, base: 'main' })).rejects.toThrow('takes the place of `diff`');
});

test('takes a test report by its content or its path', async () => {
  const report =
    '<testsuite name="press"><testcase classname="press" name="turns"><failure message="stuck on blue"/></testcase></testsuite>';
  const { cwd } = checkOut({ 'junit.xml': report });
  const results = [
    await analyzeLog(runnerLog({ run: 'make test', output: '', exitCode: 1 }), { reports: [report] }),
    await analyze(join(cwd, 'junit.xml')),
  ];
  for (const { analyses } of results) expect(analyses[0].root_cause).toContain('turns');
});

test('hides given values in errors and warnings too', async () => {
  const redact = ['project-nightjar'];
  await expect(analyze('project-nightjar.log', { redact })).rejects.toThrow('***.log does not exist');
  const { warnings } = await analyzeLog(ODD_LOG, { redact, rules: ['project-nightjar.yml'] });
  expect(warnings).toMatchObject([{ message: expect.stringContaining('***.yml') }]);
});
