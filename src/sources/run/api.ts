import type { CommitRange } from '../../model/breakage.js';
import type { Change } from '../../model/change.js';
import type { Bytes, LogSource } from '../../model/log.js';
import type { Repository } from '../../model/repository.js';
import type { Artifact, Issue, JobAnnotation, PullRequest, RunJob, RunRecord } from '../../model/run.js';
import type { Budget, Use } from './budget.js';

export interface Limits {
  /** Ends requests in place of the deadline. */
  signal?: AbortSignal;
  use?: Use;
}

/** Lists come newest first, expired artifacts included. */
export interface ArtifactApi {
  /** Those of every attempt. */
  artifactsOf(runId: number): Promise<Artifact[]>;
  /** The repository's latest of this exact name, from any run. */
  artifactsNamed(name: string): Promise<Artifact[]>;
  /** Downloads at most `maxBytes`. Read each file before asking for the next, and cap what it unpacks to. */
  filesOf(artifact: Artifact, maxBytes: number): AsyncIterable<LogSource>;
}

export interface CommitApi {
  /** Nothing when `head` does not descend from `base`, as after a force-push. */
  commitsBetween(base: string, head: string): Promise<CommitRange | undefined>;
  /** The SHAs of the latest commits that changed a file, as of `head`. */
  commitsTouching(path: string, head: string): Promise<string[]>;
  changeIn(sha: string): Promise<Change>;
  /** The number of the pull request that brought a commit to the branch, or else of one that holds it. */
  pullRequestWith(sha: string, branch: string): Promise<number | undefined>;
}

/** Everything that Faultline reads about one repository. Each method fails with a FaultlineError that says why. */
export interface RunApi extends CommitApi, ArtifactApi {
  readonly budget: Budget;
  /** The same repository, under these limits. */
  within(limits: Limits): RunApi;

  /** Without an attempt, the latest. */
  run(runId: number, attempt?: number): Promise<RunRecord>;
  jobs(runId: number, attempt: number | 'all'): Promise<RunJob[]>;
  workflowName(workflowId: number): Promise<string>;
  /** Each call starts a new download, since a log's storage URL soon expires. */
  log(job: Pick<RunJob, 'id'>): Promise<Bytes>;
  annotations(job: RunJob): Promise<JobAnnotation[]>;
  /** A workflow's latest finished runs on a branch of any repository, newest first. */
  finishedRuns(workflowId: number, branch: string): Promise<RunRecord[]>;

  defaultBranch(): Promise<string>;
  /** The files at a commit, or else on the default branch. */
  repository(ref?: string): Repository;
  /** The open pull request of a run's branch, which a fork's run does not name. */
  findPullRequest(run: RunRecord): Promise<PullRequest | undefined>;
  /** As many of its files as the budget has requests for. GitHub lists 3,000 at most. */
  changesOf(pullRequest: PullRequest): Promise<Change>;
  changesBetween(base: string, head: string): Promise<Change>;
  /** Open issues that may hold one of the phrases. The search is loose, so check them. */
  searchIssues(phrases: readonly string[]): Promise<Issue[]>;
}
