import type { Redactor } from '../../redact/redactor.js';
import type { Problem, Warn } from '../../schema/problem.js';

export interface Warnings {
  warn: Warn;
  /** Each distinct warning so far. They are redacted now, so that a secret learned since is hidden too. */
  list: () => Problem[];
}

export function collectWarnings(redactor: Redactor): Warnings {
  const byMessage = new Map<string, Problem>();
  return {
    warn: (warning) => void byMessage.set(warning.message, warning),
    list: () => [...byMessage.values()].map((warning) => redactor.problem(warning)),
  };
}
