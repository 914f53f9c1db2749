import type { Cause } from './cause.js';
import type { Change } from './change.js';
import type { Repository } from './repository.js';

/** What may be looked at besides the log. */
export interface Project {
  repository?: Repository | undefined;
  change?: Change | undefined;
}

/** Reviews the causes, most important first, and returns one for each. It never throws: a failure is a warning. */
export type SecondOpinion = (causes: readonly Cause[], project: Project) => Promise<Cause[]>;
