import { describe, expect, test } from '@jest/globals';
import type { ReadOptions } from '../../../src/sources/log/read.js';
import { diagnoseText, readText, runnerLog, startOfStep, type TestStep } from '../../support/logs.js';
import { copied, output, titles } from './support.js';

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

  test.each<TestStep>([
    { uses: 'actions/upload-artifact@v5', output: '##[error]No files were found' },
    { run: './summarise.sh', output: '##[error]See above' },
  ])('leads when the only error is from %j', async (later) => {
    expect(titles(await read(runnerLog(broken, later)))[0]).toBe('docker://lint:1');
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
  test('is not proved when a script marked an error and went on', async () => {
    const job = await read(runnerLog({ run: 'check', output: '##[error]No changelog entry' }, { run: 'ls' }));
    expect(job.failedSteps).toMatchObject([{ title: 'check', mayBeTolerated: true }]);
  });

  test.each(['all good', 'error: retrying', 'it prints ##[error]x'])(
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

describe('a step that may have been allowed to fail', () => {
  test.each([{ run: 'npm ci' }, { run: './gradlew build' }, { uses: 'actions/setup-node@v6' }])(
    'is doubted when %j runs after it, and still leads',
    async (next) => {
      const log = runnerLog(failing('lint'), next);
      for (const saved of [log, copied(log, { folded: false })]) {
        expect(await read(saved)).toMatchObject({ outcome: 'failed', failedSteps: [{ mayBeTolerated: true }] });
      }
      expect(titles(await read(runnerLog(failing('lint'), next, failing('make'))))).toEqual(['lint', 'make']);
    },
  );

  test.each([
    ['make', true],
    ['./upload.sh', false],
  ])('leads when %s fails after it (doubted: %s)', async (later, mayBeTolerated) => {
    const { failedSteps } = await read(runnerLog(failing('lint'), failing(later)));
    expect(failedSteps).toMatchObject([{ title: 'lint', mayBeTolerated }, { title: later }]);
  });

  test.each([
    { uses: 'actions/upload-artifact@v5' },
    { uses: 'actions/checkout@v5' },
    { run: './gradlew jacocoTestReport' },
    { run: 'pip install junit2html' },
  ])('is not doubted for %j, which reports on failed tests', async (next) => {
    expect((await read(runnerLog(failing('pytest'), next))).failedSteps).toMatchObject([{ mayBeTolerated: false }]);
  });

  test.each([
    ['Cache saved with key: deps-1', true],
    ['Cache hit occurred on the primary key node-cache-Linux-npm-1, not saving cache.', true],
    ['Cache hit occurred on the primary key linter.cache-1, not saving cache.', false],
    ['Cache saved successfully', false],
  ])('followed in the clean-up by %j is doubted: %s', async (line, mayBeTolerated) => {
    const log = runnerLog({ uses: 'actions/cache@v4', with: { key: 'deps-1' } }, failing('pytest'));
    expect((await read(withCleanUp(log, line))).failedSteps).toMatchObject([{ mayBeTolerated }]);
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

describe('steps that run side by side', () => {
  const at = (second: number) => startOfStep(0) + second * 1000;
  const header = (run: string) => `##[group]Run ${run}\n${run}\nshell: sh\n##[endgroup]`;
  const EXIT = '##[error]Process completed with exit code 1.';
  const WAIT = 'Waiting for background step(s) to complete: Tests';
  const readAt = (name: string, ...events: [number, string][]) => {
    const log = events.map(([second, text]) => `${text.replace(/^/gm, `${new Date(at(second)).toISOString()} `)}\n`);
    return read(log.join(''), { hint: { name, startedAt: at(0), completedAt: at(20) } });
  };

  test("are read over the failed one's whole time", async () => {
    const job = await readAt(
      'Tests',
      [0.1, header('npm ci')],
      [0.5, header('npm test')],
      [3, 'the cause'],
      [4, header('lint')],
      [9, header('docs')],
      [20.3, EXIT],
      [30, `docs broke\n${EXIT}`],
    );
    expect(job.failedSteps).toMatchObject([{ title: 'npm test', name: 'Tests', exitCode: 1 }]);
    expect(output(job)).toEqual(['the cause', 'Process completed with exit code 1.']);
  });

  test('are told apart by name when they start together', async () => {
    const job = await readAt('Run a', [0.1, header('a')], [0.2, header('b')], [5, 'the cause'], [20.3, EXIT]);
    expect([titles(job), output(job)[0]]).toEqual([['a'], 'the cause']);
  });

  test.each([
    ['is', WAIT, './check'],
    ['is not', 'working', 'inner'],
  ])('an action %s one of them when the log says %j', async (_, said, title) => {
    const action = '##[group]Run ./check\n##[endgroup]';
    expect(titles(await readAt('Tests', [0.1, action], [4, header('inner')], [5, said], [20.3, EXIT]))).toEqual([
      title,
    ]);
  });
});
