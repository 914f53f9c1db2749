import { expect, test } from '@jest/globals';
import { conclude } from '../../src/engine/conclude.js';
import { Redactor } from '../../src/redact/redactor.js';
import type { Analysis } from '../../src/schema/analysis.js';
import { anAnalysis } from '../support/analyses.js';

function concluded(overrides: Partial<Analysis>[], ...secrets: string[]) {
  return conclude(
    overrides.map((each) => anAnalysis(each)),
    new Redactor(secrets),
  );
}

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
