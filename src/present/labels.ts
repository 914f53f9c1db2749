// What every rendering says about an analysis, as prose whose only markup is code spans.
import { code } from '../base/prose.js';
import type { Analysis, FixStep, Job, Location } from '../schema/analysis.js';
import type { FailureType } from '../schema/taxonomy.js';

const TITLES: Record<FailureType, string> = {
  dependency_version_mismatch: 'Dependency version mismatch',
  dependency_missing: 'Missing dependency',
  missing_environment_variable: 'Missing variable or secret',
  test_assertion_failure: 'Failed check',
  compilation_error: 'Build error',
  permission_error: 'Access refused',
  network_timeout: 'Network failure',
  runtime_exception: 'Runtime error',
  workflow_syntax_error: 'Workflow error',
  unknown_error: 'Unknown cause',
};

/** Subtypes that their type's title would describe poorly. */
const SUBTYPE_TITLES = new Map([
  ['assertion', 'Failed test'],
  ['snapshot', 'Snapshot mismatch'],
  ['test_error', 'Failed test'],
  ['test_timeout', 'Test timeout'],
  ['coverage_threshold', 'Coverage too low'],
  ['security_audit', 'Failed security audit'],
  ['syntax', 'Syntax error'],
  ['type_check', 'Type error'],
  ['lint', 'Lint error'],
  ['format', 'Unformatted code'],
  ['lockfile_out_of_date', 'Lockfile out of date'],
  ['out_of_memory', 'Out of memory'],
  ['disk_full', 'Disk full'],
  ['job_timeout', 'Job timeout'],
  ['runner_lost', 'Runner lost'],
  ['billing', 'Billing problem'],
  ['api_error', 'Request refused'],
  ['upstream_job_failed', 'Another job failed'],
  ['cancelled', 'Cancelled'],
]);

const ORIGINS = {
  this_change: 'Caused by this change',
  pre_existing: 'Already failing before this change',
  flaky: 'Flaky',
};

export function titleOf({ failure_type, subtype }: Analysis): string {
  return SUBTYPE_TITLES.get(subtype ?? '') ?? TITLES[failure_type];
}

/** `src/app.ts:12`. */
export function placeName({ file, line }: Pick<Location, 'file' | 'line'>): string {
  return line ? `${file}:${line}` : file;
}

/** The best place to look, if any is known. */
export function placeOf(analysis: Analysis): Location | undefined {
  return analysis.metadata?.locations?.[0];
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
    change === fix_summary || (fix_summary.includes(change.replace(/\.$/, '')) && fix_summary.includes(file));
  return fix_steps.filter((step) => !isSaid(step) && step.change !== metadata?.reproduce);
}

export function stepText(step: FixStep): string {
  const text = step.description ? `${step.change} (${step.description})` : step.change;
  return step.file ? `${code(placeName(step), 200)}: ${text}` : text;
}
