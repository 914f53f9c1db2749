import type { RunRecord } from '../../model/run.js';

export interface RunFilter {
  /** A workflow's file name, such as `ci.yml`. */
  workflow?: string | undefined;
  branch?: string | undefined;
}

/** The runs that were created in a period, its ends included. They come in batches, the newest batch first. */
export type ListRuns = (period: { from: number; to: number }, filter: RunFilter) => AsyncIterable<RunRecord[]>;
