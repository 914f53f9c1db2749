import { describe, expect, test } from '@jest/globals';
import { analyzeLog } from '../../../src/apps/library.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { readLog } from '../../../src/sources/log/read.js';
import { readText, runnerLog } from '../../support/logs.js';
import { copied, inChunks, labelled, output, titles, utf16le } from './support.js';

const ERROR = "src/café.ts(3,7): error TS2304: Cannot find name 'crème'.";
const FAILED = runnerLog(
  { uses: 'actions/checkout@v5', with: { depth: '1' } },
  { run: 'npx tsc\necho "error: not this"', env: { CI: 'true' }, output: `Checking\n\n${ERROR}`, exitCode: 2 },
  { uses: 'actions/upload-artifact@v5', with: { name: 'out' } },
);
const PASSED = runnerLog({ uses: 'actions/checkout@v5' }, { run: 'npx tsc', output: 'Error: none' });

const crlf = (log: string) => log.replaceAll('\n', '\r\n');
const FORMS: Record<string, (log: string) => string | Buffer> = {
  CRLF: crlf,
  'CRLF twice over': (log) => crlf(crlf(log)),
  CR: (log) => log.replaceAll('\n', '\r'),
  'no final line end': (log) => log.trimEnd(),
  'UTF-16 LE': (log) => utf16le(`\uFEFF${crlf(log)}`),
  'UTF-16 LE with no BOM': utf16le,
  'UTF-16 BE': (log) => utf16le(`\uFEFF${log}`).swap16(),
  'UTF-16 BE with no BOM': (log) => utf16le(log).swap16(),
  'Latin-1': (log) => Buffer.from(log, 'latin1'),
  'invalid UTF-8': (log) => Buffer.concat([Buffer.from(log), Buffer.from([0xff, 0xc3, 0x28, 0xe2, 0x82])]),
  'a BOM on every line': (log) => log.replace(/^(?=.)/gm, '\uFEFF'),
  'no timestamps': (log) => log.replace(/^\S+Z /gm, ''),
  'gh run view': (log) => labelled('build', `\uFEFF${log}`),
  'gh run view with a long step name': (log) => labelled('build', log, 'step '.repeat(100)),
  'gh run view after a prompt': (log) => `$ gh run view 1 --log\n\n${labelled('build', log)}`,
  'gh run view through PowerShell': (log) => utf16le(`\uFEFF${crlf(labelled('build', log).replaceAll('\x1b', '^['))}`),
  'no-break spaces in the line of the exit code': (log) =>
    log.replace(/.*Process completed.*/, (line) => line.replaceAll(' ', '\u00a0')),
  'colour around the line of the exit code': (log) => log.replace(/.*Process completed.*/, '\x1b[31m$&\x1b[0m'),
  'a copy from the browser': (log) => copied(log, { folded: false }),
  'a folded copy from the browser': (log) => copied(log, { folded: true }),
};

async function answer(log: string | Buffer) {
  const { analyses } = await analyzeLog(log);
  return analyses.map(({ subtype, root_cause, evidence, metadata }) => [
    subtype,
    root_cause,
    evidence,
    metadata?.locations,
  ]);
}

describe.each(Object.entries(FORMS))('%s', (_, save) => {
  test('gives the answer of the raw log', async () => {
    const raw = await answer(FAILED);
    expect(raw[0][2]).toContain(ERROR);
    expect(await answer(save(FAILED))).toEqual(raw);
  });

  test('still shows that a job passed', async () => {
    expect(await answer(save(PASSED))).toEqual([]);
  });
});

test('a teed log loses its colours, titles and progress bars, and keeps its line numbers', async () => {
  const [job] = await readText(`\x1b]0;tsc\x07start\r\n 10%\r\x1b[2K100%\r\x1b[2K\x1b[31m${ERROR}\x1b[0m\r\n`);
  expect(job.outcome).toBe('unknown');
  expect(job.failedSteps[0].lines.at(-1)).toMatchObject({ number: 2, text: ERROR });
});

test('colour around a whole line, and no-break spaces, do not hide it from a reader', async () => {
  const [job] = await readText('\x1b[31m2026-01-02T03:04:05.0000000Z no\u00a0rule\x1b[0m\n');
  expect(job.failedSteps[0].lines).toMatchObject([{ text: 'no\u00a0rule', body: 'no rule' }]);
});

