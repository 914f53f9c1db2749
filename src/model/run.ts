/** Which run to analyse. Without an attempt, its latest. */
export interface RunTarget {
  owner: string;
  repo: string;
  runId: number;
  attempt?: number | undefined;
}

export interface PullRequest {
  number: number;
  headSha: string;
  baseBranch: string | undefined;
  /** The run tests it in a merge queue, and `headSha` is the queue's commit. */
  queued: boolean;
}

/** One attempt of a workflow run. */
export interface Run extends RunTarget {
  attempt: number;
  url: string;
  event: string;
  workflowId: number;
  /** Its path, where the run does not tell it. Only the path identifies a workflow. */
  workflowName: string;
  /** The workflow's name, or else the `run-name`, which differs from run to run. */
  runName?: string | undefined;
  /** Without any `@ref`. */
  workflowPath: string;
  /** A pull request's head, never its merge commit. */
  headSha: string;
  headBranch: string;
  /** The code under test came from another repository. */
  fromFork: boolean;
  pullRequest?: PullRequest | undefined;
}

/** As much of a run as its own event tells. */
export type Subject = Omit<Run, 'workflowId' | 'headBranch'> & Partial<Pick<Run, 'workflowId'>>;

/** The web address of a run's repository. */
export function repositoryUrl({ url }: Pick<Run, 'url'>): string {
  return url.replace(/\/actions\/runs\/[\w/]{1,60}$/, '');
}

/** A run as GitHub's API describes it. */
export interface RunRecord extends Run {
  /** Absent while it runs. */
  conclusion?: string | undefined;
  /** Milliseconds since the epoch, as are all times here. */
  createdAt: number;
  /** Of a finished run, about when it ended. */
  updatedAt?: number | undefined;
  /** `owner/repo` of the code under test. Empty when that fork has been deleted. */
  headRepository: string;
  latestAttempt: number;
}

export interface JobStep {
  number: number;
  name: string;
  conclusion?: string | undefined;
  startedAt?: number | undefined;
  completedAt?: number | undefined;
}

/** A job as GitHub's API describes it. */
export interface RunJob {
  id: number;
  name: string;
  attempt: number;
  url: string;
  /** Absent until it has finished. */
  conclusion?: string | undefined;
  startedAt?: number | undefined;
  completedAt?: number | undefined;
  steps: JobStep[];
  /** Its `runs-on`. */
  labels: string[];
  /** Empty when no runner took it. */
  runnerName: string;
  /** A partial re-run lists it, but it ran in an earlier attempt. */
  carriedOver: boolean;
}

/** An annotation that the failed job made itself. It keeps the file and line that the log drops. */
export interface JobAnnotation {
  path: string;
  line: number;
  level: 'notice' | 'warning' | 'failure';
  message: string;
}

/** The job that Faultline itself is a step of, as far as the runner tells. */
export interface CurrentJob {
  runnerName?: string | undefined;
  /** An earlier step has failed, which the API may not show yet. */
  failed?: boolean | undefined;
}

/** What a run uploaded: a zip, or one bare file. GitHub does not say which job or attempt did. */
export interface Artifact {
  id: number;
  name: string;
  bytes: number;
  expired: boolean;
  createdAt: number;
  runId?: number | undefined;
  headBranch?: string | undefined;
  /** Its run built another repository's code, or is not known. */
  fromFork: boolean;
}

export interface Issue {
  number: number;
  title: string;
  body: string;
  url: string;
}
