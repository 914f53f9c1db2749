import { expect, test } from '@jest/globals';
import { Redactor } from '../../src/redact/redactor.js';
import { conclude } from '../../src/engine/conclude.js';
import type { Analysis } from '../../src/schema/analysis.js';
import { anAnalysis } from '../support/analyses.js';

function concluded(overrides: Partial<Analysis>[], ...secrets: string[]) {
  const diagnoses = overrides.map((each) => ({ analysis: anAnalysis(each) }));
  return conclude(diagnoses, new Redactor(secrets));
}

test('orders by blocking, known, confidence band, severity and jobs', () => {
  const ordered: Partial<Analysis>[] = [
    { confidence: 0.9, severity: 'High' },
    { confidence: 0.9, metadata: { jobs: [{ name: 'a' }, { name: 'b', allowed_to_fail: true }] } },
    { confidence: 0.99, metadata: { jobs: [{ name: 'c' }] } },
    { confidence: 0.89, severity: 'Critical' },
    { confidence: 0.2, severity: 'Low' },
    { failure_type: 'unknown_error', subtype: 'unrecognized' },
    { severity: 'Critical', metadata: { jobs: [{ name: 'd', allowed_to_fail: true }] } },
  ];
  const { analyses, summary } = concluded(ordered.toReversed());
  expect(analyses).toMatchObject(ordered);
  expect(summary).toEqual({ total_failures: 7, critical_count: 2, high_count: 1, medium_count: 3, low_count: 1 });
});

test('redacts every field', () => {
  const text = 'It printed hunter22 here.';
  const report = concluded([{ root_cause: text, evidence: [text], metadata: { jobs: [{ name: text }] } }], 'hunter22');
  expect(JSON.stringify(report).match(/It printed .*? here/g)).toEqual(Array(3).fill('It printed *** here'));
});

test("leaves the schema's own words alone", () => {
  const fix_steps = [{ action: 'update' as const, file: 'a.ts', change: 'Update it.' }];
  const metadata = { engine: 'rules', origin: 'flaky', fingerprint: 'abc123' } as const;
  const secrets = ['test', 'assert', 'Medium', 'update', 'rules', 'flaky', 'abc'];
  const { failure_type, subtype, severity } = anAnalysis();
  expect(concluded([{ fix_steps, metadata }], ...secrets).analyses).toMatchObject([
    { failure_type, subtype, severity, fix_steps, metadata },
  ]);
});

test('withholds a patch only when redaction would change it', () => {
  const metadata = { patch: '-key = hunter22\n+key = other\n', auto_apply: true };
  expect(concluded([{ metadata }]).analyses[0].metadata).toEqual(metadata);
  expect(concluded([{ metadata }], 'hunter22').analyses[0].metadata).toEqual({ auto_apply: false });
});

test('cuts evidence that redaction made too long', () => {
  const [{ evidence }] = concluded([{ evidence: ['z '.repeat(250)] }], 'z').analyses;
  expect(evidence).toEqual([`${'*** '.repeat(125).slice(0, 499)}…`]);
});

test('lets no invalid analysis leave', () => {
  const problem = expect.objectContaining({ code: 'schema_violation', message: expect.stringContaining('affected') });
  expect(() => concluded([{ affected_files: ['../outside.ts'] }])).toThrow(expect.objectContaining({ problem }));
});
