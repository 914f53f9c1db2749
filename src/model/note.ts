import type { Job } from '../schema/analysis.js';
import type { LegDifference } from './legs.js';

/** Something that a job ran on or with, in another version than when it last passed. */
export interface Move {
  kind: 'package' | 'runtime' | 'action' | 'image';
  name: string;
  from: string;
  to: string;
}

/** What helped cause a failure, or narrows it down. */
export type Note =
  | { kind: 'fail_fast' | 'gates'; jobs: readonly Job[] }
  | { kind: 'legs'; difference: LegDifference }
  | { kind: 'moves'; involved: readonly Move[]; others: readonly Move[]; sameCode: boolean }
  | { kind: 'annotations_only'; stillRunning: boolean }
  /** The log lacks what this test report would tell, and the job did not upload it. */
  | { kind: 'unread_report'; path: string }
  /** A model's reading, where it may not overturn the rules'. */
  | { kind: 'dissent'; cause: string };
