import { code } from '../../../base/prose.js';
import type { Registry } from '../../../model/remedy.js';
import { findDeclared, lockfileOf, type Declared } from '../manifests/find.js';
import { isGenerated } from '../manifests/system.js';
import { PACKAGE_SYSTEMS } from '../manifests/systems.js';
import {
  compareVersions,
  isCompatible,
  parseConstraint,
  releasesOf,
  type SimpleConstraint,
} from '../manifests/versions.js';
import { onLine, patchOfAll, stepAt, type Plan, type RemedyOf } from '../plan.js';
import type { Scene } from '../scene.js';

/** A new constraint for the pin. */
interface Repin {
  constraint: string;
  /** It lets later releases in, and takes no text from the log. */
  relaxed: boolean;
  /** The listed release nearest to the pinned one. */
  nearest: string;
}

/** Points at the line that declares a package. */
export async function locateDependency(
  scene: Scene,
  { registry, name }: { registry: Registry; name: string },
): Promise<Plan | undefined> {
  const [declared] = await findDeclared(scene, registry, name);
  return declared && pointAt(declared);
}

/** Relaxes a pin that the registry cannot meet, or moves it to a release that the log lists. */
export async function fixPin(scene: Scene, remedy: RemedyOf<'pin'>): Promise<Plan | undefined> {
  const { registry, name, wanted, available } = remedy;
  const found = await findDeclared(scene, registry, name, ({ constraint }) => bare(constraint) === bare(wanted));
  const [declared] = found;
  if (!declared) return undefined;
  const { file, declarations, used } = declared;
  const [first] = declarations;
  const pin = parseConstraint(first.constraint);
  const repin = pin && chooseRepin(registry, pin, releasesOf(available));
  if (!repin || found.some((each) => isGenerated(each.file.text))) return pointAt(declared);

  const lockfile = lockfileOf(scene, registry, file.path);
  const spelled = (constraint: string) =>
    code(registry === 'pypi' && pin.operator ? name + constraint : `${name} ${constraint}`);
  const change = `${repin.relaxed ? 'Relax' : 'Change'} ${spelled(first.constraint)} to ${spelled(repin.constraint)}`;
  const refresh = lockfile ? ` Then run ${code(lockfile.refresh)}.` : '';
  const edits = found.flatMap((each) =>
    each.declarations.map(({ start, end }) => ({ file: each.file, edit: { start, end, text: repin.constraint } })),
  );
  const isComplete = repin.relaxed && used && !lockfile;
  return {
    steps: edits.map((each) => stepAt(each.file, each.edit.start, `${change}.`)),
    summary: `${change} ${onLine(file, first.start)}, so that an available release is installed.${refresh}`,
    command: lockfile?.refresh,
    alternatives: repin.relaxed ? [pinInstead(spelled(pin.operator + repin.nearest))] : undefined,
    patch: patchOfAll(edits, isComplete ? 'repository' : 'rule'),
  };
}

function pointAt({ file, declarations }: Declared): Plan {
  return { steps: [stepAt(file, declarations[0].start)] };
}

function chooseRepin(registry: Registry, pin: SimpleConstraint, releases: readonly string[]): Repin | undefined {
  // A listed release that equals the pin was refused for some other reason.
  if (releases.some((release) => compareVersions(release, pin.version) === 0)) return undefined;
  const newer = releases.find((release) => compareVersions(release, pin.version) > 0);
  const nearest = newer ?? releases.at(-1);
  if (nearest === undefined) return undefined;
  const { relaxed } = PACKAGE_SYSTEMS[registry];
  const isExact = pin.operator.startsWith('=') || (pin.operator === '' && relaxed?.operator !== '');
  if (relaxed && isExact && newer !== undefined && (!relaxed.sameMajor || isCompatible(pin.version, newer))) {
    const space = pin.operator.endsWith(' ') && relaxed.operator === '>=' ? ' ' : '';
    return { constraint: relaxed.operator + space + pin.version, relaxed: true, nearest };
  }
  return { constraint: pin.operator + nearest, relaxed: false, nearest };
}

/** A constraint as tools repeat it, which may drop or add the operator. */
function bare(constraint: string): string {
  const parts = constraint.replaceAll(' ', '').split(',');
  return parts
    .map((part) => part.replace(/^[=^~<>]*v?/, ''))
    .sort()
    .join();
}

function pinInstead(pin: string): NonNullable<Plan['alternatives']>[number] {
  return {
    description: `Pin ${pin}, the nearest release that is available.`,
    pros: ['Every install gets the same version.', 'It is the smallest step from the pinned version.'],
    cons: ['Later fixes arrive only when someone moves the pin.'],
  };
}
