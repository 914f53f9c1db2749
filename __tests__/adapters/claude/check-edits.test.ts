import { expect, test } from '@jest/globals';
import { patchFrom } from '../../../src/adapters/claude/check-edits.js';
import { CI, gitApply } from '../../enrich/fix/support.js';

const FILES = { 'a.txt': 'one\ntwo\none\n', 'dos.txt': 'one\r\ntwo\r\n', [CI]: 'on: push\n' };
const shown = Object.entries(FILES).map(([path, text]) => ({ path, text }));
const edit = { file: 'a.txt', line: null, before: 'two', after: 'new' };

test.each([
  ['the only match, whatever the line', { ...edit, line: 9 }, 'one\nnew\none\n'],
  ['the match on the line', { ...edit, before: 'one', line: 3 }, 'one\ntwo\nnew\n'],
  ["with the file's line ends", { ...edit, file: 'dos.txt', before: 'one\ntwo', after: 'a\nb' }, 'a\r\nb\r\n'],
])('replaces %s', (_, claim, text) => {
  expect(gitApply(FILES, patchFrom([claim], shown)?.diff).files[claim.file]).toBe(text);
});

test.each([
  ['no edits', []],
  ['an ambiguous edit', [{ ...edit, before: 'one' }]],
  ['an edit of nothing', [{ ...edit, before: '', line: 1 }]],
  ['an edit that changes nothing', [{ ...edit, after: 'two' }]],
  ['edits that overlap', [edit, { ...edit, before: 'wo' }]],
  ['a file that was not shown', [edit, { ...edit, file: '.env' }]],
  ['a workflow', [{ ...edit, file: CI, before: 'push' }]],
])('writes no patch for %s', (_, claims) => {
  expect(patchFrom(claims, shown)).toBeUndefined();
});
