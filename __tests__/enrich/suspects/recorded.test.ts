// Each recorded change breaks one line, among edits that are harmless.
import { describe, expect, test } from '@jest/globals';
import { applied, blame, fixture, treeAt } from '../../support/changes.js';

function recorded(language: string, name: string) {
  const diff = fixture('changes', language, `${name}.diff`);
  const head = applied(treeAt('changes', language, 'base'), diff);
  return { head, analysis: blame(fixture('changes', language, `${name}.log`), head, diff) };
}

describe.each(['go', 'java', 'javascript', 'python', 'ruby', 'rust'])('%s', (language) => {
  const culprits: Record<string, object> = JSON.parse(fixture('changes', language, 'culprits.json'));

  test.each(Object.keys(culprits))('%s is traced to its line', async (name) => {
    const { suspects, metadata } = await recorded(language, name).analysis;
    expect(suspects[0]).toMatchObject({ ...culprits[name] });
    expect(metadata).toMatchObject({ origin: 'this_change', fix_basis: 'change' });
  });
});

test.each([
  ['javascript', 'renamed-function', 'src/room.js', 'overlaps', 'collides'],
  ['python', 'renamed-function', 'library/desk.py', /\bfine\b/g, 'late_fine'],
  ['ruby', 'renamed-function', 'lib/catalog.rb', 'sort_key', 'filing_key'],
  ['rust', 'renamed-function', 'src/queue.rs', 'is_valid', 'is_genuine'],
  ['javascript', 'moved-file', 'src/room.js', './slot.js', './parse/slots.js'],
])('the patch for %s %s updates every use, for review', async (language, name, file, from, to) => {
  const { head, analysis } = recorded(language, name);
  const { metadata, affected_files } = await analysis;
  expect(applied(head, metadata?.patch ?? '')).toEqual({ ...head, [file]: head[file].replaceAll(from, to) });
  expect(metadata?.auto_apply).toBe(false);
  expect(affected_files[0]).toBe(file);
});
