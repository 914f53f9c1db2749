import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { formatHistory, parseHistory } from '../../src/history/file.js';
import type { Problem } from '../../src/schema/problem.js';

/** As the first release of the format wrote it. Never write this file again. */
const VERSION_1 = readFileSync('__tests__/fixtures/history/version-1.jsonl', 'utf8');

function parse(text: string) {
  const warnings: Problem[] = [];
  return { records: parseHistory(text, 'h.jsonl', (warning) => warnings.push(warning)), warnings };
}

test('version 1 opens, and is written back as it was', () => {
  const { records, warnings } = parse(VERSION_1);
  expect(warnings).toEqual([]);
  expect(formatHistory(records)).toBe(VERSION_1);
});

test("a later release's added fields are kept", () => {
  const text = VERSION_1.replaceAll(/\}$/gm, ',"runner":"arm"}');
  expect(formatHistory(parse(text).records)).toBe(text);
});

test('damaged lines are skipped with one warning, and a repeated record counts once', () => {
  const { records, warnings } = parse(`${VERSION_1}null\n{"version":1}\n${VERSION_1}{"version":1,"repos`);
  expect(records).toEqual(parse(VERSION_1).records);
  expect(warnings).toMatchObject([{ message: 'Faultline skipped 3 damaged lines of h.jsonl.' }]);
});

test.each([
  [`${VERSION_1}{"version":2}\n`, 'A newer Faultline wrote h.jsonl'],
  ['# Notes\n', 'Nothing in h.jsonl is a record'],
])('a newer format, or another kind of file, is refused: %#', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});
