import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stepLogLines } from '../../src/present/step-log.js';
import { terminalReport } from '../../src/present/terminal.js';
import { listForm } from '../../src/schema/report.js';
import { anAnalysis } from '../support/analyses.js';
import { hostileAnalysis, SEEDED } from '../support/markdown.js';

const report = listForm([
  anAnalysis({
    failure_type: 'compilation_error',
    subtype: 'syntax',
    root_cause: 'A brace is missing.',
    fix_summary: 'Close the brace.',
    evidence: ['a.c:3: expected }'],
    metadata: { locations: [{ file: 'a.c', line: 3, message: '' }], reproduce: 'make' },
  }),
]);

test('the terminal report gives the place, cause, fix and evidence, in that order', () => {
  expect(terminalReport(report, { color: false })).toMatch(
    /^✖ Syntax error in a\.c:3\n {2}A brace is missing\.\n\n {2}Fix +Close the brace\.\n {2}Reproduce +make\n\n {2}From the log\n {2}│ a\.c:3: expected }\n/,
  );
});

test('colour changes nothing else', () => {
  const [colored, plain] = [true, false].map((color) => terminalReport(report, { color }));
  expect(colored).not.toBe(plain);
  expect(stripVTControlCharacters(colored)).toBe(plain);
});

test('both say when nothing failed', () => {
  expect(terminalReport(listForm([]), { color: false })).toBe('No failures.\n');
  expect(stepLogLines(listForm([]))).toEqual(['No failures.']);
});

test('the step log stays short', () => {
  const lines = stepLogLines(listForm(Array(40).fill(report.analyses[0])));
  expect(lines).toHaveLength(31);
  expect(lines.at(-1)).toBe('The job summary has 30 more causes.');
});

test('hostile text becomes no control character and no workflow command', () => {
  fc.assert(
    fc.property(hostileAnalysis, (analysis) => {
      const hostile = listForm([analysis]);
      for (const line of [...terminalReport(hostile, { color: false }).split('\n'), ...stepLogLines(hostile)]) {
        expect(line).not.toMatch(/(?!\t)[\p{Cc}\u202e]|^\s*::|##\[/u);
      }
    }),
    SEEDED,
  );
});
