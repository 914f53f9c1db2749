import type { Diagnosis } from '../model/cause.js';
import type { Reader } from '../readers/reader.js';
import type { Repository } from '../model/repository.js';
import type { Redactor } from '../redact/redactor.js';
import type { Warn } from '../schema/problem.js';

/** What a second opinion may look at besides the log. */
export interface OpinionContext {
  repository?: Repository | undefined;
  /** The change under test, as each changed file's unified-diff hunks by path. Fetched on first use. */
  changes?: (() => Promise<ReadonlyMap<string, string>>) | undefined;
}

/** Reviews the causes, most important first, and returns one for each. It never throws: a failure is a warning. */
export type SecondOpinion = (causes: readonly Diagnosis[], context: OpinionContext) => Promise<Diagnosis[]>;

/** What every way in hands to the pipeline. */
export interface PipelineOptions {
  redactor: Redactor;
  warn: Warn;
  /** Aborts at the deadline, when the pipeline delivers what it has. */
  signal?: AbortSignal | undefined;
  /** The project's own rules. */
  projectRules?: Reader | undefined;
  secondOpinion?: SecondOpinion | undefined;
}
