import type { Diagnosis } from '../../model/cause.js';
import { toProblem } from '../../schema/problem.js';
import { annotatedLocations } from './annotations.js';
import type { FixContext } from './context.js';
import { sourceLocations } from './locations.js';
import { planFix } from './remedies/index.js';
import type { Repository } from '../../model/repository.js';
import { revise } from './revise.js';
import { openScene } from './scene.js';
import { locateInWorkflow } from './workflow/locate.js';

/** Every cause of a run meets the same refusal, and one warning says it all. */
const warnedOf = new WeakSet<Repository>();

/**
 * Checks a diagnosis against the repository, finds the lines that the log does not give, and writes the patch where
 * the fix is mechanical. It never throws: when the repository cannot be read, the log's answer stands.
 */
export async function withFix(diagnosis: Diagnosis, context: FixContext): Promise<Diagnosis> {
  const { repository, annotations = [], warn } = context;
  const { source, analysis } = diagnosis;
  // Places that GitHub reported outside any log are already the repository's own.
  if (!source && analysis.affected_files.length > 0) return diagnosis;

  if (repository) {
    try {
      const scene = await openScene(diagnosis, repository, context);
      // The plan goes first, as it has the better use for the cause's few reads.
      const plan = await planFix(scene);
      const locations = await sourceLocations(scene, annotations);
      return revise(diagnosis, { plan, locations, inWorkflow: locateInWorkflow(scene), start: scene.start });
    } catch (error) {
      if (!warnedOf.has(repository)) warn(toProblem(error));
      warnedOf.add(repository);
    }
  }
  return source && annotations.length > 0
    ? revise(diagnosis, { locations: annotatedLocations(diagnosis, annotations) })
    : diagnosis;
}
