// Installing a stranger's package under a name of the project's own would be the worst possible fix.
import type { Registry } from '../../../model/remedy.js';
import { baseName } from '../../../model/paths.js';
import { folderOf, type Scene } from '../scene.js';
import { child, parseYaml, textOf } from '../yaml.js';
import type { Manifest } from './find.js';

/** The package.json of the project that has this name. To save reads, only folders that the name ends in are tried. */
export async function workspaceMember(
  scene: Scene,
  name: string,
  manifests: readonly Manifest[],
): Promise<string | undefined> {
  const isLikely = ({ path }: Manifest) => baseName(name).endsWith(baseName(folderOf(path)));
  for (const { path } of manifests.filter(isLikely)) {
    if (textOf(child(parseYaml((await scene.read(path))?.text ?? ''), 'name')) === name) return path;
  }
  return undefined;
}

/** The project's file that an import names. */
export function ownModule({ files }: Scene, registry: Registry, module: string): string | undefined {
  const [top = ''] = module.split(/[./]/);
  const endings: Partial<Record<Registry, string[]>> = {
    pypi: [`/${top}/__init__.py`, `/${top}.py`],
    gem: [`/lib/${top}.rb`],
  };
  // A module inside a package, such as `shop/formats/yaml.py`, is not importable by its last name.
  const isTopLevel = (parent: string) => !files.paths.has(`${parent}/__init__.py`.slice(1));
  return [...files.paths].find((path) =>
    endings[registry]?.some((ending) => `/${path}`.endsWith(ending) && isTopLevel(`/${path}`.slice(0, -ending.length))),
  );
}
