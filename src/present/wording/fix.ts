import { clip } from '../../base/clip.js';
import { code, sentence } from '../../base/prose.js';
import { runIn } from '../../base/shell.js';
import type { Cause } from '../../model/cause.js';
import type { Fix, PlannedStep } from '../../model/fix.js';
import { complaintOf } from '../../model/identity.js';
import { placementOf } from '../../model/placement.js';
import { culpritOf } from '../../model/suspect.js';
import type { Words } from '../../model/words.js';
import type { Analysis, FixStep } from '../../schema/analysis.js';
import { changeFix } from './change-fix.js';

const MAX_STEPS = 20;
const MAX_VERSION_CHARS = 60;

export interface Advice {
  summary: string;
  basis: Fix['basis'];
  steps: FixStep[];
  alternatives?: Analysis['alternative_fixes'];
}

/** What to do about a cause, from the best source that knows: a later stage, the rule, the tool, or none. */
export function fixWords(cause: Cause, words: Words): Advice {
  const { fix, upgrade } = cause;
  const logged = fromLog(cause, words);
  const steps = stepsOf(cause);
  const alternatives = fix?.alternatives ?? words.alternatives;
  if (fix?.summary !== undefined) return { summary: fix.summary, basis: fix.basis, steps, alternatives };
  const changed = fix?.steps.length ? undefined : changeFix(cause, logged.basis !== 'none');
  if (changed) {
    const confirm = run(reproduceOf(cause), 'Run this to confirm the fix.');
    return { basis: 'change', ...changed, steps: [...changed.steps, ...confirm] };
  }
  if (!upgrade) return { ...logged, steps, alternatives };

  const [from, to] = [clip(upgrade.from, MAX_VERSION_CHARS), clip(upgrade.to, MAX_VERSION_CHARS)];
  const adapt = logged.basis === 'none' ? `Adapt the code to ${code(upgrade.name)} ${to}.` : logged.summary;
  return {
    summary: `Hold ${code(upgrade.name)} at ${from} until the code works with ${to}.`,
    basis: 'rule',
    steps,
    alternatives: [
      { description: adapt, pros: ['Keeps the dependency current.'], cons: ['May take more work than a pin.'] },
    ],
  };
}

/** The command that shows the failure, as typed at the repository's root. */
export function reproduceOf(cause: Cause): string | undefined {
  const [{ reproduce }] = cause.failures;
  return reproduce && runIn(folderOf(cause), reproduce);
}

function folderOf(cause: Cause): string {
  return [cause.placement?.folder, cause.failures[0].seen.line.directory].filter(Boolean).join('/');
}

function fromLog(cause: Cause, { fix, next }: Words): Pick<Advice, 'summary' | 'basis'> {
  const [{ help }] = cause.failures;
  if (fix !== undefined) return { summary: fix, basis: 'rule' };
  if (help !== undefined) return { summary: `The log says: “${sentence(help)}”`, basis: 'log' };
  const reproduce = reproduceOf(cause);
  const fallback = reproduce
    ? `Run ${code(reproduce, 200)} to see it fail.`
    : "Open the step's log at the quoted lines.";
  return { summary: next ?? fallback, basis: 'none' };
}

/** The edits, then the command that makes or completes the fix, then the one that confirms it. */
function stepsOf(cause: Cause): FixStep[] {
  const { fix, upgrade, failures } = cause;
  const [first] = failures;
  // A later stage's summary has replaced the reader's advice, and the reader's command with it.
  const isReplaced = fix?.summary !== undefined || upgrade !== undefined;
  const own = isReplaced || !first.command ? undefined : runIn(folderOf(cause), first.command);
  const culprit = culpritOf(cause);
  const { atFault } = placementOf(cause);
  const isElsewhere = culprit && !atFault.some(({ file }) => file === culprit.file);
  const places = isReplaced || own ? [] : isElsewhere ? [culprit] : atFault.slice(0, 1);
  const edits: readonly PlannedStep[] = fix?.steps.length
    ? fix.steps.slice(0, MAX_STEPS)
    : places.map(({ file, line }) => ({ action: 'update', file, line }));
  const reproduce = reproduceOf(cause);
  return [
    ...edits.map((step) => ({
      ...step,
      change: step.change ?? `Resolve ${code(complaintOf(first).split('\n', 1).join('') || first.subtype, 160)}.`,
    })),
    ...run(fix?.command, 'Run this, and commit what it changes.'),
    ...run(own, 'Run this, and commit what it changes.'),
    ...run(reproduce === own ? undefined : reproduce, 'Run this to confirm the fix.'),
  ];
}

function run(command: string | undefined, description: string): FixStep[] {
  return command ? [{ action: 'verify', file: '', change: command, description }] : [];
}
