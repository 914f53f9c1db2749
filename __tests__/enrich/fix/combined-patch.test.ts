import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { combinedPatch } from '../../../src/enrich/fix/combined-patch.js';
import { toPatch, type FileChange } from '../../../src/enrich/fix/patch.js';
import { toAnalysis } from '../../../src/present/analysis.js';
import { withMetadata } from '../../../src/schema/analysis.js';
import { causeOf, gitApply } from './support.js';

const before = 'a\nb\nc\nd\n';

function analysis(changes: FileChange[], auto_apply = true) {
  return withMetadata(toAnalysis(causeOf({})), { patch: toPatch(changes), auto_apply });
}

function replacing(from: string, to: string, file = 'list.txt'): FileChange {
  return { file, before, after: before.replace(from, to) };
}

test('is empty when every patch needs review', () => {
  expect(combinedPatch([analysis([replacing('a', 'A')], false), toAnalysis(causeOf({}))])).toBe('');
});

test('merges edits of neighbouring lines, and writes a repeated edit once', () => {
  const patch = combinedPatch(
    [replacing('a', 'A'), replacing('b', 'B'), replacing('a', 'A')].map((each) => analysis([each])),
  );
  expect(gitApply({ 'list.txt': before }, patch).files).toEqual({ 'list.txt': 'A\nB\nc\nd\n' });
});

test('leaves out the whole of a patch that clashes with an earlier one', () => {
  const patch = combinedPatch([
    analysis([replacing('a', 'A')]),
    analysis([replacing('d', 'D', 'other.txt'), replacing('a', 'X')]),
  ]);
  expect(gitApply({ 'list.txt': before, 'other.txt': before }, patch).files).toEqual({
    'list.txt': 'A\nb\nc\nd\n',
    'other.txt': before,
  });
});

test.each(['run.sh', 'my scripts/run it.sh', 'größe.sh'])('joins an execute bit and an edit of %s', (file) => {
  const mode = analysis([{ file, before: '', after: '', executable: true }]);
  expect(gitApply({ [file]: before }, combinedPatch([mode])).executables).toEqual([file]);
  expect(gitApply({ [file]: before }, combinedPatch([mode, analysis([replacing('a', 'A', file)])]))).toEqual({
    files: { [file]: 'A\nb\nc\nd\n' },
    executables: [file],
  });
});

test('git applies any edits of different lines together, whatever the line endings', () => {
  const edit = fc.constantFrom('keep', 'keep', 'keep', 'keep', 'replace', 'grow', 'drop');
  const file = fc.record({
    edits: fc.array(edit, { minLength: 2, maxLength: 30, size: 'max' }),
    eol: fc.constantFrom('\n', '\r\n'),
    ended: fc.boolean(),
  });
  const property = fc.property(file, ({ edits, eol, ended }) => {
    // The first line gains one above it, and the last is replaced.
    const kinds = ['top', ...edits, 'replace'];
    const render = (isMade: (index: number) => boolean) => {
      const lines = kinds.flatMap((kind, index) => {
        const text = `line ${index}`;
        const results = { top: ['top', text], replace: [`new ${index}`], grow: [text, `more ${index}`], drop: [] };
        return isMade(index) && kind in results ? results[kind as keyof typeof results] : [text];
      });
      return lines.join(eol) + (ended ? eol : '');
    };
    const original = render(() => false);
    const analyses = kinds.flatMap((kind, index) =>
      kind === 'keep' ? [] : analysis([{ file: 'f', before: original, after: render((each) => each === index) }]),
    );
    expect(gitApply({ f: original }, combinedPatch(analyses)).files).toEqual({ f: render(() => true) });
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});
