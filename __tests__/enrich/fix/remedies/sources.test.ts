import { describe, expect, test } from '@jest/globals';
import { CI, fixed, gitApply, patched, repositoryOf } from '../support.js';

describe('a script that may not be run', () => {
  const finding = (path: string) => ({ remedy: { kind: 'executable', path } as const });

  test.each([
    ['#!/bin/sh\n', true],
    ['data\n', false],
  ])('%j gets its execute bit, unattended: %s', async (text, auto_apply) => {
    const files = { 'tools/run.sh': text };
    const { metadata } = await fixed(finding('./tools/run.sh'), files);
    expect(metadata?.auto_apply).toBe(auto_apply);
    expect(gitApply(files, metadata?.patch)).toEqual({ files, executables: ['tools/run.sh'] });
  });

  test.each(['run.sh', '/bin/other.sh', '../other.sh'])(
    '%s is left alone when it has the bit, or is not ours',
    async (path) => {
      const repository = repositoryOf({ 'run.sh': '#!/bin/sh\n' }, { executables: ['run.sh'] });
      expect((await fixed(finding(path), {}, { repository })).metadata?.patch).toBeUndefined();
    },
  );
});

describe('"did you mean"', () => {
  const rename = (from: string, to: string, column?: number, path = 'a.c') => ({
    remedy: { kind: 'rename', from, to } as const,
    places: [{ path, line: 1, column }],
  });

  test('replaces whole names at their columns, for review', async () => {
    const files = { 'a.c': 'totl + totl + totl_2 + cnt;\r\n' };
    const { metadata } = await fixed(
      [rename('totl', 'total', 8), rename('cnt', 'count'), rename('cnt', 'count')],
      files,
    );
    expect(metadata?.auto_apply).toBe(false);
    expect(gitApply(files, metadata?.patch).files).toEqual({ 'a.c': 'totl + total + totl_2 + count;\r\n' });
  });

  test("edits the head's line, not the merge commit's", async () => {
    const built = repositoryOf({ 'a.c': 'totl;\n' });
    expect(await patched(rename('totl', 'total'), { 'a.c': 'x;\ntotl;\n' }, { built })).toEqual({
      'a.c': 'x;\ntotal;\n',
    });
  });

  test.each([
    ['the name is not on the line', rename('other', 'total')],
    ['it is unclear which is meant', rename('twice', 'total')],
    ['the new text is no name', rename('totl', 'system("x")')],
    ['the file is a workflow', rename('totl', 'total', 1, CI)],
  ])('is not taken when %s', async (_why, finding) => {
    const text = 'totl: twice twice\n';
    expect((await fixed(finding, { 'a.c': text, [CI]: text })).metadata?.patch).toBeUndefined();
  });
});

describe("a formatter's diff", () => {
  const diff = (path: string, added = '+x = 1') => ({
    command: 'format --write',
    remedy: {
      kind: 'diff',
      lines: [`--- a/${path}\t2026-01-01`, `+++ b/${path}\t2026-01-01`, '@@ -1,3 +1,3 @@', ' first', '', '-x=1', added],
    } as const,
  });
  const text = 'first\n\nx=1  \nlast\n';

  test("becomes a patch of the repository's file, and the command stays", async () => {
    const files = { 'app/a.py': `moved\n${text}`.replaceAll('\n', '\r\n'), 'app/b.py': text };
    const analysis = await fixed([diff('a.py'), diff('b.py')], files);
    expect(analysis.metadata?.auto_apply).toBe(false);
    expect(analysis.fix_steps).toMatchObject([
      { file: 'app/a.py', line: 4 },
      { file: 'app/b.py', line: 3 },
      { change: 'format --write' },
    ]);
    expect(gitApply(files, analysis.metadata?.patch).files).toEqual({
      'app/a.py': 'moved\r\nfirst\r\n\r\nx = 1\r\nlast\r\n',
      'app/b.py': 'first\n\nx = 1\nlast\n',
    });
  });

  test.each([
    ['brings new code', diff('a.py', '+x = steal()')],
    ['is cut short', diff('a.py', 'would reformat')],
    ['does not fit the file', diff('other.py')],
    ['leaves the repository', diff('../../etc/profile')],
    ['edits a workflow', diff(CI)],
    ['edits an action', diff('ci/action.yml')],
  ])('is dropped when it %s', async (_why, finding) => {
    const analysis = await fixed(finding, { 'a.py': text, 'other.py': 'y\n', [CI]: text, 'ci/action.yml': text });
    expect(analysis.metadata?.patch).toBeUndefined();
    expect(analysis.fix_steps.at(-1)?.change).toBe('format --write');
  });
});
