import { code } from '../../../base/prose.js';
import { runIn, shellWord } from '../../../base/shell.js';
import { managersOf } from '../../../model/managers.js';
import { providerOf } from '../../../model/providers.js';
import type { Registry } from '../../../model/remedy.js';
import { lineAt } from '../edit.js';
import { addDependency, type NewDependency } from '../manifests/add.js';
import { findDeclared, lockfileOf, manifestsOf, type Declared, type Manifest } from '../manifests/find.js';
import { ownModule, workspaceMember } from '../manifests/own-code.js';
import { isGenerated } from '../manifests/system.js';
import { onLine, patchOf, stepAt, type Plan, type RemedyOf } from '../plan.js';
import { resolvePath } from '../resolve-path.js';
import { folderOf, type Scene } from '../scene.js';

const DEVELOPMENT_FLAGS: Partial<Record<Registry, string>> = { npm: ' -D', cargo: ' --dev' };

/** Tests, and the configuration of tools. */
const DEVELOPMENT_FILE = /(?:^|\/)(?:tests?|__tests__|e2e|benches)\/|\.(?:test|spec|stories|config)\.\w+$/;

/** Declares the package behind an import that nothing provides. */
export async function fixUndeclared(
  scene: Scene,
  { registry, module }: RemedyOf<'undeclared'>,
): Promise<Plan | undefined> {
  const own = ownModule(scene, registry, module);
  if (own !== undefined) {
    const summary = `${code(module)} is the project's own code, in ${code(own)}. Install the project in the job, or put its folder on the import path.`;
    return { steps: [], summary };
  }
  const name = providerOf(registry, module);
  if (name === undefined) return undefined;

  const manifests = await homesFor(scene, registry);
  const [nearest] = manifests;
  if (!nearest) return undefined;
  const member = registry === 'npm' ? await workspaceMember(scene, name, manifests) : undefined;
  if (member !== undefined) {
    const summary = `${code(name)} is the project's own package, from ${code(member)}. Build it before this step, and list it as a workspace dependency of the packages that import it.`;
    return { steps: [], summary };
  }

  const [declared] = await findDeclared(scene, registry, name);
  // A crate sees only its own manifest's dependencies.
  if (declared && (declared.file.path === nearest.path || (declared.used && registry !== 'cargo'))) {
    const where = onLine(declared.file, declared.declarations[0].start);
    return {
      steps: [],
      summary: `${code(name)} is already declared ${where}. Make sure that the job installs that file's dependencies, with the group that holds it, before this step.`,
    };
  }
  const importer = await resolvePath(scene, scene.failures[0].places[0] ?? { path: '' });
  const development = registry !== 'pypi' && DEVELOPMENT_FILE.test(importer ?? '');
  const dependency = { name, development, ...(declared && asDeclared(declared)) };
  // Only a Python project has several kinds of manifest for the same code.
  const others = registry === 'pypi' ? manifests.slice(1).filter(({ used }) => used) : [];
  return declare(scene, registry, dependency, [nearest, ...others]);
}

/** The manifests that may take a new package, likeliest first. */
async function homesFor(scene: Scene, registry: Registry): Promise<Manifest[]> {
  // Python's packages are installed a few steps before the import fails, from files that those steps name.
  const { log, step } = scene.source ?? {};
  const steps = registry === 'pypi' ? [...(log?.earlierSteps ?? []), step] : [step];
  const script = steps.flatMap((each) => each?.script ?? []);
  return (await manifestsOf(scene, registry, script)).filter(({ path }) => !/constraints|Dockerfile/.test(path));
}

/** Adds the package to the first manifest that has a place for it, or else gives the command. */
async function declare(
  scene: Scene,
  registry: Registry,
  dependency: NewDependency,
  manifests: readonly [Manifest, ...Manifest[]],
): Promise<Plan> {
  const { name, constraint } = dependency;
  for (const { path } of manifests) {
    const file = await scene.read(path);
    const edit = file && !isGenerated(file.text) ? addDependency(file, dependency) : undefined;
    if (!file || !edit) continue;
    const needsVersion = registry === 'npm' && constraint === undefined;
    const command = needsVersion
      ? addCommand(scene, registry, dependency, path)
      : lockfileOf(scene, registry, path)?.refresh;
    const change = `Add ${code(name)} to ${code(path)}`;
    const then = command ? `, then run ${code(command)}${needsVersion ? ' to choose its version' : ''}` : '';
    return {
      steps: [stepAt(file, edit.start, `${change}.`, 'add')],
      summary: `${change}${then}. Check first that it is the package you mean.`,
      command,
      patch: patchOf(file, edit, 'rule'),
    };
  }
  const [{ path }] = manifests;
  const command = addCommand(scene, registry, dependency, path);
  const change = `Add ${code(name)} to ${code(path)}${command ? ` with ${code(command)}` : ''}.`;
  return { steps: [{ action: 'add', file: path, change }], summary: change, command };
}

function addCommand(scene: Scene, registry: Registry, dependency: NewDependency, manifest: string): string | undefined {
  // With no lockfile, only Python leaves it open which manager the project uses.
  const [usual] = registry === 'pypi' ? [] : managersOf(registry);
  const { add } = lockfileOf(scene, registry, manifest)?.manager ?? usual ?? {};
  const flag = dependency.development ? (DEVELOPMENT_FLAGS[registry] ?? '') : '';
  return add && runIn(folderOf(manifest), `${add.replace(' %', flag)} ${shellWord(dependency.name)}`);
}

/** The package as another of the project's manifests asks for it. A path would not hold from another folder. */
function asDeclared({ file, declarations: [{ start, constraint }] }: Declared): Partial<NewDependency> {
  const known = /^[\d^~=<>]/.test(constraint) ? constraint : undefined;
  if (!file.path.endsWith('Cargo.toml')) return { constraint: known };
  const name = /^[\w-]+(?= *=|\.workspace)/.exec(lineAt(file.text, start).text)?.[0];
  if (name === undefined || name === 'version') return {};
  const table = file.text.slice(file.text.lastIndexOf('\n[', start) + 1);
  return { name, constraint: table.startsWith('[workspace.dependencies]') ? 'workspace' : known };
}
