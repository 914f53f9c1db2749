import type { Candidate } from '../../model/candidate.js';
import type { Placement } from '../../model/fix.js';
import { MAX_LOCATIONS, distinctLocations, remarkAt } from '../../model/placement.js';
import type { Location } from '../../schema/analysis.js';
import type { SourceLocation } from './annotations.js';
import type { Plan } from './plan.js';
import type { WorkflowLocation } from './workflow/locate.js';

/** What was learnt beyond the log. */
export interface Learnt {
  locations: readonly SourceLocation[];
  plan?: Plan | undefined;
  inWorkflow?: WorkflowLocation | undefined;
  /** The folder that the failed step ran in. */
  start?: string | undefined;
}

/** Where the cause of a failure lies, and which of those places have to change. */
export function placeCause(first: Candidate, { locations, plan, inWorkflow, start = '' }: Learnt): Placement {
  const isPlanned = plan !== undefined && (plan.steps.length > 0 || plan.summary !== undefined);
  // Where the reader asked for a remedy, the fix may well lie in another file.
  const atFault = locations.filter(({ failure }) => !(isPlanned && failure.remedy));
  const isWorkflow = inWorkflow?.atFault && locations.length === 0 && !isPlanned && !first.command;

  const planned = (plan?.steps ?? []).map(
    ({ file, line, change }): SourceLocation =>
      locations.find((each) => each.file === file && each.line === line) ?? {
        ...{ file, line, message: remarkAt(first, change) },
        ...{ failure: first, annotated: false },
      },
  );
  // The cause keeps one location whatever happens. Further ones are left out where the job has annotated them itself.
  const kept = distinctLocations([...planned, ...locations]).filter(({ annotated }, at) => at === 0 || !annotated);
  return {
    locations: (kept.length === 0 && inWorkflow ? [inWorkflow] : kept).slice(0, MAX_LOCATIONS).map(plain),
    atFault: (isWorkflow ? [inWorkflow] : atFault).map(plain),
    ofFailures: new Map(locations.toReversed().map((at) => [at.failure, plain(at)])),
    folder: start,
  };
}

function plain({ file, line, column, message }: Location): Location {
  return { file, line, column, message };
}
