import { expect, test } from '@jest/globals';
import { toOutput } from '../../src/engine/output.js';
import type { Analysis } from '../../src/schema/analysis.js';
import type { Problem } from '../../src/schema/problem.js';
import { listForm, outputSchema } from '../../src/schema/report.js';
import { anAnalysis } from '../support/analyses.js';

function outputOf(analyses: Analysis[]) {
  const warnings: Problem[] = [];
  const json = JSON.stringify(toOutput(listForm(analyses), (warning) => warnings.push(warning)));
  const output = JSON.parse(json);
  outputSchema.parse(output);
  expect(Buffer.byteLength(json)).toBeLessThanOrEqual(100_000);
  return { output, warnings };
}

test('is the first analysis with the list form added', () => {
  const analyses = [anAnalysis({ tags: ['jest'] }), anAnalysis({ severity: 'Low' })];
  expect(outputOf(analyses)).toEqual({ output: { ...analyses[0], ...listForm(analyses) }, warnings: [] });
});

test('is the bare list form when there is no cause', () => {
  expect(outputOf([])).toEqual({ output: listForm([]), warnings: [] });
});

test('drops optional fields first, counting bytes rather than characters', () => {
  const { output, warnings } = outputOf([anAnalysis({ metadata: { patch: '語'.repeat(20_000) } }), anAnalysis()]);
  expect(output).toEqual({ ...anAnalysis(), ...listForm([anAnalysis(), anAnalysis()]) });
  expect(warnings).toMatchObject([{ code: 'truncated' }]);
});

test('then drops analyses from the end, and counts them', () => {
  const evidence = Array(10).fill('x'.repeat(500));
  const analyses = Array.from({ length: 50 }, (_, at) => anAnalysis({ evidence, root_cause: `This is cause ${at}.` }));
  const { output, warnings } = outputOf(analyses);
  expect(output.analyses).toEqual(analyses.slice(0, 17));
  expect(output.summary).toMatchObject({ total_failures: 17, omitted: 33 });
  expect(warnings).toMatchObject([{ code: 'truncated', message: expect.stringContaining('the last 33 causes') }]);
});

test('keeps one analysis that has thousands of files and steps', () => {
  const affected_files = Array.from({ length: 5000 }, (_, at) => `src/file-${at}.ts`);
  const fix_steps = affected_files.map((file) => ({ action: 'update' as const, file, change: 'x'.repeat(9000) }));
  expect(outputOf([anAnalysis({ affected_files, fix_steps })]).output.root_cause).toBe(anAnalysis().root_cause);
});
