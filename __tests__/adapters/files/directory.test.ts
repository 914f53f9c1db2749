import { chmodSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { checkDirectory, directoryRepository } from '../../../src/adapters/files/directory.js';
import { writeFiles } from '../../enrich/fix/support.js';

const outer = mkdtempSync(join(tmpdir(), 'faultline-'));
const root = join(outer, 'project');
writeFiles(outer, {
  'outside/private.txt': 'private',
  'project/run.sh': '#!/bin/sh\n',
  'project/src/app.py': '\uFEFFprint()\r\n',
  'project/.github/workflows/ci.yml': '',
  'project/.git/config': '',
  'project/web/node_modules/left/index.js': '',
  'project/env/pyvenv.cfg': '',
  'project/env/lib/tool.py': '',
});
chmodSync(join(root, 'run.sh'), 0o755);
symlinkSync(join(outer, 'outside'), join(root, 'linked'));
symlinkSync(join(outer, 'outside/private.txt'), join(root, 'link.txt'));
afterAll(() => rmSync(outer, { recursive: true }));

test("lists the project's files, without links, git's files or dependencies", async () => {
  expect(await directoryRepository(root).list()).toEqual({
    paths: new Set(['run.sh', 'src/app.py', '.github/workflows/ci.yml']),
    executables: new Set(['run.sh']),
    complete: true,
  });
});

test('reads a file as it is, also when the root is a link', async () => {
  symlinkSync(root, join(outer, 'shortcut'));
  expect(await directoryRepository(join(outer, 'shortcut')).read('src/app.py')).toBe('\uFEFFprint()\r\n');
});

test.each([
  '../outside/private.txt',
  join(outer, 'outside/private.txt'),
  'linked/private.txt',
  'link.txt',
  '.git/config',
  'src',
  'absent',
  'run.sh/x',
])('has no file %s', async (path) => {
  expect(await directoryRepository(root).read(path)).toBeUndefined();
});

test('reads a file when first asked, and only then', async () => {
  const repository = directoryRepository(outer);
  writeFileSync(join(outer, 'late.txt'), 'first');
  expect(await repository.read('late.txt')).toBe('first');
  writeFileSync(join(outer, 'late.txt'), 'second');
  expect(await repository.read('late.txt')).toBe('first');
});

test.each([
  ['absent', 'does not exist'],
  ['run.sh', 'is a file, not a folder'],
])('refuses %s as a root', async (name, reason) => {
  const problem = { code: 'invalid_input', message: expect.stringContaining(reason) };
  await expect(checkDirectory(join(root, name))).rejects.toMatchObject({ problem });
  await expect(directoryRepository(join(root, name)).list()).rejects.toMatchObject({ problem });
});
