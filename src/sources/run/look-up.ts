import type { RunApi } from './api.js';
import type { Use } from './budget.js';

export const DEFAULT_LOOK_UP_MS = 20_000;

export interface LookUpOptions {
  signal?: AbortSignal | undefined;
  /** How long the analysis waits for something that it can do without. */
  lookUpMs?: number | undefined;
}

/** Asks for something optional, so that a slow answer does not use up the time for the rest. */
export async function lookUp<T>(
  api: RunApi,
  use: Use,
  { signal: deadline, lookUpMs = DEFAULT_LOOK_UP_MS }: LookUpOptions,
  work: (limited: RunApi, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const limit = new AbortController();
  const timer = setTimeout(() => {
    limit.abort();
  }, lookUpMs);
  const signal = AbortSignal.any(deadline ? [deadline, limit.signal] : [limit.signal]);
  try {
    return await work(api.within({ signal, use }), signal);
  } finally {
    clearTimeout(timer);
  }
}
