// What every way in hands to the engine.
import type { Cause } from '../model/cause.js';
import type { Change } from '../model/change.js';
import type { Baseline, LogSource } from '../model/log.js';
import type { Project, SecondOpinion } from '../model/project.js';
import type { Repository } from '../model/repository.js';
import type { JobAnnotation, PullRequest, RunTarget, Subject } from '../model/run.js';
import type { Reader } from '../readers/reader.js';
import type { Redactor } from '../redact/redactor.js';
import type { CauseRecord, HistoryRecord } from '../schema/history.js';
import type { Warn } from '../schema/problem.js';
import type { RetriedTest } from '../sources/reports/merge.js';
import type { RunApi } from '../sources/run/api.js';
import type { Selection } from '../sources/run/jobs/select.js';

/** Logs that are taken for the jobs of one run. */
export interface SavedLogs extends Project {
  /** Any that turns out to be a test report is read as one. */
  logs: readonly LogSource[];
  reports?: readonly LogSource[] | undefined;
  /** The folder of `repository`, which a log of a run on this machine has in its paths. */
  workspace?: string | undefined;
  /** A passing log of the same job. */
  baseline?: Baseline | undefined;
  /** The run that wrote them. Without one they are the user's own, and so trusted. */
  run?: Subject | undefined;
  api?: RunApi | undefined;
}

/** One attempt of a run on GitHub. What the event already names saves a request. */
export interface GitHubRun extends Pick<Selection, 'jobId' | 'currentJob'> {
  api: RunApi;
  target: RunTarget;
  pullRequest?: PullRequest | undefined;
  /** The commit that was built, when that is a pull request's merge commit. */
  builtSha?: string | undefined;
  /** Test reports at hand, beside those in its artifacts. */
  reports?: readonly LogSource[] | undefined;
  defaultBranch?: string | undefined;
}

export type Source = SavedLogs | GitHubRun;

/** The engine's ways to the outside. */
export interface Ports {
  redactor: Redactor;
  warn: Warn;
  /** Aborts at the deadline, when the engine delivers what it has. */
  signal?: AbortSignal | undefined;
  progress?: ((text: string) => void) | undefined;
  secondOpinion?: SecondOpinion | undefined;
  /** Reads the rules files that the policy names, when they are not the repository's. */
  rulesFiles?: Pick<Repository, 'read'> | undefined;
  /** Opens another repository, for its shared rules. */
  openRepository?: ((owner: string, repo: string, ref: string) => Repository) | undefined;
  /** Stands in for the project's rules, where it has none. */
  projectRules?: Reader | undefined;
}

/** The user's choices. */
export interface Policy extends Pick<Selection, 'jobs' | 'maxJobs'> {
  /** Paths, or `owner/repo/path@ref`. By default, the project's own file. */
  rules?: readonly string[] | undefined;
  /** Whether to consult other runs and issues. By default it does. */
  history?: boolean | undefined;
  /** Globs for the artifacts that hold test reports, `auto` (the default) or `none`. */
  artifacts?: readonly string[] | undefined;
  trustForks?: boolean | undefined;
  /** How long to wait for something that the analysis can do without. */
  lookUpMs?: number | undefined;
}

/** What a source gives the stages that are the same for all. */
export interface Gathering extends Pick<Project, 'repository'> {
  causes: readonly Cause[];
  /** Gets the change under test. It is called at most once, and only if the change may be to blame. */
  fetchChange?: (() => Promise<Change>) | undefined;
  /** Finds the commits that broke a branch, once the causes have their suspects. */
  traceBreakages?: ((causes: readonly Cause[]) => Promise<Cause[]>) | undefined;
  run?: Subject | undefined;
  /** The commit that was built, when it is not `repository`. Logged line numbers are its own. */
  built?: Repository | undefined;
  /** The annotations that a job made itself. */
  annotations?: ReadonlyMap<number | null | undefined, readonly JobAnnotation[]> | undefined;
  /** Fetches the repository's records in the history file. */
  recall?: (() => Promise<HistoryRecord[]>) | undefined;
  /** After a re-run that passed, the earlier attempts' causes that it proves flaky. They are redacted. */
  flaked?: readonly CauseRecord[] | undefined;
  /** The tests that a report shows to have failed, and then passed. */
  retried?: readonly RetriedTest[] | undefined;
  /** Whether every failed job was read to its end. */
  complete: boolean;
  /** The run was cancelled or skipped, or is still going. Finding no cause then does not mean that it passed. */
  undecided: boolean;
}
