import type { Analysis, FixStep, Location, Metadata } from '../schema/analysis.js';
import type { Candidate } from './candidate.js';

/** A step without a `change` only says where the fix goes. */
export type PlannedStep = Omit<FixStep, 'change'> & { change?: string | undefined };

/** What the repository, the change or a model adds to the log's fix. Whatever is left out stays as the log had it. */
export interface Fix {
  basis: NonNullable<Metadata['fix_basis']>;
  steps: readonly PlannedStep[];
  summary?: string | undefined;
  /** A command that completes the fix, such as refreshing a lockfile, as typed at the repository's root. */
  command?: string | undefined;
  factors?: readonly string[] | undefined;
  alternatives?: Analysis['alternative_fixes'];
  patch?: ReleasedPatch | undefined;
}

export interface ReleasedPatch {
  diff: string;
  needsReview: boolean;
}

/** Where a cause lies in the project's own files. */
export interface Placement {
  /** Best first. They become annotations. */
  locations: readonly Location[];
  /** Those that have to change, and are not merely where the failure showed. */
  atFault: readonly Location[];
  ofFailures: ReadonlyMap<Candidate, Location>;
  /** The folder that the failed step ran in. The root is `''`. */
  folder: string;
}
