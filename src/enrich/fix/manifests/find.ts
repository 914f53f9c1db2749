import { likeliestOf, mayHold } from '../../../model/repository.js';
import { unique } from '../../../base/lists.js';
import { runIn } from '../../../base/shell.js';
import { managersOf, type ManagerTraits } from '../../../model/managers.js';
import { baseName, plainPath, relativePath } from '../../../model/paths.js';
import type { Registry } from '../../../model/remedy.js';
import type { SourceFile } from '../edit.js';
import { resolvePath, withoutCheckoutFolder } from '../resolve-path.js';
import { folderOf, inFolder, type Scene } from '../scene.js';
import { includedBy } from './python.js';
import { codeLines, type PackageMention } from './system.js';
import { PACKAGE_SYSTEMS } from './systems.js';

const NOT_THE_PROJECT = /(?:^|\/)(?:node_modules|vendor|third_party|site-packages)\//;

export interface Manifest {
  path: string;
  /** The step or the log names it, or a file that they name includes it. */
  named: boolean;
  /** It is named. Where none is, the step works in its folder, or there is no other. */
  used: boolean;
}

export interface Declared {
  file: SourceFile;
  declarations: [PackageMention, ...PackageMention[]];
  /** Whether the failed step surely reads this file. */
  used: boolean;
}

/** A registry's manifests, in the order in which they are worth a read. `script` is what may name some of them. */
export async function manifestsOf(
  scene: Scene,
  registry: Registry,
  script = scene.source?.step.script ?? [],
): Promise<Manifest[]> {
  const { failures, files, directories } = scene;
  const isManifest = (path: string) => PACKAGE_SYSTEMS[registry].manifests.test(path) && !NOT_THE_PROJECT.test(path);
  const placed: string[] = [];
  for (const place of failures[0].places.slice(0, 5)) placed.push((await resolvePath(scene, place)) ?? '');
  const words = script.flatMap((line) => line.split(/[\s="']/));
  const named = new Set([
    ...[...placed, ...filesNamed(scene, words)].filter(isManifest),
    ...(registry === 'pypi' ? filesNamed(scene, script.flatMap(includedBy)) : []),
  ]);
  // The manifest nearest to the file at fault, then those where the step works.
  const folders = [...ancestorsOf(placed.find(Boolean) ?? ''), ...directories, ''];

  const rank = (path: string) => {
    if (named.has(path)) return 0;
    const nearness = folders.indexOf(folderOf(path));
    return nearness < 0 ? folders.length + path.split('/').length : 1 + nearness;
  };
  const paths = unique([...named, ...[...files.paths].filter(isManifest)]);
  return paths
    .map((path) => ({ path, rank: rank(path) }))
    .sort((a, b) => a.rank - b.rank || sideRole(a.path) - sideRole(b.path) || a.path.localeCompare(b.path))
    .map(({ path }) => ({
      path,
      named: named.has(path),
      used: named.size > 0 ? named.has(path) : directories.includes(folderOf(path)) || paths.length === 1,
    }));
}

/** The first manifest that declares the package in a way that `fits`, then the other named ones that do. */
export async function findDeclared(
  scene: Scene,
  registry: Registry,
  name: string,
  fits: (declaration: PackageMention) => boolean = () => true,
): Promise<Declared[]> {
  const system = PACKAGE_SYSTEMS[registry];
  const { site } = scene;
  if (site && system.inWorkflows) {
    const { node } = (registry === 'docker' ? site.job : site.step) ?? {};
    const [from = 0, to = 0] = node?.range ?? [];
    const inStep = system
      .declarations(site.workflow, name)
      .filter(fits)
      .find(({ start }) => start >= from && start < to);
    if (inStep) return [{ file: site.workflow, declarations: [inStep], used: true }];
  }
  const found: Declared[] = [];
  const seen = new Set<string>();
  const queue = await manifestsOf(scene, registry);
  for (let next = queue.shift(); next && (next.named || found.length === 0); next = queue.shift()) {
    const file = seen.has(next.path) ? undefined : await scene.read(next.path);
    if (!file) continue;
    seen.add(file.path);
    const [first, ...rest] = system.declarations(file, name).filter(fits);
    if (first) found.push({ file, declarations: [first, ...rest], used: next.used });
    if (registry === 'pypi' && next.named) queue.unshift(...includesOf(scene, file));
  }
  return found;
}

/** The files that a script's arguments name, each in the likeliest folder that has it. */
function filesNamed(scene: Scene, words: readonly string[]): string[] {
  return words.flatMap((word) => {
    const path = plainPath(word).replace(/^\$\{?GITHUB_WORKSPACE\}?\//, '/github/workspace/');
    const candidates = path.startsWith('/')
      ? [withoutCheckoutFolder(scene, relativePath(path, scene.source?.log.facts ?? { workspaces: [] }) ?? '')]
      : scene.directories.map((folder) => inFolder(folder, path));
    return likeliestOf(scene.files, candidates) ?? [];
  });
}

function includesOf({ files }: Scene, { path, text }: SourceFile): Manifest[] {
  return codeLines(text)
    .flatMap((line) => includedBy(line.text))
    .map((included) => ({ path: inFolder(folderOf(path), included), named: true, used: true }))
    .filter((manifest) => mayHold(files, manifest.path));
}

/** The lockfile that governs a manifest: beside it, or at the root of its workspace. */
export function lockfileOf(
  { files }: Scene,
  registry: Registry,
  manifest: string,
): { name: string; refresh: string; manager: ManagerTraits } | undefined {
  // No Python lockfile is made from a requirements file or a script.
  if (registry === 'pypi' && !/(?:\.toml|Pipfile)$/.test(manifest)) return undefined;
  for (const folder of [...ancestorsOf(manifest), '']) {
    for (const manager of managersOf(registry)) {
      const { lockfile: name, relock } = manager;
      if (name && relock && files.paths.has(inFolder(folder, name)))
        return { name, refresh: runIn(folder, relock), manager };
    }
  }
  return undefined;
}

/** The folders that hold a file, nearest first, without the root. */
function ancestorsOf(path: string): string[] {
  const folders = path.split('/').slice(0, -1);
  return folders.map((_, index) => folders.slice(0, folders.length - index).join('/'));
}

/** Among equals, a project's main manifest comes before one for its tools or its image. */
function sideRole(path: string): number {
  return Number(!/^(?:requirements\.txt|pyproject\.toml|pom\.xml|build\.gradle|Gemfile)/.test(baseName(path)));
}
