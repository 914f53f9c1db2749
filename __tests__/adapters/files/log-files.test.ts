import { afterAll, describe, expect, test } from '@jest/globals';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { logFiles, standardInput } from '../../../src/adapters/files/log-files.js';
import type { LogSource } from '../../../src/model/log.js';
import { inChunks, noise } from '../../sources/log/support.js';
import { zip } from '../../support/zip.js';

const folder = mkdtempSync(join(tmpdir(), 'faultline-logs-'));
afterAll(() => rmSync(folder, { recursive: true }));

const contentOf = (source: LogSource) => text(Readable.from(source.open()));

async function logsAt(path: string) {
  const sources = await logFiles(path);
  return Object.fromEntries(await Promise.all(sources.map(async (each) => [each.name, await contentOf(each)])));
}

function logsIn(content: string | Buffer, name = 'saved') {
  writeFileSync(join(folder, name), content);
  return logsAt(join(folder, name));
}

const refusal = (reason: string, code = 'invalid_input') => ({
  problem: { code, message: expect.stringContaining(reason) },
});

test.each([
  ['my build (1).log', 'a log\n'],
  ['build.log.gz', gzipSync('a log\n')],
  ['gzip by another name.txt', gzipSync('a log\n')],
  ['two members.gz', Buffer.concat([gzipSync('a '), gzipSync('log\n')])],
  ['not really.zip', 'a log\n'],
])('reads %s by its content', async (name, content) => {
  expect(await logsIn(content, name)).toEqual({ [join(folder, name)]: 'a log\n' });
});

test('names what is wrong with a file', async () => {
  const packed = gzipSync(noise(5000));
  await expect(logsAt(join(folder, 'gone.log'))).rejects.toMatchObject(refusal('gone.log does not exist'));
  await expect(logsAt(folder)).rejects.toMatchObject(refusal('is a folder'));
  await expect(logsIn(packed.subarray(0, 900))).rejects.toMatchObject(refusal('was cut short'));
  await expect(logsIn(packed.fill(0xff, 10, 40))).rejects.toMatchObject(refusal('is a damaged gzip file'));
});

describe('standard input', () => {
  test('may be gzip that comes a byte at a time', async () => {
    expect(await contentOf(standardInput(Readable.from(inChunks(gzipSync('a log\n'), [1]))))).toBe('a log\n');
  });

  test('is let go when reading stops early', async () => {
    const stream = Readable.from(inChunks(Buffer.from(noise(5000)), [10]));
    for await (const chunk of standardInput(stream).open()) if (chunk.length > 0) break;
    expect(stream.destroyed).toBe(true);
  });
});

describe("a run's zip", () => {
  const RUN = {
    '0_build (é, 22).txt': 'whole\n',
    'build (é, 22)/1_Set up job.txt': 'part\n',
    'build (é, 22)/system.txt': 'waiting\n',
    '-2147483648_lint.txt': 'lint\n',
    'test/10_Complete job.txt': 'ten\n',
    'test/2_Run tests.txt': 'two',
    'test/1_Set up job.txt': 'one\n',
  };
  const JOBS = { 'build (é, 22)': 'whole\n', lint: 'lint\n', test: 'one\ntwo\nten\n' };

  test("gives each job once, from its own file or else its steps'", async () => {
    expect(await logsIn(zip(RUN))).toEqual(JOBS);
  });

  test('gives the same when it was unpacked and zipped again', async () => {
    const files = Object.fromEntries(Object.entries(RUN).map(([path, content]) => [`logs_1/${path}`, content]));
    expect(await logsIn(zip({ ...files, '__MACOSX/logs_1/._0_build.txt': 'x' }))).toEqual(JOBS);
  });

  test('keeps two jobs of one name', async () => {
    expect(Object.values(await logsIn(zip({ '0_a.txt': 'first', '1_a.txt': 'second' })))).toEqual(['first', 'second']);
  });

  test.each([
    ['is empty', zip({}), refusal('holds no logs')],
    ['holds other files', zip({ 'app.bin': 'x' }), refusal('holds no logs')],
    ['was cut short', zip(RUN).subarray(0, 200), refusal('cannot be unzipped')],
    ['is damaged', zip({ '0_a.txt': noise(500) }).fill(0xff, 37, 60), refusal('cannot be unzipped')],
    ['reaches outside itself', zip({ '../0_a.txt': 'x' }), refusal('cannot be unzipped')],
    ['unpacks to too much', zip(RUN, 2 ** 31), refusal('unpacks to more than', 'input_too_large')],
    ['unpacks to more than it claims', zip({ '0_a.txt': 'x'.repeat(1e6) }, 10), refusal('cannot be unzipped')],
  ])('is refused when it %s', async (_, archive, error) => {
    await expect(logsIn(archive)).rejects.toMatchObject(error);
  });
});
