// Projects with a change, for the tests of suspects.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { applyPatch, createTwoFilesPatch } from 'diff';
import { analyzeLog } from '../../src/apps/library.js';
import { parseDiff } from '../../src/sources/diff.js';
import { repositoryOf, type Files } from '../enrich/fix/support.js';

export const fixture = (...path: string[]) => readFileSync(join('__tests__/fixtures', ...path), 'utf8');

export function treeAt(...path: string[]): Files {
  const root = join('__tests__/fixtures', ...path);
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((file) => [relative(root, file).replaceAll(sep, '/'), readFileSync(file, 'utf8')]),
  );
}

/** The files after a diff. One that the tree leaves out, such as a lockfile, stays out. */
export function applied(base: Files, diff: string): Files {
  const head = { ...base };
  for (const { path, from, status, patch = '' } of parseDiff(diff, 'diff').files) {
    const before = status === 'added' ? '' : base[from ?? path];
    delete head[from ?? path];
    if (before === undefined || status === 'removed') continue;
    const after = applyPatch(before, `${patch}\n`);
    if (after === false) throw new Error(`The diff does not fit ${path}.`);
    head[path] = after;
  }
  return head;
}

/** A file that `head` lacks is deleted. */
export function diffOf(base: Files, head: Files): string {
  const paths = [...new Set([...Object.keys(base), ...Object.keys(head)])].filter((path) => base[path] !== head[path]);
  const name = (files: Files, side: string, path: string) => (path in files ? `${side}/${path}` : '/dev/null');
  return paths
    .map((path) =>
      createTwoFilesPatch(name(base, 'a', path), name(head, 'b', path), base[path] ?? '', head[path] ?? ''),
    )
    .join('');
}

/** The first analysis of a log, in a checkout that has the change. */
export async function blame(log: string, head: Files, diff: string) {
  const { analyses } = await analyzeLog(log, { repository: { ...repositoryOf(head), local: true }, diff });
  return { ...analyses[0], suspects: analyses[0].metadata?.suspects ?? [] };
}
