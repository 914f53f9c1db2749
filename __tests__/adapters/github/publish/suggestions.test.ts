import { expect, test } from '@jest/globals';
import { createTwoFilesPatch } from 'diff';
import fc from 'fast-check';
import { replacementsOf } from '../../../../src/adapters/github/publish/replacements.js';
import { anAnalysis } from '../../../support/analyses.js';
import { PULL, usePublishing } from '../../../support/github/publishing.js';
import { SEEDED } from '../../../support/markdown.js';

const start = usePublishing({ suggestions: true });
const textOf = (lines: string[], end = '\n') => lines.map((line) => line + end).join('');
const patchOf = (before: string, after: string) => createTwoFilesPatch('a/list.txt', 'b/list.txt', before, after);

const HEAD = textOf(['one', 'two', 'three', 'four', 'five', 'six']);
/** The pull request shows lines 1 to 3. */
const files = { 'list.txt': '@@ -1,2 +1,3 @@\n one\n+two\n three' };
const fix = (after: string, before = HEAD) => anAnalysis({ metadata: { patch: patchOf(before, after) } });
const INSIDE = fix(HEAD.replace('two', '2'));

test('suggests the changes inside the diff, and only once', async () => {
  const { send, reviewComments, warnings } = await start({ files });
  const analysis = fix(HEAD.replace('two\nthree', '```').replace('six', '6'));
  await send([analysis, analysis]);
  await send([analysis], { attempt: 2 });
  expect(reviewComments).toMatchObject([
    { path: 'list.txt', start_line: 2, line: 3, body: expect.stringContaining('````suggestion\n```\n````') },
  ]);
  expect(warnings).toEqual([]);
});

test.each([
  ['lines that leave the hunk', fix(HEAD.replace('three\nfour', '34')), {}],
  ['lines that the pull request does not have', fix('one\n2\n', 'one\nzwei\n'), {}],
  ['text with a control character', fix(HEAD.replace('two', 'tw\u202eo')), {}],
  ['a merge queue', INSIDE, { pullRequest: { ...PULL, queued: true } }],
  ['a commit that is no longer the head', INSIDE, { pullRequest: { ...PULL, headSha: 'b'.repeat(40) } }],
])('suggests nothing for %s', async (_name, analysis, run) => {
  const { send, requests, warnings } = await start({ files });
  await send([analysis], run);
  expect([...requests.filter(({ method }) => method !== 'GET'), ...warnings]).toEqual([]);
});

test('a lost answer makes no second review', async () => {
  const { send, reviewComments, inject } = await start({ files });
  inject({ operation: 'pulls/create-review', status: 502, handled: true });
  await send([INSIDE]);
  expect(reviewComments).toHaveLength(1);
});

test('a new file or a changed mode has no replacement', () => {
  expect(replacementsOf(createTwoFilesPatch('/dev/null', 'b/new.txt', '', 'a\n'))).toEqual([]);
  expect(replacementsOf('diff --git a/run.sh b/run.sh\nold mode 100644\nnew mode 100755\n')).toEqual([]);
});

test('accepting every suggestion gives the patched file', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', '', '-d', '+e'), { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(lines, lines, fc.constantFrom('\n', '\r\n'), (before, after, end) => {
      const result = [...before];
      for (const replacement of replacementsOf(patchOf(textOf(before, end), textOf(after, end))).reverse()) {
        const removed = result.splice(replacement.line - 1, replacement.before.length, ...replacement.after);
        expect(removed).toEqual(replacement.before);
        expect(removed).not.toEqual([]);
      }
      expect(result).toEqual(after);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
