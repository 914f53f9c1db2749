// What every rendering says about an analysis, as prose whose only markup is code spans.
import { titleFor } from '../model/traits.js';
import type { Analysis, Location, ReportedSuspect } from '../schema/analysis.js';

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

/** A suspect's reason, unless the root cause has given it. */
export function unsaidReason({ reason }: ReportedSuspect, { root_cause }: Analysis): string {
  return root_cause.includes(reason) ? '' : reason;
}

/** With no fix known, the label promises none. */
export function fixLabel({ metadata }: Analysis): string {
  return metadata?.fix_basis === 'none' ? 'Next step' : 'Fix';
}

/** Whether the failure was there before the change, or comes and goes. */
export function isSetApart({ metadata }: Analysis): boolean {
  return metadata?.origin === 'pre_existing' || metadata?.origin === 'flaky';
}
