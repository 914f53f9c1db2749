import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_STALL_MS } from '../../adapters/github/client.js';
import { FaultlineError, problem, type Warn } from '../../schema/problem.js';
import { DEFAULT_LOOK_UP_MS } from '../../sources/run/look-up.js';

/** The end of the time is kept for publishing: this share of it, and no more than the maximum. */
const PUBLISHING_SHARE = 0.25;
const MAX_PUBLISHING_MS = 30_000;
const LOOK_UP_SHARE = 1 / 3;
const STALL_SHARE = 0.25;
/** The runner kills a step 2.5 seconds after its SIGTERM. */
const AFTER_SIGNAL_MS = 1000;
/** Work that leaves the process idle for this long is waiting for something. */
const IDLE = { ms: 500, utilization: 0.02 };

export interface Deadlines {
  /** When the analysis should wrap up with what it has. */
  analysis: AbortSignal;
  /** When every request ends. */
  final: AbortSignal;
}

/** Being told to stop brings both forward. */
export function deadlinesFor(timeoutSeconds: number, warn: Warn): Deadlines {
  const [analysis, final] = [new AbortController(), new AbortController()];
  const abortIn = (ms: number, deadline: AbortController) =>
    setTimeout(() => {
      deadline.abort();
    }, ms).unref();

  const total = timeoutSeconds * 1000;
  abortIn(total - Math.min(total * PUBLISHING_SHARE, MAX_PUBLISHING_MS), analysis);
  abortIn(total, final);
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => {
      const hint = "The run was cancelled, or this job's `timeout-minutes` is less than `timeout-seconds`.";
      warn(problem('truncated', `${name} cut Faultline's time short.`, { hint, retryable: true }));
      analysis.abort();
      abortIn(AFTER_SIGNAL_MS, final);
    });
  }
  return { analysis: analysis.signal, final: final.signal };
}

export function lookUpMsFor(timeoutSeconds: number): number {
  return Math.min(timeoutSeconds * 1000 * LOOK_UP_SHARE, DEFAULT_LOOK_UP_MS);
}

export function stallMsFor(timeoutSeconds: number): number {
  return Math.min(timeoutSeconds * 1000 * STALL_SHARE, DEFAULT_STALL_MS);
}

/** The work's result. Past the deadline, work that is still computing may finish, and work that waits is an error. */
export function before<T>(deadline: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = async () => {
      await untilIdle();
      const parts = { hint: 'Try again, or raise `timeout-seconds`.', retryable: true };
      reject(new FaultlineError('logs_unavailable', 'Time ran out before any log was analysed.', parts));
    };
    if (deadline.aborted) void giveUp();
    else deadline.addEventListener('abort', () => void giveUp());
    work.then(resolve, reject);
  });
}

async function untilIdle(): Promise<void> {
  for (let isBusy = true; isBusy;) {
    const start = performance.eventLoopUtilization();
    await sleep(IDLE.ms);
    isBusy = performance.eventLoopUtilization(start).utilization > IDLE.utilization;
  }
}
