import { describe, expect, test } from '@jest/globals';
import type { ReadOptions } from '../../../src/sources/log/read.js';
import { diagnoseText, readText, runnerLog, startOfStep, type TestStep } from '../../support/logs.js';
import { output, titles } from './support.js';

const read = async (log: string, options?: Partial<ReadOptions>) => (await readText(log, options))[0];
const failing = (run: string): TestStep => ({ run, output: `${run} broke`, exitCode: 1 });
const withCleanUp = (log: string, line: string) => log.replace(/(\S+ )Post job cleanup\.\n/, `$&$1${line}\n`);

test("a step's header is read apart from its output", async () => {
  const run = 'echo "error: not this"\nmake';
  const job = await read(runnerLog({ run: 'ls' }, { run, env: { CC: 'gcc' }, output: 'no rule', exitCode: 2 }));
  expect(job).toMatchObject({ name: 'build', outcome: 'failed', earlierSteps: [{ kind: 'setup' }, { title: 'ls' }] });
  expect(job.failedSteps).toMatchObject([{ kind: 'run', script: run.split('\n'), env: { CC: 'gcc' }, exitCode: 2 }]);
  expect(job.failedSteps[0].lines).toMatchObject([
    { number: 14, text: 'no rule' },
    { number: 15, level: 'error' },
  ]);
});

test("an action's error fails it, and a message of several lines keeps its level", async () => {
  const log = runnerLog({ uses: 'acme/deploy@v1', with: { to: 'prod' }, output: '##[error]No.~Really.\nBye' });
  const [step] = (await read(log.replace('~', '\n'))).failedSteps;
  expect(step).toMatchObject({ kind: 'action', inputs: { to: 'prod' } });
  expect(step.lines.map(({ level }) => level)).toEqual(['error', 'error', undefined]);
});

test('the first failure leads, and those of steps that always run follow', async () => {
  const job = await read(runnerLog(...['a', 'b', 'c', 'd', 'e', 'f'].map(failing)));
  expect(titles(job)).toEqual(['a', 'd', 'e', 'f']);
});

test('an error in the clean-up is not the cause', async () => {
  expect(titles(await read(withCleanUp(runnerLog(failing('make')), '##[error]No cache')))).toEqual(['make']);
});

test('an error in the clean-up is the cause when nothing else failed', async () => {
  const job = await read(withCleanUp(runnerLog({ run: 'make' }), '##[error]No cache'));
  expect(job).toMatchObject({ outcome: 'failed', failedSteps: [{ kind: 'post' }] });
  expect(output(job)).toContain('No cache');
});

describe('a container action, whose exit code is not logged,', () => {
  const container = (text: string): TestStep => ({
    uses: 'docker://lint:1',
    output: `##[command]/usr/bin/docker run -e "A=error: x" lint:1\n${text}`,
  });
  const exit = (code: number) => `##[debug]Docker Action run completed with exit code ${code}`;
  const broken = container('a.md:1: error: no title');

  test.each<[string, TestStep[]]>([
    ['ends in an error', [broken]],
    ['is followed by a report', [broken, { uses: 'actions/upload-artifact@v5' }]],
    ['has its exit code in a debug log', [container(`quiet\n${exit(1)}`)]],
  ])('has failed when it %s', async (_, steps) => {
    expect(titles(await read(runnerLog(...steps)))).toEqual(['docker://lint:1']);
  });

  test.each<[string, TestStep[]]>([
    ['counts no errors', [container('0 errors, 2 warnings')]],
    ['went on from its error', [container(`error: retrying\n${'fine\n'.repeat(5)}`)]],
    ['is followed by more work', [broken, { run: 'make' }]],
    ['exits with 0 in a debug log', [container(`error: ignored\n${exit(0)}`)]],
  ])('has passed when it %s', async (_, steps) => {
    expect((await read(runnerLog(...steps))).outcome).toBe('passed');
  });
});

test('a job can fail before its first step', async () => {
  const log = runnerLog().replace('Complete job name: build', '##[error]Unable to resolve action `acme/x@v9`');
  const job = await read(log);
  expect(job).toMatchObject({ outcome: 'failed', failedSteps: [{ kind: 'setup' }] });
  expect(output(job).at(-1)).toBe('Unable to resolve action `acme/x@v9`');
});

describe("a program's own group", () => {
  test.each(['Running tests', 'tests', '\x1b[36;1mstarting\x1b[0m', 'env:'])(
    'that opens with %j is output',
    async (line) => {
      const text = `##[group]Run tests\n${line}\n1 failed\n##[endgroup]`;
      const job = await read(runnerLog({ run: 'make', output: text, exitCode: 1 }));
      expect(titles(job)).toEqual(['make']);
      expect(output(job)).toContain('1 failed');
    },
  );

  test('is output when it quotes another log', async () => {
    const job = await read(runnerLog({ run: 'cat old.log', output: runnerLog(failing('make')) }));
    expect(job.outcome).toBe('passed');
  });
});

