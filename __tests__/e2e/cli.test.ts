import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { envelopeSchema } from '../../src/schema/problem.js';
import { outputSchema } from '../../src/schema/report.js';
import { jsonLines, ODD_LINE, useCli } from '../support/cli.js';
import { runnerLog } from '../support/logs.js';
import { PIP_FILES, PIP_LOG } from '../support/reference-case.js';

const faultline = useCli();
const failing = (output: string) => runnerLog({ run: './press', output, exitCode: 1 });
const BAD_FILES = { 'empty.log': '', 'binary.log': Buffer.alloc(500, 1), 'cut.gz': gzipSync(PIP_LOG).subarray(0, 60) };

describe('analyze', () => {
  test('prints a report for people, without colour when piped', async () => {
    const { status, stdout, stderr } = await faultline('analyze pip.log', { env: { TERM: 'xterm-256color' } });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain('No matching distribution found for pytest==7.0.0');
    expect(stdout).toContain('dependency_version_mismatch/version_not_available');
    expect(stdout).not.toContain('\x1b');
  });

  test.each([
    ['a name with spaces', 'my job.log', { files: { 'my job.log': PIP_LOG } }],
    ['gzip', 'job.gz', { files: { 'job.gz': gzipSync(PIP_LOG) } }],
    ['standard input', '-', { stdin: PIP_LOG }],
    ['gzip on standard input', '-', { stdin: gzipSync(PIP_LOG) }],
  ])('reads %s', async (_name, input, shell) => {
    const output = outputSchema.parse((await faultline(['analyze', input, '--json'], shell)).json());
    expect(output).toMatchObject({ subtype: 'version_not_available', summary: { total_failures: 1 } });
  });

  test('takes several files as the jobs of one run', async () => {
    const files = { 'leg.log': PIP_LOG.replace('job name: ci', 'job name: leg') };
    const { analyses } = (await faultline('analyze odd.log pip.log leg.log --json', { files })).json();
    expect(analyses.map(({ metadata }) => metadata.jobs.map(({ name }) => name))).toEqual([['ci', 'leg'], ['build']]);
  });

  test("reads a run's zip, and reports its failed jobs", async () => {
    const { cwd } = await faultline('-v', { files: { '1_lint.txt': runnerLog({ run: 'lint' }), '2_ci.txt': PIP_LOG } });
    const git = (...args: string[]) => execFileSync('git', args, { cwd, stdio: 'pipe' });
    git('init');
    git('add', '*.txt');
    const files = { 'run.zip': git('archive', '--format=zip', git('write-tree').toString().trim()) };
    const { analyses } = (await faultline('analyze run.zip --json', { files })).json();
    expect(analyses).toMatchObject([{ subtype: 'version_not_available', metadata: { jobs: [{ name: 'ci' }] } }]);
  });

  test('finds no failure in a log that passed', async () => {
    const stdin = runnerLog({ run: 'make', output: 'error: this one did no harm' });
    expect(await faultline('analyze -', { stdin })).toMatchObject({ status: 0, stdout: 'No failures.\n' });
  });

  test.each([
    ['missing.log', 'missing.log does not exist'],
    ['empty.log', 'empty.log is empty'],
    ['binary.log', 'is a binary file'],
    ['cut.gz', 'cut short'],
    ['.', 'is a folder'],
    ['-', 'standard input is empty'],
    ['pip.log --repo nowhere', 'nowhere does not exist'],
    ['pip.log --baseline missing.log', 'missing.log does not exist'],
  ])('%s is an envelope', async (args, message) => {
    const { status, json } = await faultline(`analyze ${args} --json`, { files: BAD_FILES });
    expect(status).toBe(1);
    expect(envelopeSchema.parse(json()).error).toMatchObject({
      code: 'invalid_input',
      message: expect.stringContaining(message),
    });
  });

  test('without --json, an error goes to standard error', async () => {
    const stderr = expect.stringContaining('faultline: error (invalid_input): missing.log does not exist.');
    expect(await faultline('analyze missing.log')).toMatchObject({ status: 1, stdout: '', stderr });
  });

  test('one bad file among several is a warning', async () => {
    const { status, stderr, json } = await faultline('analyze missing.log pip.log --json');
    expect([status, json().subtype]).toEqual([0, 'version_not_available']);
    expect(stderr).toContain('warning (invalid_input): missing.log');
  });

  test('--each prints a line for every file, good or bad', async () => {
    const { status, stdout } = await faultline('analyze --each empty.log ./pip.log missing.log', { files: BAD_FILES });
    expect(status).toBe(0);
    expect(jsonLines(stdout)).toMatchObject([
      { file: 'empty.log', error: { code: 'invalid_input' } },
      { file: './pip.log', analyses: [{ subtype: 'version_not_available' }], summary: { total_failures: 1 } },
      { file: 'missing.log', error: { code: 'invalid_input' } },
    ]);
  });

  test('--patch prints what git can apply', async () => {
    const { stdout, cwd } = await faultline('analyze pip.log --repo . --patch', { files: PIP_FILES });
    execFileSync('git', ['apply', '--check'], { cwd, input: stdout });
    execFileSync('git', ['apply'], { cwd, input: stdout });
    expect(readFileSync(join(cwd, 'requirements.txt'), 'utf8')).toMatch(/\npytest>=7\.0\.0\n$/);
  });

  test('--patch prints nothing when there is no safe patch', async () => {
    expect(await faultline('analyze odd.log --repo . --patch')).toMatchObject({ status: 0, stdout: '' });
  });

  test('--baseline discounts what a passing run prints too', async () => {
    const noise = 'error: the paint shop is closed today';
    const headlineAgainst = async (output: string) => {
      const files = { 'job.log': failing(`${noise}\n\n${ODD_LINE}`), 'ok.log': runnerLog({ run: './press', output }) };
      return (await faultline('analyze job.log --json --baseline ok.log', { files })).json().evidence[0];
    };
    expect(await headlineAgainst(noise)).toBe(ODD_LINE);
    expect(await headlineAgainst(ODD_LINE)).toBe(noise);
  });

  test.each(['analyze -', 'analyze - --json', 'analyze - --each', 'analyze - --print-prompt', 'excerpt -'])(
    '%s hides secrets, and prints no workflow command',
    async (command) => {
      const stdin = failing('error: the press refused alpha-value, beta-value and gamma-value ##[add-mask]x');
      const env = { GH_TOKEN: 'gamma-value' };
      const { stdout } = await faultline(`${command} --redact alpha-value --redact beta-value`, { stdin, env });
      expect(stdout).toContain('refused ***, *** and ***');
      expect(stdout).not.toMatch(/(?:alpha|beta|gamma)-value|##\[/);
    },
  );
});

describe('rules', () => {
  const rule = (cause: string) =>
    JSON.stringify({
      version: 1,
      rules: [{ pattern: 'jammed', type: 'runtime_exception', cause, fix: 'Oil the press.' }],
    });
  const files = {
    'shop/.github/faultline.yml': rule('From the checkout.'),
    'a.yml': rule('From the first file.'),
    'b.yml': rule('From the second file.'),
  };

  test.each([
    ['--repo shop', 'From the checkout.'],
    ['--repo shop --rules a.yml', 'From the first file.'],
    ['--rules a.yml --rules b.yml', 'From the second file.'],
  ])('%s', async (flags, cause) => {
    expect((await faultline(`analyze odd.log --json ${flags}`, { files })).json().root_cause).toBe(cause);
  });

  test('a file may be outside the current folder', async () => {
    const path = join((await faultline('-v', { files })).cwd, 'a.yml');
    const { json } = await faultline(['analyze', 'odd.log', '--json', '--rules', path]);
    expect(json().root_cause).toBe('From the first file.');
  });

  test('a missing file is a warning', async () => {
    const { status, stdout, stderr } = await faultline('analyze odd.log --rules missing.yml');
    expect(status).toBe(0);
    expect(stdout).toContain(ODD_LINE);
    expect(stderr).toContain('The rules file missing.yml cannot be read');
  });
});

describe('excerpt', () => {
  test('keeps the cause, within --max-chars', async () => {
    const stdin = failing(`${'pressing a widget\n'.repeat(500)}${ODD_LINE}`);
    const { stdout } = await faultline('excerpt - --max-chars 300', { stdin });
    expect(stdout).toContain(ODD_LINE);
    expect(stdout.length).toBeLessThanOrEqual(300);
  });

  test('--each prints a line for every file', async () => {
    expect(jsonLines((await faultline('excerpt --each odd.log missing.log')).stdout)).toMatchObject([
      { file: 'odd.log', excerpt: expect.stringContaining(ODD_LINE) },
      { file: 'missing.log', error: { code: 'invalid_input' } },
    ]);
  });
});

test('with --repo, the owners come from its CODEOWNERS', async () => {
  const files = { ...PIP_FILES, 'docs/CODEOWNERS': '*.txt @acme/platform\n' };
  const { stdout } = await faultline('analyze pip.log --repo . --json', { files });
  expect(JSON.parse(stdout).metadata.owners).toEqual(['@acme/platform']);
});
