import type { Warn } from '../../schema/problem.js';
import type { Repository } from '../../model/repository.js';

/** An annotation that the failed job made itself. It keeps the file and line that the log drops. */
export interface JobAnnotation {
  path: string;
  line: number;
  level: 'notice' | 'warning' | 'failure';
  message: string;
}

/** What is known of the project when one cause is turned into a fix. */
export interface FixContext {
  /** The analysed commit: a pull request's head. */
  repository?: Repository | undefined;
  /** The commit that was built, when it differs: a pull request's merge commit. Logged line numbers are its own. */
  built?: Repository | undefined;
  /** The run's workflow file. The job and step names are in the analysis's `metadata.jobs`. */
  workflowPath?: string | undefined;
  annotations?: readonly JobAnnotation[] | undefined;
  warn: Warn;
}
