import type { Cause } from '../../model/cause.js';
import type { Repository } from '../../model/repository.js';
import { toProblem } from '../../schema/problem.js';
import { planRepair } from '../suspects/repair.js';
import { annotatedLocations } from './annotations.js';
import type { FixContext } from './context.js';
import { sourceLocations } from './locations.js';
import { placeCause } from './place.js';
import { releasePatch } from './plan.js';
import { planFix } from './remedies/index.js';
import { openScene } from './scene.js';
import { locateInWorkflow } from './workflow/locate.js';

/** Every cause of a run meets the same refusal, and one warning says it all. */
const warnedOf = new WeakSet<Repository>();

/**
 * Checks a cause against the repository, finds the lines that the log does not give, and writes the patch where
 * the fix is mechanical. It never throws: when the repository cannot be read, the log's answer stands.
 */
export async function withFix(cause: Cause, context: FixContext): Promise<Cause> {
  const { repository, annotations = [], warn } = context;
  const { source, failures, confidence } = cause;
  // Places that GitHub reported outside any log are already the repository's own.
  if (cause.placement) return cause;

  if (repository) {
    try {
      const scene = await openScene(cause, repository, context);
      // The plan goes first, as it has the better use for the cause's few reads.
      const plan = (await planRepair(scene, repository.local)) ?? (await planFix(scene));
      const locations = await sourceLocations(scene, annotations);
      const placement = placeCause(failures[0], {
        plan,
        locations,
        inWorkflow: locateInWorkflow(scene),
        start: scene.start,
      });
      const patch = plan?.patch && releasePatch(plan.patch, confidence);
      return { ...cause, placement, fix: plan && { basis: 'rule', ...plan, patch } };
    } catch (error) {
      if (!warnedOf.has(repository)) warn(toProblem(error));
      warnedOf.add(repository);
    }
  }
  return source && annotations.length > 0
    ? { ...cause, placement: placeCause(failures[0], { locations: annotatedLocations(cause, annotations) }) }
    : cause;
}