describe('a header that is never closed', () => {
  const unclosed = (...steps: TestStep[]) => runnerLog(...steps).replace(/.*##\[endgroup\]\n/, '');

  test('ends with its settings', async () => {
    const job = await read(unclosed({ ...failing('make'), env: { CC: 'gcc' } }, { run: 'ls' }));
    expect(job.failedSteps).toMatchObject([{ script: ['make'], env: { CC: 'gcc' } }]);
    expect(output(job)).toEqual(['make broke', 'Process completed with exit code 1.']);
  });

  test('does not swallow a long output', async () => {
    const job = await read(unclosed({ run: 'make', output: `first\n${'fine\n'.repeat(30_000)}`, exitCode: 1 }));
    expect(job.failedSteps[0].lines[0]).toMatchObject({ number: 6, text: 'first' });
  });

  test('is how a missing shell looks', async () => {
    const log = unclosed({ run: 'make', output: '##[error]pwsh: command not found' }).replace(/.*shell: .*\n/, '');
    expect(output(await read(log))).toEqual(['pwsh: command not found']);
  });
});

describe('passing', () => {
  test.each(['all good', '##[error]Could not find a changelog entry', '##[error]a.ts(1,2): error TS2304: x'])(
    'is proved by a complete log whose script prints %j',
    async (text) => {
      const log = runnerLog({ run: 'echo "Process completed with exit code 1."', output: text });
      expect(await read(log)).toMatchObject({ outcome: 'passed', failedSteps: [] });
    },
  );

  test('is not proved by any part of that log', async () => {
    const lines = runnerLog({ uses: 'actions/checkout@v5' }, { run: 'make', output: 'ok' }).split(/(?<=\n)/);
    const parts = lines.slice(1).flatMap((_, n) => [lines.slice(0, n + 1), lines.slice(n + 1)]);
    for (const part of parts) expect(await diagnoseText(part.join(''))).toHaveLength(1);
  });

  test("is not believed against the API's word", async () => {
    const job = await read(runnerLog({ run: 'make' }), { hint: { name: 'Build' } });
    expect(job).toMatchObject({ outcome: 'failed', failedSteps: [{ name: 'Build' }] });
  });
});

describe('a step that was allowed to fail', () => {
  test.each([{ run: 'npm ci' }, { run: './gradlew clean build' }, { uses: 'actions/setup-node@v6' }])(
    'shows by %j running after it',
    async (next) => {
      expect((await read(runnerLog(failing('lint'), next))).outcome).toBe('passed');
      expect(titles(await read(runnerLog(failing('lint'), next, failing('make'))))).toEqual(['make']);
    },
  );

  test.each([
    { uses: 'actions/upload-artifact@v5' },
    { uses: 'actions/checkout@v5' },
    { run: './gradlew jacocoTestReport' },
    { run: 'pip install junit2html' },
  ])('does not show by %j, which reports on failed tests', async (next) => {
    expect(titles(await read(runnerLog(failing('pytest'), next)))).toEqual(['pytest']);
  });

  test.each([
    ['Cache saved with key: deps-1', 'passed'],
    ['Cache hit occurred on the primary key node-cache-Linux-npm-1, not saving cache.', 'passed'],
    ['Cache hit occurred on the primary key linter.cache-1, not saving cache.', 'failed'],
    ['Cache saved successfully', 'failed'],
  ])('followed in the clean-up by %j has %s', async (line, outcome) => {
    const log = runnerLog({ uses: 'actions/cache@v4', with: { key: 'deps-1' } }, failing('pytest'));
    expect((await read(withCleanUp(log, line))).outcome).toBe(outcome);
  });

  test('shows in a composite action by its conclusion', async () => {
    const ended =
      '##[error]Process completed with exit code 1.\n##[end-action id=a;outcome=failure;conclusion=success]';
    expect(titles(await read(runnerLog({ run: 'probe', output: ended }, failing('make'))))).toEqual(['make']);
  });
});

describe("the API's times", () => {
  const hintAt = (step: number) => ({ name: 'X', startedAt: startOfStep(step), completedAt: startOfStep(step) + 500 });

  test.each([0, 1, 2])('pick step %i among several that failed', async (step) => {
    const job = await read(runnerLog(...['a', 'b', 'c'].map(failing)), { hint: hintAt(step) });
    expect(job.failedSteps).toMatchObject([{ title: 'abc'[step], name: 'X' }]);
  });

  test('pick a step that shows no error', async () => {
    expect(titles(await read(runnerLog(failing('a'), { run: 'b' }), { hint: hintAt(1) }))).toEqual(['b']);
  });

  test('are not fooled by neighbours that fail in the same seconds', async () => {
    const [startedAt, completedAt] = [startOfStep(0), startOfStep(0) + 30_000];
    // Each step has six lines, of which the first opens it and the last is its error.
    const times = [100, 200, 300, 30_200, 30_300, 30_400].flatMap((ms) => Array(3).fill(startedAt + ms));
    const stamp = () => `${new Date(times.shift() ?? completedAt).toISOString()} `;
    const steps = runnerLog(...['a', 'b', 'c'].map(failing))
      .split(/(?<=\n)/)
      .slice(2);
    const log = steps.map((line) => line.replace(/\S+ /, stamp)).join('');
    expect(titles(await read(log, { hint: { name: 'X', startedAt, completedAt } }))).toEqual(['b']);
  });
});
