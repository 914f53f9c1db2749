import type { Place } from '../../model/place.js';
import { insideOneOf, plainPath, relativePath, baseName } from '../../model/paths.js';
import { isRepositoryPath } from '../../schema/analysis.js';
import { folderOf, inFolder, type Scene } from './scene.js';

/** Where images conventionally hold a copy of the project. */
const CONTAINER_ROOT =
  /^\/(?:app|build|code|project|src|workspace|(?:home\/\w+|opt|srv|usr\/src)\/app|var\/www\/html|go\/src)\//;
const SYSTEM_ROOT =
  /^\/(?:usr|opt|lib|etc|rustc|nix|Library|System|Applications)\/|^[A-Z]:\/(?:Program Files|Windows|hostedtoolcache)/i;
const ABSOLUTE = /^(?:\/|[A-Za-z]:\/)/;
/** Their test runners and stack traces print a file's name alone, wherever it is. */
const PRINTED_BARE = /^[^/]+\.(?:go|java|kt|scala|groovy)$/;

/** The project's file that a logged path names. Nothing when it is absent, ambiguous or a dependency's. */
export async function resolvePath(
  scene: Scene,
  place: Pick<Place, 'path' | 'within'>,
  directories = scene.directories,
): Promise<string | undefined> {
  const facts = { workspaces: scene.source?.log.facts.workspaces ?? [] };
  const logged = plainPath(place.path);
  const relative = relativePath(place.path, facts);
  const isOurs = (path: string) => relativePath(path.replace(/^(?:\.\.\/)+/, ''), facts) !== undefined;
  if (relative === undefined && !isOurs(logged.replace(ABSOLUTE, ''))) return undefined;
  const file = ABSOLUTE.test(logged)
    ? await fromAbsolute(scene, logged, relative, directories)
    : await fromRelative(scene, inFolder('', logged), place.within, directories);
  return file !== undefined && isOurs(file) ? file : undefined;
}

async function fromAbsolute(
  scene: Scene,
  path: string,
  relative: string | undefined,
  directories: readonly string[],
): Promise<string | undefined> {
  // An image's build context can be any folder of the project.
  const inImage = insideOneOf(scene.source?.log.facts.workdirs ?? [], path);
  if (inImage !== undefined) return fromRelative(scene, inImage, undefined, directories);
  if (relative !== undefined) {
    const file = await firstExisting(scene, [relative, withoutCheckoutFolder(scene, relative)]);
    if (file !== undefined || !CONTAINER_ROOT.test(path)) return file;
  }
  if (CONTAINER_ROOT.test(path)) return fromRelative(scene, path.replace(CONTAINER_ROOT, ''), undefined, directories);
  // A log made outside a runner names no workspace, so only the end of a path can be recognised.
  if (scene.source?.log.facts.workspaces.length || SYSTEM_ROOT.test(path)) return undefined;
  const segments = path.split('/');
  return segments.map((_, index) => segments.slice(index).join('/')).find((end) => scene.files.paths.has(end));
}

async function fromRelative(
  scene: Scene,
  path: string,
  within: string | undefined,
  directories: readonly string[],
): Promise<string | undefined> {
  const ending = path.replace(/^(?:\.\.\/)+/, '');
  const matches = scene.named(baseName(ending)).filter((file) => endsWithPath(file, ending));
  if (within) return onlyOne(inPackage(scene, matches, inFolder('', within)), directories);
  if (matches.length > 1 && (PRINTED_BARE.test(path) || directories.length === 0)) return onlyOne(matches, directories);

  const expected = [...directories.map((folder) => inFolder(folder, path)), path, withoutCheckoutFolder(scene, path)];
  return (
    (await firstExisting(scene, expected)) ??
    (scene.files.complete ? onlyOne(matches, directories) : undefined) ??
    (await fromGoImportPath(scene, path))
  );
}

/** A listing that was cut short proves nothing, so there each file itself is asked for. */
async function firstExisting({ files, read }: Scene, paths: readonly string[]): Promise<string | undefined> {
  for (const path of paths) {
    if (files.paths.has(path) || (!files.complete && isRepositoryPath(path) && (await read(path)))) return path;
  }
  return undefined;
}

/** A checkout's `path` is known from the workflow, or from where in the workspace the log says that it went. */
export function withoutCheckoutFolder({ site, source }: Scene, path: string): string {
  const folder = site?.checkoutFolder ?? relativePath(source?.log.facts.workspaces[0] ?? '', { workspaces: [] });
  return folder && path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path;
}

/** The one candidate, or the one inside a folder that the step worked in. */
function onlyOne(candidates: readonly string[], directories: readonly string[]): string | undefined {
  const groups = directories.map((folder) => candidates.filter((file) => file.startsWith(`${folder}/`)));
  const group = groups.find(({ length }) => length > 0) ?? candidates;
  return group.length === 1 ? group[0] : undefined;
}

/** A Java file's folder ends in its package. A Go package's import path ends in its folder. */
function inPackage(scene: Scene, files: readonly string[], within: string): string[] {
  const inside = files.filter((file) => endsWithPath(folderOf(file), within));
  if (inside.length > 0) return inside;
  const goFiles = files.filter((file) => file.endsWith('.go'));
  const shared = (file: string) => sharedEnding(folderOf(file), within);
  const most = goFiles.reduce((best, file) => Math.max(best, shared(file)), 0);
  if (most > 0) return goFiles.filter((file) => shared(file) === most);
  return goFiles.filter((file) => goFiles.length === 1 || scene.files.paths.has(inFolder(folderOf(file), 'go.mod')));
}

/** `example.com/shop/cart/cart.go` is `cart/cart.go` beside the go.mod that declares `example.com/shop`. */
async function fromGoImportPath({ files, named, read }: Scene, path: string): Promise<string | undefined> {
  if (!path.endsWith('.go')) return undefined;
  const segments = path.split('/');
  for (const manifest of named('go.mod')) {
    for (let length = 1; length < segments.length; length++) {
      const file = inFolder(folderOf(manifest), segments.slice(length).join('/'));
      if (!files.paths.has(file)) continue;
      const declared = /^module "?([^\s"]+)/m.exec((await read(manifest))?.text ?? '')?.[1];
      if (declared === segments.slice(0, length).join('/')) return file;
    }
  }
  return undefined;
}

function endsWithPath(path: string, ending: string): boolean {
  return path.endsWith(ending) && (path.length === ending.length || path.at(-ending.length - 1) === '/');
}

/** How many trailing segments two paths share. */
function sharedEnding(a: string, b: string): number {
  const [left, right] = [a.split('/').reverse(), b.split('/').reverse()];
  const differs = left.findIndex((segment, index) => segment !== right[index]);
  return differs < 0 ? left.length : differs;
}
