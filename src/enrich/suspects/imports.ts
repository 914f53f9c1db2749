import { groupBy, highestFirst } from '../../base/lists.js';
import type { FileList } from '../../model/repository.js';
import { folderOf, inFolder } from '../fix/scene.js';
import type { ParsedFile } from './inquiry.js';
import { isCode, languageOf, moduleOf, roleOf } from './roles.js';

const IMPORT =
  /^\s*(?:(?:pub |export )?(?:import|from|use|mod|using)\b|#\s*include|(?:\w+ )?"[\w./-]+"$)|\b(?:require\w*|import)[ (]|\bfrom ["']/;
const RELATIVE = /["'](\.\.?(?:\/[^"'\n]{0,200})?)["']/g;
const EXTENSION = /\.[cm]?[jt]sx?$/;
/** These refer to a class of their own package with no import, and name its file after it. */
const BY_CLASS_NAME = /\.(?:java|kt|scala|groovy|cs|php|swift)$/;
/** Of the files that share a module's name, the nearest ones. */
const MAX_NAMESAKES = 2;

type Modules = ReadonlyMap<string, readonly string[]>;
const indexes = new WeakMap<FileList, Modules>();

export function isImport({ text }: { text: string }): boolean {
  return IMPORT.test(text.trimEnd());
}

export function importLines({ rows }: ParsedFile): string[] {
  return rows.filter(isImport).map(({ text }) => text);
}

/** The project's files that a file probably imports, told by a relative path or else by their names. */
export function importsOf(source: ParsedFile, files: FileList): string[] {
  const { path, rows } = source;
  const modules = modulesOf(files);
  const lines = BY_CLASS_NAME.test(path) ? rows.map(({ text }) => text) : importLines(source);
  const names = new Set(lines.flatMap((line) => [...line.split(/[^\w-]+/), ...line.split(/[^\w.-]+/)]));
  // A Go file sees all of its package.
  if (path.endsWith('.go')) names.add(moduleOf(path));
  const targets = [...lines.join('\n').matchAll(RELATIVE)].flatMap(([, specifier = '']) => {
    const target = inFolder(folderOf(path), specifier.replace(EXTENSION, ''));
    return [target, inFolder(target, 'index')];
  });
  for (const target of targets) names.add(moduleOf(`${target}.js`));

  return [...names].flatMap((name) => {
    const namesakes = (modules.get(name) ?? []).filter(
      (each) => each !== path && languageOf(each) === languageOf(path),
    );
    const exact = namesakes.filter((each) => targets.includes(each.replace(EXTENSION, '')));
    if (exact.length > 0) return exact;
    const nearest = highestFirst(namesakes, (each) => [sharedFolders(path, each)]);
    if (!path.endsWith('.go')) return nearest.slice(0, MAX_NAMESAKES);
    return nearest.filter((each) => folderOf(each) === folderOf(nearest[0] ?? '') && roleOf(each) !== 'test');
  });
}

function modulesOf(files: FileList): Modules {
  const known = indexes.get(files);
  if (known) return known;
  const code = [...files.paths].filter((path) => isCode(path) && roleOf(path) !== 'generated');
  const modules = new Map(groupBy(code, moduleOf).map((group) => [moduleOf(group[0]), group]));
  indexes.set(files, modules);
  return modules;
}

export function sharedFolders(a: string, b: string): number {
  const folders = new Set(a.split('/').slice(0, -1));
  return b.split('/').filter((folder) => folders.has(folder)).length;
}
