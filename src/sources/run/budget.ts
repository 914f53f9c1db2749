// A repository's workflows share 1,000 requests an hour, so a run may use only so many.
import { FaultlineError } from '../../schema/problem.js';

const FOR_THE_RUN = 20;
const FOR_EACH_CAUSE = 10;
/** Out of the run's share. The comment and the suggestions each need their own. */
const KEPT_FOR_PUBLISHING = { check: 4, eachOther: 3 };
/** History cannot touch these: the workflow, the default branch, and some files for each cause's fix and suspects. */
const KEPT_FOR_FIXES = { run: 2, eachCause: 5 };
/** Below this, the repository's other workflows need the hour's requests more than history does. */
const MIN_REMAINING = 200;

/**
 * What a request is for, which decides when it is refused.
 * - `job`: a failed job's log or annotations. Each job brings these two with it.
 * - `essential`: never refused.
 */
export type Use = 'job' | 'essential' | 'publishing' | 'fixes' | 'history';

/** The requests of one analysis, retries included: 20, plus 2 for each failed job, plus 10 for each cause. */
export class Budget {
  /** What GitHub last said was left of the hour's allowance. */
  remaining = Infinity;
  private forPublishing: number;
  private forFixes = 0;
  private left: number;

  constructor({ comment = false, suggestions = false } = {}) {
    const others = Number(comment) + Number(suggestions);
    this.forPublishing = KEPT_FOR_PUBLISHING.check + KEPT_FOR_PUBLISHING.eachOther * others;
    this.left = FOR_THE_RUN - this.forPublishing;
  }

  get allowsHistory(): boolean {
    return this.remaining >= MIN_REMAINING;
  }

  /** Whether a request can be made without taking one that is kept for the fixes. */
  get hasSpare(): boolean {
    return this.left > this.forFixes;
  }

  addCauses(count: number): void {
    this.left += FOR_EACH_CAUSE * count;
    this.forFixes = KEPT_FOR_FIXES.run + KEPT_FOR_FIXES.eachCause * count;
  }

  /** Pays for a request, and throws when it cannot. */
  pay(use: Use): void {
    if (use === 'essential') this.left--;
    else if (use !== 'job' && !this.take(use)) {
      throw new FaultlineError('truncated', "Faultline left out a request, to stay under this run's cap on them.", {
        hint: 'A fix may lack its exact line, or a report one of its places. `history: false` leaves more requests.',
      });
    }
  }

  /** Pays for a request if the cap has room. A retry always asks here, whatever its use. */
  take(use: Use): boolean {
    if (use === 'publishing' && this.forPublishing > 0) this.forPublishing--;
    else if (this.left > (use === 'history' ? this.forFixes : 0)) this.left--;
    else return false;
    return true;
  }
}

/** For trends, which have no cap but the hour's allowance, less what is left to the repository's other workflows. */
export class HourlyBudget extends Budget {
  /** It counts the requests that are still on their way, which GitHub's last figure does not. */
  private spare = Infinity;

  override pay(): void {
    if (this.take()) return;
    const message = `Faultline left the hour's last ${MIN_REMAINING} requests to the repository's other workflows.`;
    throw new FaultlineError('rate_limited', message, { hint: 'Try again in an hour.', retryable: true });
  }

  override take(): boolean {
    this.spare = Math.min(this.spare, this.remaining - MIN_REMAINING) - 1;
    return this.spare >= 0;
  }
}
