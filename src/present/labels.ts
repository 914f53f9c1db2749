// What every rendering says about an analysis, as prose whose only markup is code spans.
import { code } from '../base/prose.js';
import { titleFor } from '../model/traits.js';
import type { Analysis, FixStep, Job, Location, ReportedSuspect } from '../schema/analysis.js';

const ORIGINS = {
  this_change: 'Caused by this change',
  pre_existing: 'Already failing before this change',
  flaky: 'Flaky',
};

export function titleOf({ failure_type, subtype }: Analysis): string {
  return titleFor(failure_type, subtype ?? '');
}

/** `src/app.ts:12`. */
export function placeName({ file, line }: Pick<Location, 'file' | 'line'>): string {
  return line ? `${file}:${line}` : file;
}

/** The best place to look, if any is known. */
export function placeOf(analysis: Analysis): Location | undefined {
  return analysis.metadata?.locations?.[0];
}

/** How sure the report is of its first suspect. */
export function verdictOn({ strong }: ReportedSuspect): string {
  return strong ? 'Broken by' : 'Possibly broken by';
}

/** A suspect's reason, unless the root cause has given it. */
export function unsaidReason({ reason }: ReportedSuspect, { root_cause }: Analysis): string {
  return root_cause.includes(reason) ? '' : reason;
}

export function jobName({ name, step }: Job): string {
  return step ? `${name} › ${step}` : name;
}

/** Whether the change is to blame, where that is known. */
export function originOf({ metadata }: Analysis): string | undefined {
  return metadata?.origin && metadata.origin !== 'unknown' ? ORIGINS[metadata.origin] : undefined;
}

/** How bad it is, how sure the answer is, and who gave it. */
export function assessmentOf({ severity, confidence, metadata }: Analysis): string[] {
  const reader = metadata?.tool ? `rules for ${code(metadata.tool)}` : 'rules';
  const model = metadata?.model
    ? `Claude (${code(metadata.model.name)}, ${metadata.model.input_tokens} tokens in, ${metadata.model.output_tokens} out)`
    : 'Claude';
  return [
    `${severity} severity`,
    `${Math.round(confidence * 100)}% confidence`,
    `answered by ${metadata?.engine === 'claude' ? model : reader}`,
  ];
}

/** The steps that say more than the summary does. A command to reproduce the failure is shown by itself. */
export function furtherSteps({ fix_steps, fix_summary, metadata }: Analysis): FixStep[] {
  const isSaid = ({ file, change }: FixStep) =>
    change === fix_summary ||
    (fix_summary.toLowerCase().includes(change.replace(/\.$/, '').toLowerCase()) && fix_summary.includes(file));
  return fix_steps.filter((step) => !isSaid(step) && step.change !== metadata?.reproduce);
}

export function stepText(step: FixStep): string {
  const text = step.description ? `${step.change} (${step.description})` : step.change;
  return step.file ? `${code(placeName(step), 200)}: ${text}` : text;
}
