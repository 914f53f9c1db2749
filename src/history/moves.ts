// What moved under a job between a run that passed and one that failed.
import type { Diagnosis, DiagnosisSource } from '../model/cause.js';
import { code, listOf } from '../base/prose.js';
import { clip } from '../base/clip.js';
import type { Baseline, JobFacts } from '../model/log.js';
import { typeOf } from '../schema/taxonomy.js';
import { amend, withFactors } from '../enrich/amend.js';
import { runtimeTitle } from '../enrich/legs.js';

export interface Move {
  kind: 'package' | 'runtime' | 'action' | 'image';
  name: string;
  from: string;
  to: string;
}

/** How a dependency's new version shows itself in code that has not changed. */
const BROKEN_BY_UPGRADES = new Set([
  'uncaught_exception',
  'test_error',
  'module_not_found',
  'type_check',
  'compile',
  'api_incompatible',
]);

/** Everything that both logs name, in different versions. The larger steps come first. */
export function movesBetween(passed: JobFacts, failed: JobFacts): Move[] {
  const compare = (kind: Move['kind'], before: ReadonlyMap<string, string>, after: ReadonlyMap<string, string>) =>
    [...after].flatMap(([name, to]) => {
      const from = before.get(name);
      return from === undefined || from === to ? [] : [{ kind, name, from, to }];
    });
  const imageOf = ({ image }: JobFacts) => new Map(image ? [['image', `${image.name} ${image.version}`]] : []);
  return [
    ...compare('runtime', passed.runtimes, failed.runtimes),
    ...compare('package', passed.packages, failed.packages).sort((a, b) => firstDifference(a) - firstDifference(b)),
    ...compare('action', passed.actions, failed.actions),
    ...compare('image', imageOf(passed), imageOf(failed)),
  ];
}

/**
 * Adds what moved since the job last passed as contributing factors. When both runs had the same code, a package
 * that moved and that the failure names becomes the cause.
 */
export function withChangesSince(diagnosis: Diagnosis, baseline: Baseline, { sameCode = false } = {}): Diagnosis {
  const { source, analysis } = diagnosis;
  if (!source || analysis.metadata?.transient) return diagnosis;
  const moves = movesBetween(baseline.facts, source.log.facts);
  const isInvolved = involvedIn(source);
  const suspects = moves.filter(isInvolved);
  const others = moves.filter((move) => !isInvolved(move));

  const since = sameCode ? 'No code changed since the job last passed, but' : 'Since the job last passed,';
  const culprit = sameCode && BROKEN_BY_UPGRADES.has(analysis.subtype ?? '') ? suspects.find(isPackage) : undefined;
  const named = suspects.filter((move) => move !== culprit);
  return withFactors(culprit ? blame(diagnosis, culprit, since) : diagnosis, [
    named.length > 0 ? `${since} ${describeAll(named)}, which the failure involves.` : undefined,
    others.length > 0 ? `${suspects.length > 0 ? 'Also,' : since} ${describeAll(others)}.` : undefined,
  ]);
}

function blame(diagnosis: Diagnosis, move: Move, since: string): Diagnosis {
  const { root_cause, fix_summary } = diagnosis.analysis;
  const hold = `Hold ${code(move.name)} at ${shown(move.from)} until the code works with ${shown(move.to)}.`;
  return amend(diagnosis, {
    failure_type: typeOf('api_incompatible'),
    subtype: 'api_incompatible',
    root_cause: `${since} ${describe(move)}. ${root_cause}`,
    fix_summary: hold,
    fix_steps: [{ action: 'verify', file: '', change: hold }],
    alternative_fixes: [
      { description: fix_summary, pros: ['Keeps the dependency current.'], cons: ['May take more work than a pin.'] },
    ],
  });
}

/** A package counts when the failure's message or stack names it, and an action when its step is the one that failed. */
function involvedIn({ instances: [first], step }: DiagnosisSource): (move: Move) => boolean {
  const spelled = (name: string) => name.toLowerCase().replaceAll('_', '-');
  const text = [first.evidence[0].body, ...first.places.map(({ path }) => path)].join(' ').replaceAll('\\', '/');
  const names = new Set(
    [...(text.match(/@[\w.-]{1,100}\/[\w.-]{1,100}/g) ?? []), ...text.split(/[^\w-]+/)].map(spelled),
  );
  // A test runner is in every stack, whatever broke.
  names.delete(first.tool);
  return ({ kind, name }) =>
    kind === 'package'
      ? names.has(spelled(name)) || (name.includes('/') && text.includes(name))
      : kind === 'action' && step.title === name;
}

function isPackage({ kind }: Move): boolean {
  return kind === 'package';
}

function describeAll(moves: readonly Move[]): string {
  return listOf(moves.map(describe), 4);
}

function describe({ kind, name, from, to }: Move): string {
  if (kind === 'action') return `${code(name)} went from commit ${from.slice(0, 7)} to ${to.slice(0, 7)}`;
  const subject = { package: code(name), runtime: runtimeTitle(name), image: 'the runner image' }[kind];
  return `${subject} went from ${shown(from)} to ${shown(to)}`;
}

function shown(version: string): string {
  return clip(version, 60);
}

/** 0 when the major version moved, 1 for the minor, and so on. */
function firstDifference({ from, to }: Move): number {
  const before = from.split('.');
  const position = to.split('.').findIndex((part, index) => part !== before[index]);
  return position < 0 ? before.length : position;
}
