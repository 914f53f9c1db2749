import { expect, test } from '@jest/globals';
import { readOwners } from '../../src/enrich/owners.js';

const ownersIn = (files: Record<string, string>) => readOwners({ read: async (path) => files[path] });

test.each([
  ['*', ['a', 'src/deep/.b'], []],
  ['*.js', ['a.js', 'src/deep/a.js'], ['a.jsx', 'A.JS']],
  ['cart.p?', ['src/cart.py'], ['cart.p']],
  ['/build/logs/', ['build/logs/a', 'build/logs/deep/a'], ['src/build/logs/a', 'build/logs']],
  ['docs/*', ['docs/a.md'], ['docs/deep/a.md', 'src/docs/a.md']],
  ['apps/', ['apps/a', 'src/apps/deep/a'], ['apps', 'webapps/a']],
  ['/apps/web', ['apps/web', 'apps/web/deep/a'], ['apps/website/a']],
  ['**/logs', ['logs/a', 'build/deep/logs/a'], ['blogs/a']],
  ['src/**/test/*.py', ['src/test/a.py', 'src/a/b/test/a.py'], ['lib/src/test/a.py']],
  ['src/**', ['src/a', 'src/deep/a'], ['src']],
  ['my\\ notes/', ['my notes/a'], ['my/a']],
  ['app/\\[id\\]/', ['app/[id]/page.tsx'], ['app/i/page.tsx']],
  ['!a.js', [], ['a.js', '!a.js', 'b.js']],
  ['*.[ch]', [], ['a.c', 'a.[ch]']],
  [`${'*a'.repeat(100)}b`, [], ['a'.repeat(250)]],
])('%s', async (pattern, owned, others) => {
  const ownersOf = await ownersIn({ CODEOWNERS: `${pattern} @acme/web` });
  expect([...owned, ...others].filter((path) => ownersOf(path).length > 0)).toEqual(owned);
});

test('the last match wins, also one with no owner, and a line in error is skipped', async () => {
  const lines = [
    '\uFEFF* @acme/all',
    '# src/ @nobody',
    'src/ @acme/web  web@example.com # why',
    'src/made/',
    'src/ <b>',
  ];
  const ownersOf = await ownersIn({ CODEOWNERS: lines.join('\r\n') });
  expect(['a', 'src/a', 'src/made/a'].map(ownersOf)).toEqual([['@acme/all'], ['@acme/web', 'web@example.com'], []]);
});

test('only the first of the three locations counts', async () => {
  const docs = { 'docs/CODEOWNERS': '* @acme/docs' };
  const root = { ...docs, CODEOWNERS: '* @acme/root' };
  const all = await Promise.all([{}, docs, root, { ...root, '.github/CODEOWNERS': 'b @acme/b' }].map(ownersIn));
  expect(all.map((ownersOf) => ownersOf('a'))).toEqual([[], ['@acme/docs'], ['@acme/root'], []]);
});
