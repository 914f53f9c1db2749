import { describe, expect, it } from '@jest/globals';
import { wordsFor } from '../../src/present/wording/index.js';
import { rank } from '../../src/rank/rank.js';
import { readText, runnerLog } from '../support/logs.js';

const START = { run: 'true', output: 'Image: ubuntu-24.04\nVersion: 20260101.1' };
const CHECKOUT = { uses: 'actions/checkout@v5', output: "Working directory is '/home/runner/work/shop/shop'" };
const NO_SCRIPT = { run: './release.sh', output: 'bash: ./release.sh: No such file or directory', exitCode: 127 };

async function wordsOf(...steps) {
  const [{ failedSteps, facts }] = await readText(runnerLog(...steps));
  return wordsFor(rank(failedSteps[0], facts)()[0][0]);
}

describe('the job’s own facts', () => {
  it('ask for a checkout where the job has none', async () => {
    expect((await wordsOf(START, NO_SCRIPT)).fix).toContain('Add an `actions/checkout` step');
  });

  it.each([
    ['it ran', [START, CHECKOUT]],
    ['the log lacks the job’s start', []],
  ])('do not ask for one where %s', async (_, earlier) => {
    expect((await wordsOf(...earlier, NO_SCRIPT)).fix).toMatch(/^Correct the path to `release\.sh`(?!.*checkout)/);
  });

  it('name the container that lacks a command', async () => {
    const container = { run: 'true', output: 'docker create --entrypoint "tail" debian:12-slim "-f" "/dev/null"' };
    const { factors } = await wordsOf(container, { run: 'jq .', output: 'sh: 1: jq: not found', exitCode: 127 });
    expect(factors).toEqual([expect.stringContaining('`debian:12-slim`')]);
  });

  it('name the version of an action whose own code threw', async () => {
    const download = { run: 'true', output: `Download action repository 'acme/label@main' (SHA:${'ab12'.repeat(10)})` };
    const output = [
      "##[error]TypeError: Cannot read properties of undefined (reading 'id')",
      '    at run (/home/runner/work/_actions/acme/label/main/dist/index.js:9:3)',
    ].join('\n');
    const { factors, next } = await wordsOf(download, { uses: 'acme/label@main', output });
    expect(factors).toContainEqual(expect.stringContaining('`acme/label@main` (commit `ab12ab1`)'));
    expect(next).toContain('Pin `acme/label` to a release tag');
  });
});
