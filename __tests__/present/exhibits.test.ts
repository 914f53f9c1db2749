import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { directoryRepository } from '../../src/adapters/files/directory.js';
import { logFiles } from '../../src/adapters/files/log-files.js';
import { analyze } from '../../src/engine/analyze.js';
import { terminalReport } from '../../src/present/terminal.js';
import { valueDiff } from '../../src/present/value-diff.js';
import { Redactor } from '../../src/redact/redactor.js';
import { parseDiff } from '../../src/sources/diff.js';
import { failOnWarning, repositoryOf } from '../enrich/fix/support.js';
import { runnerLog } from '../support/logs.js';

async function reportOf(output: string, files: Record<string, string> = {}) {
  const logs = [{ name: 'log', open: () => [Buffer.from(runnerLog({ run: 'make', output, exitCode: 1 }))] }];
  const ports = { redactor: new Redactor(), warn: failOnWarning };
  return (await analyze({ logs, repository: repositoryOf(files) }, ports)).report;
}

const errorAt = (place: string, name = 'rate') =>
  `${place}:1: error: '${name}' undeclared (first use in this function)`;

test('a failed test shows its passage in order, its values as a diff, and the totals', async () => {
  const output = `FAIL cart.test.js
  ● ships free

    expect(received).toBe(expected) // Object.is equality

    Expected: 0
    Received: 499

      at Object.toBe (cart.test.js:2:15)

Tests:       1 failed, 3 passed, 4 total`;
  const text = terminalReport(await reportOf(output), { color: false });
  expect(text).toMatch(/│ ● ships free\n.*toBe\(expected\)[^]*│ - 0\n {2}│ \+ 499\n[^]*Tests: 1 failed, 3 passed/);
  expect(text).not.toContain('Received');
});

test('the other failures are listed, each with its own step', async () => {
  const report = await reportOf(`${errorAt('a.c:1')}\n${errorAt('a.c:2', 'fee')}`, { 'a.c': 'one\ntwo\n' });
  expect(terminalReport(report, { color: false })).toMatch(/1 other failure\n.* a\.c:2 +'fee' undeclared/);
  expect(report.analyses[0].fix_steps[1]).toMatchObject({ line: 2, change: expect.stringContaining('`fee`') });
});

describe('the source', () => {
  test('is shown around the place, whose path is whole', async () => {
    const report = await reportOf(errorAt('cart.c:4'), { 'native/cart.c': 'a\nb\nc\nd\ne\nf\ng\n' });
    expect(report.analyses[0].root_cause).toContain('`native/cart.c:4`');
    expect(report.analyses[0].metadata?.source).toEqual({ start_line: 2, text: 'b\nc\nd\ne\nf' });
    expect(terminalReport(report, { color: false })).toContain('│   3 | c\n  │ > 4 | d\n');
  });

  test('is redacted with the lines above it', async () => {
    const body = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj';
    const key = [['-----BEGIN', 'PRIVATE KEY-----'].join(' '), ...Array(9).fill(body)].join('\n');
    const { metadata } = (await reportOf(errorAt('key.c:8'), { 'key.c': key })).analyses[0];
    expect(metadata?.source?.text).toContain('***');
    expect(metadata?.source?.text).not.toContain(body);
  });

  test('never comes from a private file', async () => {
    const { metadata } = (await reportOf(errorAt('secrets/db.c:1'), { 'secrets/db.c': 'hunter2\n' })).analyses[0];
    expect(metadata?.locations).toMatchObject([{ file: 'secrets/db.c', line: 1 }]);
    expect(metadata?.source).toBeUndefined();
  });
});

describe('a diff of values', () => {
  const rows = (text: string) => Array.from({ length: 40 }, (_, at) => `${text} ${at}`).join('\n');

  test('keeps both sides in view', () => {
    const diff = valueDiff({ expected: rows('old'), actual: rows('new') });
    expect(diff).toHaveLength(12);
    expect(diff).toEqual(expect.arrayContaining(['- old 0', '+ new 0']));
  });

  test('of long lines starts near where they part', () => {
    const diff = valueDiff({ expected: `${'x'.repeat(900)}a`, actual: `${'x'.repeat(900)}b` });
    expect(diff).toEqual([expect.stringMatching(/^- …x+a$/), expect.stringMatching(/^\+ …x+b$/)]);
  });

  test('is left out when they read the same', () => {
    expect(valueDiff({ expected: '1', actual: '1' })).toBeUndefined();
  });
});

test('the example shows the change that broke it', async () => {
  const source = {
    logs: await logFiles('examples/shop/test.log'),
    repository: directoryRepository('examples/shop/repo'),
    change: parseDiff(readFileSync('examples/shop/change.diff', 'utf8'), 'change.diff'),
  };
  const { report } = await analyze(source, { redactor: new Redactor(), warn: failOnWarning });
  expect(terminalReport(report, { color: false })).toMatch(
    /Broken by +packages\/cart\/src\/cart\.ts:14\n[^]*cents > 5000/,
  );
});
