import { expect, test } from '@jest/globals';
import { annotationsOf } from '../../src/present/annotations.js';
import { listForm } from '../../src/schema/report.js';
import { anAnalysis } from '../support/analyses.js';

const at = (...lines: number[]) =>
  anAnalysis({ metadata: { locations: lines.map((line) => ({ file: 'a.c', line, message: `line ${line}` })) } });

test('a cause with no place is annotated atop the workflow file, with its cause and fix', () => {
  const analysis = anAnalysis({ root_cause: 'The disk is full.', fix_summary: 'Free some room.', metadata: {} });
  expect(annotationsOf(listForm([analysis]), 'ci.yml', 50)).toMatchObject([
    { file: 'ci.yml', line: 1, level: 'failure', message: 'The disk is full.\n\nFix: Free some room.' },
  ]);
});

test('every cause comes before any further place, and no further place repeats a line', () => {
  const annotations = annotationsOf(listForm([at(1, 2, 9, 3, 4), at(9)]), 'ci.yml', 4);
  expect(annotations.map(({ line }) => line)).toEqual([1, 9, 2, 3]);
  expect(annotations[2].message).toBe('line 2');
});

test('a job that was allowed to fail gets a warning', () => {
  const analysis = anAnalysis({ metadata: { jobs: [{ name: 'nightly', allowed_to_fail: true }] } });
  expect(annotationsOf(listForm([analysis]), 'ci.yml', 50)[0].level).toBe('warning');
});

test('a message fits a workflow command', () => {
  const analysis = anAnalysis({ root_cause: 'x'.repeat(9000), fix_summary: 'y'.repeat(9000) });
  expect(annotationsOf(listForm([analysis]), 'ci.yml', 50)[0].message.length).toBeLessThanOrEqual(4096);
});