test.each([1, 3, 4096])("PowerShell's garbled symbols are restored, in chunks of %i", async (size) => {
  const saved = utf16le(`\uFEFF${'.'.repeat(3000)}\n∩╗┐Γ£ò adds\n┌──┐ Γειά ∩ Γ\n`);
  const [job] = await readLog(inChunks(saved, [size]), {
    name: 'log',
    redactor: new Redactor(),
    warn: () => undefined,
  });
  expect(output(job).slice(1)).toEqual(['✕ adds', '┌──┐ Γειά ∩ Γ']);
});

test("a copy from the browser loses the words that stand for markers, also before a wrapper's prefix", async () => {
  const log = runnerLog({ run: 'pnpm -r check', output: `##[error]apps/web check: ${ERROR}`, exitCode: 1 });
  expect(await answer(copied(log, { folded: false }))).toEqual(await answer(log));
});

test('one Latin-1 line does not spoil the UTF-8 around it', async () => {
  const [job] = await readText(Buffer.concat([Buffer.from('déjà\n', 'latin1'), Buffer.from('✕ déjà\n')]));
  expect(output(job)).toEqual(['déjà', '✕ déjà']);
});

test('a Travis log is cut at the command that failed', async () => {
  const result = (command: string, code: number) =>
    `$ ${command}\nout\nThe command "${command}" exited with ${code}.\n`;
  expect(titles((await readText(result('make', 0) + result('make test', 2)))[0])).toEqual(['make test']);
});

describe('a file of several jobs', () => {
  const failed = (run: string) => runnerLog({ uses: 'actions/checkout@v5' }, { run, output: 'broke', exitCode: 1 });
  const jobsOf = async (log: string) => (await readText(log)).map((job) => [job.name, ...titles(job)].join(': '));

  test('gives those that failed', async () => {
    const log = labelled('a (x, é)', failed('one')) + labelled('b', PASSED) + labelled('c', failed('two'));
    expect(await jobsOf(log)).toEqual(['a (x, é): one', 'c: two']);
  });

  test('may hold the failed steps alone', async () => {
    const step = (run: string) =>
      failed(run)
        .split(/(?<=\n)/)
        .slice(4, -2)
        .join('');
    const jobs = await readText(labelled('a', step('one'), 'Lint') + labelled('b', step('two'), 'Test'));
    expect(jobs).toMatchObject([
      { name: 'a', failedSteps: [{ name: 'Lint', lines: [{ number: 5 }, {}] }] },
      { name: 'b', failedSteps: [{ name: 'Test', lines: [{ number: 11 }, {}] }] },
    ]);
  });

  test('may alternate between them', async () => {
    const [a, b] = [labelled('a', failed('one')), labelled('b', failed('two'))].map((log) => log.split(/(?<=\n)/));
    expect(await jobsOf(a.map((line, n) => line + b[n]).join(''))).toEqual(['a: one', 'b: two']);
  });

  test('may give two the same name', async () => {
    expect(await jobsOf(labelled('a', failed('one') + failed('two')))).toEqual(['a: one', 'a: two']);
  });

  test("may be raw logs end to end, where one job's checkout does not excuse another's failure", async () => {
    expect(await jobsOf(failed('one') + PASSED)).toEqual(['build: one']);
  });
});

test.each([
  ['', 'is empty'],
  ['\uFEFF \r\n', 'is empty'],
  [utf16le('\uFEFF'), 'is empty'],
  [Buffer.from(Array.from({ length: 9000 }, (_, n) => n % 256)), 'is a binary file'],
  [Buffer.alloc(100), 'is a binary file'],
])('input %# is refused with its reason', async (log, reason) => {
  await expect(readText(log)).rejects.toMatchObject({
    problem: { code: 'invalid_input', message: expect.stringContaining(reason) },
  });
});

test.each(['´╗┐2', 'ï»¿2', '锘?'])(
  'a step is found behind a byte-order mark that a console turned into %s',
  async (mark) => {
    const lines = [
      '##[group]Run make',
      '\x1b[36;1mmake\x1b[0m',
      'shell: /usr/bin/bash -e {0}',
      '##[endgroup]',
      'it broke',
      '##[error]Process completed with exit code 2.',
    ];
    const [job] = await readText(
      lines.map((line, at) => `build\tBuild\t${at === 0 ? mark : '2'}026-01-02T03:04:05.0000000Z ${line}\n`).join(''),
    );
    expect(job.failedSteps).toMatchObject([{ kind: 'run', title: 'make', exitCode: 2 }]);
  },
);

test.each(['∩╗┐Γ£ò adds', '´╗┐Ô£ò adds'])('%s is restored in a file that was saved as UTF-8', async (garbled) => {
  const [job] = await readText(`${garbled}\n`);
  expect(output(job)).toEqual(['✕ adds']);
});
