import { expect, test } from '@jest/globals';
import { hunksOf } from '../../src/model/change.js';
import { parseDiff } from '../../src/sources/diff.js';

const filesOf = (...lines: string[]) => parseDiff(`${lines.join('\n')}\n`, 'my.diff').files;
const EDIT = ['@@ -1 +1 @@', '-a', '+b'];

test.each([
  [
    'git',
    ['diff --git a/b/x.py b/b/x.py', '--- a/b/x.py', '+++ b/b/x.py', ...EDIT],
    { path: 'b/x.py', status: 'modified' },
  ],
  ['no prefix', ['--- b/x.py\t2026-01-01', '+++ b/x.py\t2026-01-02', ...EDIT], { path: 'b/x.py' }],
  ['a quoted name', ['--- "a/caf\\303\\251.py"', '+++ "b/caf\\303\\251.py"', ...EDIT], { path: 'café.py' }],
  ['a new file', ['--- /dev/null', '+++ b/x.py', '@@ -0,0 +1 @@', '+b'], { path: 'x.py', status: 'added' }],
  ['a deleted file', ['--- a/x.py', '+++ /dev/null', '@@ -1 +0,0 @@', '-a'], { path: 'x.py', status: 'removed' }],
  [
    'a move',
    ['diff --git a/x.py b/y.py', 'similarity index 100%', 'rename from x.py', 'rename to y.py'],
    { path: 'y.py', from: 'x.py', patch: '' },
  ],
  [
    'a binary file',
    ['diff --git a/x.png b/x.png', 'index 1..2 100644', 'Binary files a/x.png and b/x.png differ'],
    { path: 'x.png', patch: undefined },
  ],
  ['Windows line ends', ['--- a/x.py\r', '+++ b/x.py\r', '@@ -1 +1 @@\r', '-a\r', '+b\r'], { path: 'x.py' }],
  [
    'a line that looks like a header',
    ['--- a/x.sql', '+++ b/x.sql', '@@ -1 +1 @@', '--- a/old', '+++ b/new'],
    { path: 'x.sql' },
  ],
])('reads %s', (_, lines, file) => {
  expect(filesOf(...lines)).toMatchObject([file]);
});

test("numbers lines as the head's, and removed ones by where they stood", () => {
  const [file] = filesOf('--- a/x', '+++ b/x', '@@ -3,3 +3,3 @@', ' a', '-b', '+c', ' d', '@@ -9 +8,0 @@', '-e');
  const numbered = hunksOf(file).flatMap(({ lines }) => lines.map(({ text, line }) => `${text}${line}`));
  expect(numbered).toEqual(['a3', 'b4', 'c4', 'd5', 'e9']);
});

test('leaves out a path outside the repository, and says so', () => {
  expect(parseDiff(['--- a/../x', '+++ b/../x', ...EDIT].join('\n'), 'my.diff')).toEqual({
    files: [],
    complete: false,
  });
});

test('an empty diff changes nothing', () => {
  expect(parseDiff('\n', 'my.diff')).toEqual({ files: [], complete: true });
});

test.each([[['npm error code 1']], [['--- a/x', '+++ b/x', '@@ -1,5 +1,5 @@', '-a']]])('rejects %j', (lines) => {
  expect(() => filesOf(...lines)).toThrow('my.diff is not a unified diff.');
});
