import { toProblem } from '../../../schema/problem.js';

/**
 * Creates something without ever creating it twice. A request whose answer was lost may still have taken effect, so
 * it is repeated only after `find` has shown that it did not.
 */
export async function createOnce<T>(create: () => Promise<T>, find: () => Promise<T | undefined>): Promise<T> {
  try {
    return await create();
  } catch (error) {
    const { code, retryable } = toProblem(error);
    if (code !== 'github_unavailable' || !retryable) throw error;
    return (await find()) ?? (await create());
  }
}

/** For a write that has the same effect however often it is sent. */
export const REPEATABLE = { request: { retries: 2 } };
