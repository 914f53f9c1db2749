import { unique } from '../../../base/lists.js';
import { code, listOf } from '../../../base/prose.js';
import type { SourceFile } from '../edit.js';
import { distinct, patchOfAll, stepAt, type FileEdit, type Plan, type RemedyOf } from '../plan.js';
import type { Scene } from '../scene.js';
import { stepsOfAction, withLocalActions, type WrittenStep } from '../workflow/local-actions.js';
import { actionOf, isPartOf, stepsOf } from '../workflow/site.js';
import { child, children, replaceScalar, textOf, type Entry } from '../yaml.js';

/**
 * The oldest major version that GitHub still serves. The actions of one group move together, since their old and
 * new versions cannot read each other's artifacts.
 */
const SUPPORTED: readonly Readonly<Record<string, number>>[] = [
  { 'actions/upload-artifact': 4, 'actions/download-artifact': 4 },
  { 'actions/upload-pages-artifact': 3, 'actions/deploy-pages': 4 },
  { 'actions/cache': 4, 'actions/cache/restore': 4, 'actions/cache/save': 4 },
  {
    'github/codeql-action/init': 4,
    'github/codeql-action/autobuild': 4,
    'github/codeql-action/analyze': 4,
    'github/codeql-action/upload-sarif': 4,
  },
];

interface Upgrade extends FileEdit {
  from: string;
  to: string;
}

/** Moves a retired action to a supported version, or points at the `uses:` line that cannot be resolved. */
export async function fixAction(scene: Scene, { action, ref, retired }: RemedyOf<'action'>): Promise<Plan | undefined> {
  const isNamed = (name: string) => isPartOf(name, action);
  const group = retired ? SUPPORTED.find((majors) => Object.keys(majors).some(isNamed)) : undefined;
  const steps = await stepsToSearch(scene);
  const upgrades = steps.flatMap(({ file, step }) => upgradeOf(file, step, group?.[actionOf(step)]) ?? []);

  if (!upgrades.some(({ to }) => isNamed(to.replace(/@.*/s, '')))) {
    const named = steps.filter(({ step }) => isNamed(actionOf(step)));
    const atFault = named.find(({ step }) => textOf(child(step, 'uses')).endsWith(`@${ref ?? ''}`)) ?? named[0];
    const uses = child(atFault?.step, 'uses');
    return atFault && uses && { steps: [stepAt(atFault.file, uses.offset)] };
  }
  const targets = unique(upgrades.map(({ to }) => code(to)));
  const files = unique(upgrades.map(({ file }) => code(file.path)));
  const isArtifact = upgrades.some(({ to }) => to.startsWith('actions/upload-artifact@'));
  const caveat = isArtifact ? ' From v4, each upload in a run needs its own artifact name.' : '';
  const changes = distinct(upgrades);
  return {
    steps: changes.map(({ file, edit, from, to }) => stepAt(file, edit.start, `Change ${code(from)} to ${code(to)}.`)),
    summary: `Move to ${listOf(targets)} in ${listOf(files)}.${caveat}`,
    patch: patchOfAll(changes, 'rule'),
  };
}

/** The workflow's steps, the failed job's first. When no workflow uses the action, one of the project's actions may. */
async function stepsToSearch(scene: Scene): Promise<WrittenStep[]> {
  const { site, named } = scene;
  if (site) {
    const others = children(child(site.workflow.root, 'jobs')).filter(({ key }) => key !== site.job.key);
    return withLocalActions(scene, site.workflow, [site.job, ...others].flatMap(stepsOf));
  }
  const paths = [...named('action.yml'), ...named('action.yaml')].filter((path) => path.startsWith('.github/'));
  return (await Promise.all(paths.map((path) => stepsOfAction(scene, path)))).flat();
}

/** A commit hash is left alone: a tag in its place would undo the project's choice to pin. */
function upgradeOf(file: SourceFile, step: Entry, supported: number | undefined): Upgrade | undefined {
  const uses = child(step, 'uses');
  const from = textOf(uses);
  const major = /@v(\d+)(?:\.\d+){0,2}$/.exec(from)?.[1];
  if (!uses || supported === undefined || major === undefined || Number(major) >= supported) return undefined;
  const to = `${actionOf(step)}@v${supported}`;
  return { file, edit: replaceScalar(uses, to), from, to };
}
