import type { Diagnosis } from '../../model/cause.js';
import { unique } from '../../base/lists.js';
import { withMetadata, type FixStep, type Location } from '../../schema/analysis.js';
import type { SourceLocation } from './annotations.js';
import { releasePatch, type Plan } from './plan.js';
import { runIn } from '../../base/shell.js';
import type { WorkflowLocation } from './workflow/locate.js';

const MAX_LOCATIONS = 10;
const MAX_STEPS = 20;

/** What was learnt beyond the log. */
export interface Learnt {
  locations: readonly SourceLocation[];
  plan?: Plan | undefined;
  inWorkflow?: WorkflowLocation | undefined;
  /** The folder that the failed step ran in. */
  start?: string | undefined;
}

/** Rewrites the parts of an analysis that say where the cause is and how to fix it. */
export function revise(diagnosis: Diagnosis, learnt: Learnt): Diagnosis {
  const { analysis } = diagnosis;
  const { plan, locations, start = '' } = learnt;
  const steps = fixSteps(diagnosis, learnt);
  const mendedElsewhere = plan !== undefined && (plan.steps.length > 0 || plan.summary !== undefined);
  const toChange = locations.filter(({ remedied }) => !(remedied && mendedElsewhere));
  const patch = plan?.patch && releasePatch(plan.patch, analysis.confidence);
  const reproduce = analysis.metadata?.reproduce;
  const revised = {
    ...analysis,
    fix_summary: plan?.summary ?? analysis.fix_summary,
    fix_steps: steps,
    affected_files: unique([...steps, ...toChange].map(({ file }) => file).filter(Boolean)),
    ...(plan?.factors && { contributing_factors: [...(analysis.contributing_factors ?? []), ...plan.factors] }),
    ...(plan?.alternatives && { alternative_fixes: plan.alternatives }),
  };
  return {
    ...diagnosis,
    analysis: withMetadata(revised, {
      locations: locationsOf(learnt),
      ...(reproduce && { reproduce: runIn(start, reproduce) }),
      ...patch,
    }),
  };
}

/** The edits, then the command that makes or completes the fix, then the one that confirms it. */
function fixSteps({ analysis, source }: Diagnosis, { plan, locations, inWorkflow, start = '' }: Learnt): FixStep[] {
  const { command, reproduce } = source?.instances[0] ?? {};
  // A plan with its own summary has replaced the reader's advice, and the reader's command with it.
  const kept = plan?.summary === undefined ? [command, reproduce] : [reproduce];
  const commands = analysis.fix_steps
    .filter(({ action, change }) => action === 'verify' && kept.includes(change))
    .map((step) => ({ ...step, change: runIn(start, step.change) }));

  if (plan && plan.steps.length > 0) {
    const finish =
      plan.command === undefined
        ? []
        : [{ ...advice(plan.command), description: 'Run this, and commit what it changes.' }];
    return [...plan.steps.slice(0, MAX_STEPS), ...finish, ...commands];
  }
  if (plan?.summary !== undefined) return [advice(plan.summary), ...commands];
  if (command !== undefined) return commands;
  const at = locations[0] ?? (inWorkflow?.atFault ? inWorkflow : undefined);
  if (!at && !source) return analysis.fix_steps;
  const change = analysis.fix_summary;
  return [at ? { action: 'update', file: at.file, line: at.line, change } : advice(change), ...commands];
}

function advice(change: string): FixStep {
  return { action: 'verify', file: '', change };
}

/** The cause keeps one location whatever happens. Further ones are left out where the job has annotated them itself. */
function locationsOf({ plan, locations, inWorkflow }: Learnt): Location[] {
  const planned = (plan?.steps ?? []).map(
    ({ file, line, change }): SourceLocation =>
      locations.find((each) => each.file === file && each.line === line) ?? {
        file,
        line,
        message: change,
        annotated: false,
      },
  );
  const all = [...planned, ...locations];
  const distinct = all.filter(
    ({ file, line }, index) => index === all.findIndex((each) => each.file === file && (!line || each.line === line)),
  );
  const kept = distinct.filter(({ annotated }, index) => index === 0 || !annotated);
  return (kept.length === 0 && inWorkflow ? [inWorkflow] : kept)
    .slice(0, MAX_LOCATIONS)
    .map(({ file, line, column, message }) => ({ file, line, column, message }));
}
