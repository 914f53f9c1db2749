import { clip } from '../../base/clip.js';
import { code, sentence } from '../../base/prose.js';
import { GENERAL, type Candidate } from '../../model/candidate.js';
import type { Cause } from '../../model/cause.js';
import type { Fix } from '../../model/fix.js';
import { placementOf } from '../../model/placement.js';
import { remedyPrintedWith } from '../../model/printed-remedy.js';
import { culpritOf } from '../../model/suspect.js';
import type { Words } from '../../model/words.js';
import type { Analysis, FixStep } from '../../schema/analysis.js';
import type { Subtype } from '../../schema/taxonomy.js';
import { changeFix } from './change-fix.js';
import { FLAKY_TEST_FIX } from './flaky.js';
import { wordsFor } from './index.js';

const MAX_STEPS = 20;
const MAX_VERSION_CHARS = 60;
const MAX_QUOTE_CHARS = 300;
const WRITTEN_BY_TASK = new Set<Subtype>(['stale_generated_files', 'format', 'policy_check']);

/** What a step says when the summary has the fix, and the step only its place. */
export const FIX_HERE = 'Make the fix here.';

export interface Advice {
  summary: string;
  basis: Fix['basis'];
  steps: FixStep[];
  alternatives?: Analysis['alternative_fixes'];
}

/**
 * What to do about a cause, from the best source that knows: a later stage, the change, the rule, the tool, or none.
 * `first` is its first failure, with the commands that may be offered.
 */
export function fixWords(cause: Cause, first: Candidate, words: Words): Advice {
  const advice = adviceFor(cause, first, words);
  const purpose = advice.basis === 'none' ? 'Run this to see it fail.' : 'Run this to confirm the fix.';
  const isSaid = advice.steps.some(({ change }) => change === first.reproduce);
  return { ...advice, steps: [...advice.steps, ...run(isSaid ? undefined : first.reproduce, purpose)] };
}

function adviceFor(cause: Cause, first: Candidate, words: Words): Advice {
  const { fix, upgrade } = cause;
  const logged = fromLog(cause, first, words);
  const planned = (fix?.steps ?? []).slice(0, MAX_STEPS).map((step) => ({ ...step, change: step.change ?? FIX_HERE }));
  const steps = [...planned, ...run(fix?.command)];
  const alternatives = fix?.alternatives ?? words.alternatives;
  if (fix?.summary !== undefined) return { summary: fix.summary, basis: fix.basis, steps, alternatives };

  if (cause.proof?.kind === 'flaky' && first.test && !first.transient) {
    return { summary: `A re-run gets past it, but the test stays flaky. ${FLAKY_TEST_FIX}`, basis: 'rule', steps: [] };
  }
  const changed = planned.length > 0 ? undefined : changeFix(cause, first, logged.basis !== 'none');
  if (changed) return { basis: 'change', ...changed };
  if (!upgrade) {
    const edits = planned.length > 0 || first.command || logged.basis === 'none' ? [] : editsOf(cause, words);
    return { ...logged, steps: [...edits, ...steps, ...run(first.command)], alternatives };
  }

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

function fromLog(cause: Cause, first: Candidate, { fix, next }: Words): Pick<Advice, 'summary' | 'basis'> {
  const { command, ruled, subjects, subtype, tool } = first;
  const printed = remedyPrintedWith(first);
  const quote = printed && `The log says: “${sentence(printed.words, MAX_QUOTE_CHARS)}”`;
  // Only the project knows the command that writes its generated files.
  const isProjectsTask = printed?.isCommand && WRITTEN_BY_TASK.has(subtype) && !command && !ruled;
  // Likewise how to get what its build asks for.
  const isProjectsNeed =
    subtype === 'system_library' && subjects.some((name) => printed?.words.startsWith(`Install ${name}`));
  const yields = tool === GENERAL || isProjectsTask || isProjectsNeed;
  if (quote && (fix === undefined || yields)) return { summary: quote, basis: 'log' };
  if (tool === GENERAL && command)
    return { summary: `Run ${code(command, 200)} and commit what it changes.`, basis: 'rule' };
  if (fix !== undefined) return { summary: fix + whereToRun(cause, first), basis: 'rule' };
  // A reader's next step is often to run its own command, which may have been refused.
  const [{ reproduce: offered }] = cause.failures;
  const isRefused = offered !== undefined && !first.reproduce?.endsWith(offered);
  return { summary: (isRefused ? undefined : next) ?? lastResort(cause, first), basis: 'none' };
}

/** A rule that words its own fix quotes its command before the folder is known. */
function whereToRun({ failures: [{ command }] }: Cause, first: Candidate): string {
  const isStated = (first.fact.kind ?? 'stated') === 'stated';
  const move = isStated && command && first.command?.slice(0, -command.length).replace(/ && $/, '');
  return move ? ` Run it after ${code(move)}.` : '';
}

function lastResort(cause: Cause, { reproduce, evidence: [{ number }] }: Candidate): string {
  const [place] = placementOf(cause).atFault;
  const start = place?.line ? `Start at ${code(`${place.file}:${place.line}`, 200)}` : '';
  if (reproduce) return `${start ? `${start}, and run` : 'Run'} ${code(reproduce, 200)} to see it on your machine.`;
  if (start) return `${start}, where it was reported.`;
  return `Read what the step printed before line ${number} of the log, or re-run the job with debug logging.`;
}

/** Where the summary's fix goes, and then the fix of each other failure that has one of its own. */
function editsOf(cause: Cause, words: Words): FixStep[] {
  const { atFault, ofFailures } = placementOf(cause);
  const culprit = culpritOf(cause);
  const place = culprit && !atFault.some(({ file }) => file === culprit.file) ? culprit : atFault[0];
  const said = new Set([words.fix]);
  const others = cause.failures.slice(1, MAX_STEPS).flatMap((failure): FixStep[] => {
    const at = ofFailures.get(failure);
    const change = at && !failure.command ? wordsFor(failure).fix : undefined;
    if (!at || !change || said.has(change)) return [];
    said.add(change);
    return [{ action: 'update', file: at.file, line: at.line, change }];
  });
  return place ? [{ action: 'update', file: place.file, line: place.line, change: FIX_HERE }, ...others] : others;
}

function run(command: string | undefined, description = 'Run this, and commit what it changes.'): FixStep[] {
  return command ? [{ action: 'verify', file: '', change: command, description }] : [];
}
