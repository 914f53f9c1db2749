// What moved under a job between a run that passed and one that failed.
import type { Candidate } from '../model/candidate.js';
import { isTransientByLog, withNote, type Cause } from '../model/cause.js';
import { chainIn } from '../model/frames.js';
import type { Baseline, JobFacts } from '../model/log.js';
import type { Move } from '../model/note.js';
import { has } from '../model/traits.js';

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
 * Notes what moved since the job last passed. When both runs had the same code, a package that moved and that the
 * failure names becomes the cause.
 */
export function withMovesSince(cause: Cause, baseline: Baseline, { sameCode = false } = {}): Cause {
  const [first] = cause.failures;
  if (!cause.source || isTransientByLog(cause)) return cause;
  const moves = movesBetween(baseline.facts, first.seen.facts);
  const isInvolved = involvedIn(first);
  const upgrade = sameCode && has(first.subtype, 'fromUpgrade') ? moves.filter(isInvolved).find(isPackage) : undefined;
  const involved = moves.filter((move) => isInvolved(move) && move !== upgrade);
  const others = moves.filter((move) => !isInvolved(move));
  return moves.length > 0 ? withNote({ ...cause, upgrade }, { kind: 'moves', involved, others, sameCode }) : cause;
}

/** A package counts when the failure's message or stack names it, and an action when its step is the one that failed. */
function involvedIn(first: Candidate): (move: Move) => boolean {
  const spelled = (name: string) => name.toLowerCase().replaceAll('_', '-');
  const thrown = chainIn(first.fact);
  const places = [...first.places, ...thrown.flatMap(({ frames }) => frames.slice(0, 1))];
  const text = [first.evidence[0].body, ...places.map(({ path }) => path)].join(' ').replaceAll('\\', '/');
  const names = new Set(
    [...(text.match(/@[\w.-]{1,100}\/[\w.-]{1,100}/g) ?? []), ...text.split(/[^\w-]+/)].map(spelled),
  );
  // A test runner is in every stack, whatever broke.
  names.delete(first.tool);
  return ({ kind, name }) =>
    kind === 'package'
      ? names.has(spelled(name)) || (name.includes('/') && text.includes(name))
      : kind === 'action' && first.seen.step.title === name;
}

function isPackage({ kind }: Move): boolean {
  return kind === 'package';
}

/** 0 when the major version moved, 1 for the minor, and so on. */
function firstDifference({ from, to }: Move): number {
  const before = from.split('.');
  const position = to.split('.').findIndex((part, index) => part !== before[index]);
  return position < 0 ? before.length : position;
}
