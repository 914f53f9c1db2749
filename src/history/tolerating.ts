import { toProblem, type Warn } from '../schema/problem.js';

/** Turns a failed look-up into nothing. Running out of requests, and an old log that is gone, are not worth a warning. */
export function tolerating(warn: Warn): <T>(answer: Promise<T>) => Promise<T | undefined> {
  let warned = false;
  return (answer) =>
    answer.catch((error: unknown) => {
      const failure = toProblem(error);
      if (warned || failure.code === 'truncated' || failure.code === 'logs_unavailable') return undefined;
      warned = true;
      warn({
        ...failure,
        message: `Part of the history was left out. ${failure.message}`,
        hint: `${failure.retryable ? 'Try again.' : failure.hint} \`history: false\` turns these look-ups off.`,
      });
      return undefined;
    });
}
