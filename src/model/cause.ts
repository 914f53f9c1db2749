import type { JobLog, Step } from './log.js';
import type { Analysis } from '../schema/analysis.js';
import type { Candidate } from './candidate.js';

/** The instances of one cause, in the order to report them. */
export type Cause = readonly [Candidate, ...Candidate[]];

/** One cause on its way through the pipeline: the analysis so far, and what later stages need to improve it. */
export interface Diagnosis {
  analysis: Analysis;
  /** Absent for a cause that GitHub reported outside any log. */
  source?: DiagnosisSource | undefined;
}

export interface DiagnosisSource {
  log: JobLog;
  step: Step;
  /** Every instance of the cause, such as each failed test. The analysis describes the first. */
  instances: Cause;
  /** The step's other candidates, best first: all of them, or those that score above a floor. */
  rivals: (floor?: number) => Candidate[];
}
