import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTwoFilesPatch } from 'diff';

const FUNCTIONS = 8;
const FAILED_TESTS = 6;

/** A project whose every module imports the next and is edited in three places, and a log of tests that call the first. */
export async function largeChange(scratch: string, files: number): Promise<Record<'log' | 'repo' | 'diff', string>> {
  const paths = { log: join(scratch, 'pytest.log'), repo: join(scratch, 'repo'), diff: join(scratch, 'change.diff') };
  await mkdir(paths.repo);
  const patches: string[] = [];
  for (let index = 0; index < files; index++) {
    const [name, before] = [`stage${index}.py`, moduleText(index)];
    const after = before.replace(/>= ([036])/g, '> $1');
    await writeFile(join(paths.repo, name), after);
    patches.push(createTwoFilesPatch(`a/${name}`, `b/${name}`, before, after, undefined, undefined, { context: 3 }));
  }
  await writeFile(paths.diff, patches.join(''));

  const tests = times(FAILED_TESTS, (at) => `def test_step_${at}():\n    assert step_0_${at}(${at}) == ${at}\n`);
  await writeFile(join(paths.repo, 'test_stages.py'), `from stage0 import *\n${tests}`);
  const failed = times(FAILED_TESTS, (at) => `FAILED test_stages.py::test_step_${at} - assert -1 == ${at}\n`);
  await writeFile(paths.log, `=== short test summary info ===\n${failed}=== ${FAILED_TESTS} failed in 0.10s ===\n`);
  return paths;
}

function moduleText(index: number): string {
  const step = (at: number) =>
    `\n\ndef step_${index}_${at}(amount):\n    if amount >= ${at}:\n        return step_${index + 1}_${at}(amount)\n    return -1\n`;
  return `from stage${index + 1} import *\n${times(FUNCTIONS, step)}`;
}

function times(count: number, text: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => text(index)).join('');
}
