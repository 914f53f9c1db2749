// Changes to a diagnosis that leave its source alone.
import type { Diagnosis } from '../model/cause.js';
import { withMetadata, type Analysis, type Job, type Metadata } from '../schema/analysis.js';

export function amend(diagnosis: Diagnosis, changes: Partial<Analysis>, metadata: Metadata = {}): Diagnosis {
  return { ...diagnosis, analysis: withMetadata({ ...diagnosis.analysis, ...changes }, metadata) };
}

export function withFactors(diagnosis: Diagnosis, factors: readonly (string | undefined)[]): Diagnosis {
  const added = factors.filter((factor) => factor !== undefined);
  if (added.length === 0) return diagnosis;
  return amend(diagnosis, { contributing_factors: [...(diagnosis.analysis.contributing_factors ?? []), ...added] });
}

export function jobsOf({ analysis }: Diagnosis): Job[] {
  return analysis.metadata?.jobs ?? [];
}
