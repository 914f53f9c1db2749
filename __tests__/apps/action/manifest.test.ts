// Keeps action.yml, the code, the manual and the recipes in step.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { INPUT_NAMES, readInputs } from '../../../src/apps/action/inputs.js';
import { MANIFEST } from '../../support/runner.js';

/** The cells of the table under a heading of the manual. */
function documented(heading: string): string[][] {
  const section = readFileSync('docs/action.md', 'utf8').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  const rows = section.split('\n').filter((line) => line.startsWith('| `'));
  return rows.map((row) =>
    row
      .slice(1, -1)
      .split('|')
      .map((cell) => cell.trim()),
  );
}

test('the code reads the inputs that action.yml declares, and has the same defaults', () => {
  expect(INPUT_NAMES).toEqual(Object.keys(MANIFEST.inputs));
  const declared = (name: string) => MANIFEST.inputs[name].default?.replace(/^\$\{\{.*/, '') ?? '';
  expect(readInputs(declared)).toEqual(readInputs(() => ''));
});

test('the manual describes each input and output as action.yml does', () => {
  const inputs = Object.entries(MANIFEST.inputs);
  const outputs = Object.entries(MANIFEST.outputs);
  expect(documented('Inputs')).toEqual(
    inputs.map(([name, input]) => [`\`${name}\``, input.default ? `\`${input.default}\`` : '', input.description]),
  );
  expect(documented('Outputs')).toEqual(outputs.map(([name, { description }]) => [`\`${name}\``, description]));
});

test.each(readdirSync('examples/workflows'))('%s is in the manual, and uses only real inputs and outputs', (name) => {
  expect(readFileSync('docs/recipes.md', 'utf8')).toContain(`(../examples/workflows/${name})`);
  const source = readFileSync(`examples/workflows/${name}`, 'utf8');
  const jobs: Record<string, { steps: { uses?: string; with?: object; run?: string }[] }> = parse(source).jobs;
  const steps = Object.values(jobs).flatMap((job) => job.steps);
  const own = steps.filter(({ uses }) => uses?.endsWith('/faultline@v1'));
  expect(own).toHaveLength(1);
  expect(INPUT_NAMES).toEqual(expect.arrayContaining(Object.keys(own[0].with ?? {})));
  const outputs = [...source.matchAll(/steps\.analyze\.outputs\.([\w-]+)/g)].map(([, output]) => output);
  expect(Object.keys(MANIFEST.outputs)).toEqual(expect.arrayContaining(outputs));
  expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
});
