import { expect, test } from '@jest/globals';
import { githubRepository } from '../../../src/adapters/github/repository.js';
import { useGitHub } from '../../support/github/connect.js';
import { HEAD_SHA, OWNER, REPO } from '../../support/github/world.js';

const connect = useGitHub();

async function open(ref?: string) {
  const files = {
    [HEAD_SHA]: { 'src/a b#.ts': 'naïve\n', 'run.sh': '', 'big.json': 'x'.repeat(1_100_000) },
    main: { 'run.sh': 'trusted' },
  };
  const github = await connect({ files, executables: ['run.sh'] });
  return { github, repository: githubRepository(github.client, { owner: OWNER, repo: REPO, ref }) };
}

test('lists and reads a commit, each thing once', async () => {
  const { github, repository } = await open(HEAD_SHA);
  expect(await repository.list()).toEqual({
    paths: new Set(['src/a b#.ts', 'run.sh', 'big.json']),
    executables: new Set(['run.sh']),
    complete: true,
  });
  await repository.list();
  expect(await repository.read('src/a b#.ts')).toBe('naïve\n');
  await repository.read('src/a b#.ts');
  expect(await repository.read('not-listed.ts')).toBeUndefined();
  expect(github.requests).toHaveLength(2);
});

test('reads the default branch when given no ref', async () => {
  const { repository } = await open();
  expect(await repository.read('run.sh')).toBe('trusted');
});

test.each(['missing.ts', 'src', '../other/file'])('has no text for %s', async (path) => {
  const { repository } = await open(HEAD_SHA);
  expect(await repository.read(path)).toBeUndefined();
});

test('says why it cannot read a file', async () => {
  const { github, repository } = await open(HEAD_SHA);
  await expect(repository.read('big.json')).rejects.toMatchObject({ problem: { code: 'input_too_large' } });
  github.inject({ status: 403 });
  await expect(repository.read('run.sh')).rejects.toMatchObject({
    problem: { code: 'permission_denied', hint: expect.stringContaining('contents: read') },
  });
});
