// Replays what scripts/fix-loops.ts recorded, with nothing but Node.js and git.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { directoryRepository } from '../../../src/adapters/files/directory.js';
import { analyze } from '../../../src/engine/analyze.js';
import { combinedPatch } from '../../../src/enrich/fix/combined-patch.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { LOOPS } from '../../../scripts/fix-loops/loops.js';
import { failOnWarning } from './support.js';

const FIXTURES = fileURLToPath(new URL('../../fixtures/fix-loops', import.meta.url));
const UNATTENDED = ['relax-pin', 'execute-bit'];
const names = LOOPS.map(({ name }) => name);

async function analysesOf(name: string) {
  const repository = directoryRepository(join(FIXTURES, name, 'project'));
  const logs = [{ name, open: () => [readFileSync(join(FIXTURES, name, 'failed.log'))] }];
  return (await analyze({ logs, repository }, { redactor: new Redactor(), warn: failOnWarning })).report.analyses;
}

test('every fixture is a loop', () => {
  expect(readdirSync(FIXTURES).sort()).toEqual(names.toSorted());
});

test.each(names)('%s gives the recorded patch, and git applies it', async (name) => {
  const analyses = await analysesOf(name);
  const patch = readFileSync(join(FIXTURES, name, 'fix.patch'), 'utf8');
  expect(analyses[0]?.metadata?.patch).toBe(patch);
  expect(combinedPatch(analyses)).toBe(UNATTENDED.includes(name) ? patch : '');

  // Outside this repository, where git would skip the patch's paths.
  const cwd = mkdtempSync(join(tmpdir(), 'faultline-'));
  try {
    cpSync(join(FIXTURES, name, 'project'), cwd, { recursive: true });
    execFileSync('git', ['apply', '-'], { cwd, input: patch });
  } finally {
    rmSync(cwd, { recursive: true });
  }
});

test('a pin that pip cannot find comes out whole', async () => {
  const [analysis] = await analysesOf('relax-pin');
  expect(analysis).toMatchObject({
    failure_type: 'dependency_version_mismatch',
    subtype: 'version_not_available',
    severity: 'Medium',
    root_cause: expect.stringMatching(/pytest==7\.0\.0.*Python 3\.12/),
    affected_files: ['requirements.txt'],
    evidence: [
      'ERROR: Could not find a version that satisfies the requirement pytest==7.0.0 (from versions: 8.3.4)',
      'ERROR: No matching distribution found for pytest==7.0.0',
    ],
    alternative_fixes: [
      {
        description: expect.stringContaining('pytest==8.3.4'),
        pros: expect.arrayContaining([expect.any(String)]),
        cons: [expect.any(String)],
      },
    ],
  });
  expect(analysis?.confidence).toBeGreaterThanOrEqual(0.9);
  expect(analysis?.fix_steps[0]).toEqual({
    action: 'update',
    file: 'requirements.txt',
    line: 15,
    change: 'Relax `pytest==7.0.0` to `pytest>=7.0.0`.',
  });
});
