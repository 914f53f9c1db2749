import type { Repository } from '../../model/repository.js';
import type { JobAnnotation } from '../../model/run.js';
import type { Warn } from '../../schema/problem.js';

/** What is known of the project when one cause is turned into a fix. */
export interface FixContext {
  /** The analysed commit: a pull request's head. */
  repository?: Repository | undefined;
  /** The commit that was built, when it differs: a pull request's merge commit. Logged line numbers are its own. */
  built?: Repository | undefined;
  /** The run's workflow file. */
  workflowPath?: string | undefined;
  annotations?: readonly JobAnnotation[] | undefined;
  warn: Warn;
}
