// The patches that a change makes mechanical. They are always for review.
import { posix } from 'node:path';
import { highestFirst, unique } from '../../base/lists.js';
import { code, listOf } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { culpritOf, type Link, type Suspect } from '../../model/suspect.js';
import { linesOf, type Edit, type SourceFile } from '../fix/edit.js';
import { patchOfAll, stepAt, type FileEdit, type Plan } from '../fix/plan.js';
import { resolvePath } from '../fix/resolve-path.js';
import { directoriesOf, folderOf, inFolder, type Scene } from '../fix/scene.js';
import { isImport, sharedFolders } from './imports.js';
import { declaredBy } from './declarations.js';
import { isCode, languageOf, moduleOf, roleOf } from './roles.js';
import { isInert, rarityOf } from './words.js';

const MAX_FAILURES = 20;
/** Where reads are free, this many of the nearest files are searched too. */
const MAX_SEARCHED = 150;
/** A name, or a string that has no code inside. */
const NAME_OR_STRING = /[\w$]+|"[^"{]{0,200}"|'[^'{]{0,200}'/g;
const QUALIFIES = /^(?:\.|::)/;
const IN_IMPORT_PATH = /^(?:\.|::| import )/;
const RELATIVE_PATH = /(?<=["'])\.{1,2}\/[\w./@-]{1,200}(?=["'])/g;
const PYTHON_MODULE = /(?<=^[ \t]{0,40}(?:from|import) )\w[\w.]*/gm;

/** Updates the uses of a name that the change renamed, or the imports of a file that it moved. */
export async function planRepair(scene: Scene, readsAreFree = false): Promise<Plan | undefined> {
  const culprit = culpritOf(scene);
  const link = culprit?.link;
  if (!culprit || (link?.kind !== 'renamed' && link?.kind !== 'moved') || link.to === undefined) return undefined;

  const { from, to } = link;
  // Only a rare name means the same thing in a file that did not fail.
  const searches = readsAreFree && (link.kind === 'moved' || rarityOf(from) === 1);
  const edits: FileEdit[] = [];
  for (const path of unique([
    ...(await failingFiles(scene)),
    culprit.file,
    ...(searches ? nearest(culprit, scene) : []),
  ])) {
    const file = await scene.read(path);
    if (file) for (const edit of editsOf(file, { ...link, to }, culprit.file)) edits.push({ file, edit });
  }
  if (edits.length === 0) return undefined;

  const change =
    link.kind === 'renamed' ? `Change ${code(from)} to ${code(to)}` : `Import ${code(to)} in place of ${code(from)}`;
  const steps = edits.map(({ file, edit }) => stepAt(file, edit.start, `${change}.`));
  return {
    basis: 'change',
    steps: [...new Map(steps.map((step) => [`${step.line ?? 0} ${step.file}`, step])).values()],
    summary: `${change} in ${listOf(unique(steps.map(({ file }) => code(file))))}.`,
    patch: patchOfAll(edits, 'log'),
  };
}

async function failingFiles(scene: Scene): Promise<string[]> {
  const paths: string[] = [];
  for (const failure of scene.failures.slice(0, MAX_FAILURES)) {
    const [place] = failure.places;
    const path = place && (await resolvePath(scene, place, directoriesOf(scene, failure)));
    if (path && isCode(path)) paths.push(path);
  }
  return paths;
}

function nearest({ file }: Suspect, { files }: Scene): string[] {
  const kin = [...files.paths].filter((path) => languageOf(path) === languageOf(file) && roleOf(path) !== 'generated');
  return highestFirst(kin, (path) => [sharedFolders(file, path)]).slice(0, MAX_SEARCHED);
}

function editsOf(
  file: SourceFile,
  { kind, from, to }: Extract<Link, { kind: 'renamed' | 'moved' }> & { to: string },
  origin: string,
): Edit[] {
  if (kind === 'renamed') return file.text.includes(from) ? renames(file, from, to, moduleOf(origin) === from) : [];
  const isPython = file.path.endsWith('.py');
  return [...file.text.matchAll(isPython ? PYTHON_MODULE : RELATIVE_PATH)].flatMap(({ 0: written, index }) => {
    const text = isPython ? movedModule(written, from, to) : movedPath(written, folderOf(file.path), from, to);
    return text === undefined ? [] : [{ start: index, end: index + written.length, text }];
  });
}

/** None in a file that declares the old name itself. A module that shares the name, as in `tax.tax()`, keeps it. */
function renames({ text }: SourceFile, from: string, to: string, namesModule: boolean): Edit[] {
  const lines = linesOf(text).filter((line) => line.text.includes(from) && !isInert(line.text));
  const declares = (line: string) =>
    /^\S/.test(line) ? declaredBy(line)?.name === from : declaredBy(line, true)?.name === from;
  if (lines.some((line) => declares(line.text) && !/\brequire\b/.test(line.text))) return [];
  const uses = lines.flatMap(({ text: line, start }) =>
    [...line.matchAll(NAME_OR_STRING)]
      .filter(([word]) => word === from)
      .map(({ index }) => ({
        edit: { start: start + index, end: start + index + from.length, text: to },
        imports: isImport({ text: line }),
        isMember: /[.:]/.test(line.charAt(index - 1)),
        after: line.slice(index + from.length),
      })),
  );
  const usesModule = namesModule && uses.some(({ imports, after }) => !imports && QUALIFIES.test(after));
  return uses
    .filter(({ imports, isMember, after }) =>
      usesModule ? !imports && isMember && !QUALIFIES.test(after) : !(imports && IN_IMPORT_PATH.test(after)),
    )
    .map(({ edit }) => edit);
}

/** A relative import of the old place, for the new one. It keeps its own way of writing the extension. */
function movedPath(written: string, folder: string, from: string, to: string): string | undefined {
  const extension = [posix.extname(from), '.js', '.mjs', '.cjs'].find((each) => written.endsWith(each)) ?? '';
  const target = inFolder(folder, written.slice(0, written.length - extension.length));
  const isFolder = extension === '' && baseName(bare(from)) === 'index' && target === folderOf(from);
  if (target !== bare(from) && !isFolder) return undefined;
  const relative = posix.relative(`/${folder}`, `/${extension === '' ? bare(to).replace(/\/index$/, '') : bare(to)}`);
  return `${relative.startsWith('.') ? '' : './'}${relative}${extension}`;
}

/** An absolute Python import of the old place, for the new one under the same root. */
function movedModule(written: string, from: string, to: string): string | undefined {
  const path = written.replaceAll('.', '/');
  if (!`/${bare(from)}`.endsWith(`/${path}`)) return undefined;
  const root = bare(from).slice(0, -path.length);
  return to.startsWith(root)
    ? bare(to)
        .slice(root.length)
        .replace(/\/__init__$/, '')
        .replaceAll('/', '.')
    : undefined;
}

function bare(path: string): string {
  return path.slice(0, path.length - posix.extname(path).length);
}
