import type { RunRecord } from './run.js';

export interface Commit {
  sha: string;
  title: string;
  /** The account, or else the name in the commit. */
  author: string;
  url: string;
  /** The branch's own line of history is the first. */
  parents: readonly string[];
}

/** The commits that one commit is ahead of another by. */
export interface CommitRange {
  /** Oldest first. Of a long range, only a part. */
  commits: readonly Commit[];
  total: number;
}

/** What a branch's runs tell of when a cause began. */
export interface RedSpell {
  /** The latest run in which the cause's job passed. */
  green: RunRecord;
  /** The earliest commit that is known to fail in this way. */
  firstRedSha: string;
}

/** What the branch's commits add to that. */
export interface Breakage {
  commitsSinceGreen: number;
  /** The commit that broke the branch, where one can be told. */
  commit?: (Commit & { pullRequest?: number | undefined }) | undefined;
  /** Otherwise, how many commits up to the first red one may have. */
  candidates?: number | undefined;
}
