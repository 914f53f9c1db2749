import type { RunJob, RunRecord } from './run.js';

/** What other runs prove about a cause's failures. */
export type Proof =
  | { kind: 'flaky'; passed: Pick<RunJob, 'attempt' | 'url'> }
  /** The history file has it flaking in the same way, in this many runs. */
  | { kind: 'flaky'; before: { runs: number; url: string | undefined } }
  | { kind: 'pre_existing'; base: RunRecord }
  | {
      /** The base's job passed, failed for other reasons, or failed the same test in another way. */
      kind: 'base_passes' | 'base_fails_elsewhere' | 'base_fails_otherwise';
      base: RunRecord;
      /** The value that the test got there. */
      was?: string | undefined;
      /** The changed files that the failure points at. */
      touched?: readonly string[] | undefined;
    };

/** Whether nothing shows the failure to be flaky, or older than the change. */
export function isNew(proof: Proof | undefined): boolean {
  return proof?.kind !== 'flaky' && proof?.kind !== 'pre_existing';
}
