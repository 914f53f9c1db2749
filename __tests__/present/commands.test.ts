import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { COMMAND_LOOPS } from '../../scripts/fix-loops/loops.js';
import { directoryRepository } from '../../src/adapters/files/directory.js';
import { analyze } from '../../src/engine/analyze.js';
import { Redactor } from '../../src/redact/redactor.js';
import { failOnWarning } from '../enrich/fix/support.js';
import { diagnoseText, runnerLog } from '../support/logs.js';

const FIXTURES = fileURLToPath(new URL('../fixtures/command-loops', import.meta.url));
const COMPILE_ERROR = "src/cart.c:3:5: error: 'rate' undeclared (first use in this function)";

async function analysisOf(run: string, output = COMPILE_ERROR) {
  return (await diagnoseText(runnerLog({ run, output, exitCode: 1 })))[0].analysis;
}

test.each(COMMAND_LOOPS)('$name gives the commands that were proved with the real tool', async ({ name }) => {
  const repository = directoryRepository(join(FIXTURES, name, 'project'));
  const logs = [{ name, open: () => [readFileSync(join(FIXTURES, name, 'failed.log'))] }];
  const { report } = await analyze({ logs, repository }, { redactor: new Redactor(), warn: failOnWarning });
  const commands = report.analyses[0].fix_steps.filter(({ file }) => file === '').map(({ change }) => `${change}\n`);
  expect(commands.join('')).toBe(readFileSync(join(FIXTURES, name, 'commands.txt'), 'utf8'));
});

describe('reproduce', () => {
  test.each([
    ['./ci/build.sh', './ci/build.sh'],
    ['set -e\nsudo apt-get install libcart\n./ci/build.sh \\\n  --fast', './ci/build.sh --fast'],
    ['cd native\n./build.sh --release', 'cd native && ./build.sh --release'],
    ['./ci/build.sh "$TARGET"', undefined],
  ])('of %j is %j', async (run, expected) => {
    expect((await analysisOf(run)).metadata?.reproduce).toBe(expected);
  });

  test.each([
    'npm publish',
    './scripts/deploy-test.sh',
    'make release',
    'docker buildx build --push .',
    'npx semantic-release',
    'mvn -B jib:build',
    'terraform apply -auto-approve',
    'npx vercel --prod',
    'npm run ship',
    'npx lerna version --yes',
    'ko build ./cmd/shop',
    'docker buildx build --output=type=registry .',
    'npx prisma migrate reset --force',
    'ssh build.example.com make',
  ])('is never %j', async (run) => {
    const { metadata, fix_steps, fix_summary } = await analysisOf(run);
    expect(metadata?.reproduce).toBeUndefined();
    expect(JSON.stringify([fix_summary, fix_steps])).not.toContain(run);
  });

  test('is not a task that publishes under another name', async () => {
    const banner = (script: string) => `> shop@1.0.0 ci\n> ${script}\n${COMPILE_ERROR}`;
    expect((await analysisOf('npm run ci', banner('make && npm publish'))).metadata?.reproduce).toBeUndefined();
    expect((await analysisOf('npm run ci', banner('make'))).metadata?.reproduce).toBe('npm run ci');
  });

  test("is refused when a reader offers it, and so is the reader's advice to run it", async () => {
    const output = "* What went wrong:\nExecution failed for task ':shop:publishPlugins'.\n> It broke.\n\n* Try:";
    const { metadata, fix_summary } = await analysisOf(
      './gradlew "$TASK"',
      `FAILURE: Build failed with an exception.\n\n${output}`,
    );
    expect(metadata).toMatchObject({ tool: 'gradle', reproduce: undefined });
    expect(fix_summary).not.toContain('gradlew');
  });

  test('may name a test of deploying', async () => {
    const { metadata } = await analysisOf(
      'pytest',
      '=== short test summary info ===\nFAILED tests/test_deploy.py::test_push - assert 1 == 2',
    );
    expect(metadata?.reproduce).toBe('pytest tests/test_deploy.py::test_push');
  });
});
