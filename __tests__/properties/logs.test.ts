import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { analyzeLog } from '../../src/apps/library.js';
import { Redactor } from '../../src/redact/redactor.js';
import { FaultlineError } from '../../src/schema/problem.js';
import { reportSchema } from '../../src/schema/report.js';
import { BLOCK_BYTES } from '../../src/sources/log/limits.js';
import { readLog } from '../../src/sources/log/read.js';
import { inChunks, labelled, utf16le } from '../sources/log/support.js';
import { runnerLog } from '../support/logs.js';

const seed = 20_260_102;

/** Random bytes alone would never get past the check for binary files. */
const fragment = fc.oneof(
  fc.constantFrom(
    ...[
      '\n',
      '\n',
      '\n',
      '\r',
      '\r\n',
      '\t',
      ' ',
      '\uFEFF',
      '\x1b[36;1m',
      '2026-01-02T03:04:05.0000000Z ',
      'job\tstep\t',
    ],
    ...['##[group]Run a\n', 'a\nshell: sh\n', 'Run a/b@v1\n', 'with:\n', '##[endgroup]\n', '##[error]', 'Error: '],
    ...['Process completed with exit code 1.', 'Post job cleanup.\n', 'Cleaning up orphan processes\n'],
    ...['a.c:1:2: error: ', 'Traceback (most recent call last):\n', 'The command "a" exited with 1.\n', '✕ é 🦋'],
  ),
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.string(),
);
const text = fc.array(fragment, { maxLength: 60, size: 'max' }).map((parts) => parts.join(''));
const saved = fc.constantFrom(
  (log: string) => Buffer.from(log),
  (log: string) => Buffer.from(labelled('job', log)),
  (log: string) => Buffer.from(log.replaceAll('\n', '\r')),
  (log: string) => Buffer.from(log, 'latin1'),
  (log: string) => utf16le(`\uFEFF${log}`),
);
const logBytes = fc.tuple(text, saved).map(([log, save]) => save(log));

test('any bytes give a valid report with a cause, or a refusal of the input', async () => {
  const property = fc.asyncProperty(fc.oneof(fc.uint8Array({ maxLength: 300 }), logBytes, logBytes), async (bytes) => {
    const result = await analyzeLog(bytes).catch((error: unknown) => error);
    if (result instanceof FaultlineError) expect(result.problem.code).toBe('invalid_input');
    // None of these holds a job's first line, so none can prove that it passed.
    else expect(reportSchema.parse(result).analyses).not.toEqual([]);
  });
  await fc.assert(property, { seed, numRuns: 600 });
});

async function expectSameInChunks(bytes: Buffer, sizes: number[]) {
  const read = (chunks: Iterable<Buffer>) =>
    readLog(chunks, { name: 'log', redactor: new Redactor(), warn: () => {} }).then(JSON.stringify, String);
  expect(await read(inChunks(bytes, sizes))).toBe(await read([bytes]));
}

test('small chunks give the same result, wherever they cut a character or a line', async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  // The lead-in outlasts the sample that the encoding is guessed from.
  const bytes = fc.tuple(text, saved).map(([log, save]) => save('lead-in\n'.repeat(520) + log));
  await fc.assert(fc.asyncProperty(bytes, sizes, expectSameInChunks), { seed, numRuns: 100 });
});

test('large chunks give the same result, across blocks and in a step too long to keep', async () => {
  const nearBlock = fc.integer({ min: BLOCK_BYTES - 2, max: BLOCK_BYTES + 2 });
  const sizes = fc.array(fc.oneof(nearBlock, fc.integer({ min: 500, max: 3 * BLOCK_BYTES })), { minLength: 1 });
  const bytes = fc.tuple(text, saved, fc.integer({ min: 0, max: 3 * BLOCK_BYTES })).map(([middle, save, longLine]) => {
    const filler = `${'quiet é '.repeat(20)}\n`.repeat(5000);
    return save(runnerLog({ run: 'make', output: filler + 'x'.repeat(longLine) + middle + filler, exitCode: 1 }));
  });
  await fc.assert(fc.asyncProperty(bytes, sizes, expectSameInChunks), { seed, numRuns: 12 });
});

test('a step reads the same wherever in it a block ends', async () => {
  const step = { run: 'make\nmake test', env: { CC: 'gcc' }, output: '##[error]one~two~three\nfour', exitCode: 1 };
  const readAfter = async (padding: number) => {
    const log = runnerLog({ run: 'ls', output: 'x'.repeat(padding) }, step).replaceAll('~', '\n');
    const [job] = await readLog([Buffer.from(log)], { name: 'log', redactor: new Redactor(), warn: () => {} });
    return job.failedSteps;
  };
  const expected = await readAfter(1);
  const property = fc.asyncProperty(fc.integer({ min: BLOCK_BYTES - 900, max: BLOCK_BYTES - 300 }), async (padding) => {
    expect(await readAfter(padding)).toEqual(expected);
  });
  await fc.assert(property, { seed, numRuns: 150 });
});
