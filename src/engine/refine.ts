import type { Diagnosis } from '../model/cause.js';
import type { FixContext } from '../enrich/fix/context.js';
import { byImportance } from './conclude.js';
import type { PipelineOptions, SecondOpinion } from './options.js';

/** The stages that run once for each cause: its fix, then a second opinion. */
export async function refine(
  causes: readonly Diagnosis[],
  contextOf: (cause: Diagnosis) => FixContext,
  opinionContext: Parameters<SecondOpinion>[1],
  { secondOpinion }: PipelineOptions,
): Promise<Diagnosis[]> {
  const fixed = await Promise.all(causes.map((cause) => withFixIfAny(cause, contextOf(cause))));
  return secondOpinion ? secondOpinion(byImportance(fixed), opinionContext) : fixed;
}

async function withFixIfAny(cause: Diagnosis, context: FixContext): Promise<Diagnosis> {
  if (!context.repository && !context.annotations?.length) return cause;
  // Its parsers would double the start-up time of a plain `faultline analyze FILE`.
  const { withFix } = await import('../enrich/fix/fix.js');
  return withFix(cause, context);
}
