import { describe, expect, test } from '@jest/globals';
import { analyzeLog } from '../../../src/apps/library.js';
import type { Bytes } from '../../../src/model/log.js';
import { shapeOf } from '../../../src/model/shape.js';
import { Redactor } from '../../../src/redact/redactor.js';
import type { Problem } from '../../../src/schema/problem.js';
import { readBaseline } from '../../../src/sources/log/baseline.js';
import { MAX_JOBS_PER_LOG, MAX_LINE_CHARS } from '../../../src/sources/log/limits.js';
import { readLog, type ReadOptions } from '../../../src/sources/log/read.js';
import { runnerLog } from '../../support/logs.js';
import { labelled, output } from './support.js';

const PASSED = runnerLog({ run: 'make', output: 'ok' });
const FAILED = runnerLog({ run: 'make', output: 'broke', exitCode: 1 });
const CAUSE = "src/app.ts(3,7): error TS2304: Cannot find name 'total'.";

async function read(bytes: Bytes | string, options: Partial<ReadOptions> = {}) {
  const warnings: Problem[] = [];
  const settings = { name: 'log', redactor: new Redactor(), warn: (each: Problem) => warnings.push(each), ...options };
  return { jobs: await readLog(typeof bytes === 'string' ? [Buffer.from(bytes)] : bytes, settings), warnings };
}

describe('the size limit', () => {
  test('lets a log of just that size through', async () => {
    expect(await read(PASSED, { maxBytes: PASSED.length })).toMatchObject({
      jobs: [{ outcome: 'passed' }],
      warnings: [],
    });
  });

  test.each([
    [FAILED, 'failed'],
    [PASSED, 'unknown'],
  ])('keeps what was found, and never calls it a pass (%#)', async (log, outcome) => {
    const result = await read(log + FAILED, { maxBytes: log.length });
    expect(result).toMatchObject({ jobs: [{ outcome }], warnings: [{ code: 'truncated' }] });
  });
});

describe('the deadline', () => {
  test('keeps what was read of an endless stream, and never calls it a pass', async () => {
    const deadline = new AbortController();
    function* bytes() {
      yield Buffer.from(PASSED);
      deadline.abort();
      for (;;) yield Buffer.from('more\n');
    }
    const result = await read(bytes(), { signal: deadline.signal });
    expect(result).toMatchObject({ jobs: [{ outcome: 'unknown' }], warnings: [{ code: 'truncated' }] });
  });

  test('does not excuse an earlier error of the stream', async () => {
    function* bytes() {
      yield Buffer.from(PASSED);
      throw new Error('reset');
    }
    await expect(read(bytes(), { signal: new AbortController().signal })).rejects.toThrow('reset');
  });
});

test.each([
  [MAX_JOBS_PER_LOG, 0],
  [MAX_JOBS_PER_LOG + 1, 1],
  [MAX_JOBS_PER_LOG * 3, 1],
])('of %i failed jobs the first are kept, with %i warnings', async (count, warned) => {
  const logs = Array.from({ length: count }, (_, n) => labelled(`job ${n}`, FAILED));
  const { jobs, warnings } = await read(logs.join('') + labelled('last', PASSED));
  expect(jobs.map(({ name }) => name)).toEqual(Array.from({ length: MAX_JOBS_PER_LOG }, (_, n) => `job ${n}`));
  expect(warnings).toHaveLength(warned);
});

test('a line of megabytes is cut, and the next keeps its number', async () => {
  const { jobs } = await read(`${'token: '.repeat(500_000)}\n${CAUSE}\n`);
  expect(output(jobs[0])[0]).toHaveLength(MAX_LINE_CHARS);
  expect(jobs[0].failedSteps[0].lines[1]).toMatchObject({ number: 2, text: CAUSE });
});

test.each([100, 20_000])('a line of JSON with %i entries is kept whole, and redacted', async (count) => {
  const report = (last: string) => JSON.stringify([...Array(count).fill({ filePath: 'src/app.ts' }), { last }]);
  const log = runnerLog({ run: 'eslint', output: `${report('hunter-two')}\n${CAUSE}`, exitCode: 1 });
  const [json, next] = (await read(log, { redactor: new Redactor(['hunter-two']) })).jobs[0].failedSteps[0].lines;
  expect(json.whole).toBe(report('***'));
  expect(json.text).toHaveLength(MAX_LINE_CHARS);
  expect(next).toMatchObject({ number: json.number + 1, text: CAUSE });
});

describe('a step of 30 MB', () => {
  const [BLOCKS, LINES] = [300, 1500];
  const stamped = (text: string) => `2026-01-02T03:04:15.0000000Z ${text}\n`;
  const filler = Array.from({ length: LINES }, (_, n) =>
    stamped(n % 9 ? `compiled module ${n} in 4 ms, cached` : `retrying after error ${n}`),
  );
  const [before, after] = runnerLog({ run: 'make', output: 'HERE', exitCode: 1 }).split(/.*HERE\n/);

  function* hugeLog(position: number) {
    const block = Buffer.from(filler.join(''));
    yield Buffer.from(before);
    for (let n = 0; n <= BLOCKS; n++) {
      if (n === position) yield Buffer.from(stamped(CAUSE));
      if (n < BLOCKS) yield block;
    }
    yield Buffer.from(after);
  }

  test.each([0, BLOCKS / 2, BLOCKS])('keeps a cause after block %i, and little else', async (position) => {
    const { lines } = (await read(hugeLog(position))).jobs[0].failedSteps[0];
    const firstLine = before.split('\n').length;
    expect(lines.find(({ text }) => text === CAUSE)?.number).toBe(firstLine + position * LINES);
    expect(lines.at(-1)?.number).toBe(firstLine + BLOCKS * LINES + 1);
    expect(lines.length).toBeLessThan((BLOCKS * LINES) / 10);
    expect((await analyzeLog(hugeLog(position))).analyses[0].evidence[0]).toBe(CAUSE);
  });
});

describe('the middle of a huge step', () => {
  const word = (n: number) => String(n).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)]);
  const many = (line: (name: string) => string) => Array.from({ length: 12_000 }, (_, n) => line(word(n))).join('\n');
  const readAround = (noise: string, middle: string) =>
    read(runnerLog({ run: 'make', output: [noise, middle, noise, noise].join('\n'), exitCode: 1 }));

  test('keeps what a reader knows, though it has no word of error', async () => {
    const { jobs, warnings } = await readAround(
      many((name) => `built ${name}`),
      '\x1b[1mwould reformat\x1b[0m a.py',
    );
    expect(output(jobs[0])).toContain('would reformat a.py');
    expect(warnings).toEqual([]);
  });

  test('keeps it among more errors than fit, and warns', async () => {
    const { jobs, warnings } = await readAround(
      many((name) => `error: no ${name}`),
      CAUSE,
    );
    expect(output(jobs[0])).toContain(CAUSE);
    expect(warnings).toMatchObject([{ code: 'truncated' }]);
  });
});

test('a baseline knows a message again when only its numbers and folders differ', async () => {
  const log = labelled('build', runnerLog({ run: 'make', output: 'warning: /tmp/a1/x.c took 31 ms' }));
  const { shapes } = await readBaseline([Buffer.from(log)], { name: 'log', redactor: new Redactor(), warn: () => {} });
  expect(shapes.has(shapeOf('warning: /tmp/b2/x.c took 7 ms'))).toBe(true);
  expect(shapes.has(shapeOf('warning: /tmp/b2/y.c took 7 ms'))).toBe(false);
});
