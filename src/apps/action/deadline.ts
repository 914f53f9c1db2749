import { DEFAULT_LOOK_UP_MS } from '../../sources/run/look-up.js';
import { FaultlineError } from '../../schema/problem.js';

/** The end of the time is kept for publishing: this share of it, and no more than the maximum. */
const PUBLISHING_SHARE = 0.25;
const MAX_PUBLISHING_MS = 30_000;
const LOOK_UP_SHARE = 1 / 3;

export interface Deadlines {
  /** When the analysis should wrap up with what it has. */
  analysis: AbortSignal;
  /** When every request ends. */
  final: AbortSignal;
}

export function deadlinesFor(timeoutSeconds: number): Deadlines {
  const total = timeoutSeconds * 1000;
  return {
    analysis: AbortSignal.timeout(total - Math.min(total * PUBLISHING_SHARE, MAX_PUBLISHING_MS)),
    final: AbortSignal.timeout(total),
  };
}

export function lookUpMsFor(timeoutSeconds: number): number {
  return Math.min(timeoutSeconds * 1000 * LOOK_UP_SHARE, DEFAULT_LOOK_UP_MS);
}

/** The work's result, or an error at the deadline even if the work takes no notice of it. */
export function before<T>(deadline: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    deadline.addEventListener('abort', () => {
      const parts = { hint: 'Try again, or raise `timeout-seconds`.', retryable: true };
      reject(new FaultlineError('logs_unavailable', 'Time ran out before any log was analysed.', parts));
    });
    work.then(resolve, reject);
  });
}
