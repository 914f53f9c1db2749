// Other runs of the same workflow. Each thing is fetched when first needed, and once.
import { groupBy } from '../base/lists.js';
import { once } from '../base/once.js';
import type { Candidate } from '../model/candidate.js';
import { failureId } from '../model/identity.js';
import type { Baseline } from '../model/log.js';
import type { RunJob, RunRecord } from '../model/run.js';
import { diagnose } from '../rank/diagnose.js';
import type { RankOptions } from '../rank/rank.js';
import type { Redactor } from '../redact/redactor.js';
import { FaultlineError, type Problem } from '../schema/problem.js';
import { readBaseline } from '../sources/log/baseline.js';
import { openArtifacts } from '../sources/reports/artifacts.js';
import { withReports } from '../sources/reports/merge.js';
import { isUntold } from '../sources/reports/unread.js';
import type { RunApi } from '../sources/run/api.js';
import { downloadLog, logName } from '../sources/run/jobs/download.js';
import type { Attempt } from '../sources/run/jobs/find.js';
import { isFailure } from '../sources/run/jobs/job.js';

export interface PastJob {
  run: RunRecord;
  job: RunJob;
}

export interface Past {
  /** The job of this name, where it ran and passed in another attempt of this run. */
  passedInOtherAttempt: (name: string) => Promise<PastJob | undefined>;
  /** The base branch's latest run that passed or failed. */
  baseRun: () => Promise<RunRecord | undefined>;
  /** The finished runs of this run's own branch that began before it, newest first. */
  earlierRuns: () => Promise<RunRecord[]>;
  jobIn: (run: RunRecord, name: string) => Promise<PastJob | undefined>;
  onBase: (name: string) => Promise<PastJob | undefined>;
  /** Where the job of this name last passed: in this run, on its branch or on the base. */
  lastGreen: (name: string) => Promise<PastJob | undefined>;
  baselineOf: (job: RunJob) => Promise<Baseline>;
  /** The failed tests and errors in the log and reports of a job of the base's run, by their ids. */
  failuresIn: (job: RunJob) => Promise<ReadonlyMap<string, readonly Candidate[]>>;
}

export interface PastOptions {
  redactor: Redactor;
  signal: AbortSignal;
  projectRules?: RankOptions['projectRules'];
  artifacts?: readonly string[] | undefined;
  defaultBranch: (api: RunApi) => Promise<string>;
}

export function openPast(api: RunApi, { run, everyAttempt }: Attempt, options: PastOptions): Past {
  // Part of a log proves nothing: what it lacks may be just what differs.
  const warn = ({ message, hint }: Problem) => {
    throw new FaultlineError('logs_unavailable', message, { hint });
  };
  const streaming = { redactor: options.redactor, signal: options.signal, warn };

  const attempts = once(async () => everyAttempt ?? (run.latestAttempt > 1 ? api.jobs(run.runId, 'all') : []));
  const runsOn = once((branch: string) => api.finishedRuns(run.workflowId, branch));
  const jobsOf = once((past: RunRecord) => api.jobs(past.runId, past.attempt));
  const baseBranch = once(async () => run.pullRequest?.baseBranch ?? options.defaultBranch(api));
  const isEarlier = (past: RunRecord) => past.runId !== run.runId && past.createdAt <= run.createdAt;

  async function jobIn(past: RunRecord | undefined, name: string): Promise<PastJob | undefined> {
    const job = past && onlyOneNamed(await jobsOf(past), name);
    return past && job && { run: past, job };
  }

  async function baseRuns(): Promise<RunRecord[]> {
    // A fork, or a pull request from the base branch, can bear the same branch name.
    const runs = await runsOn(await baseBranch());
    return runs.filter(({ fromFork, event }) => !fromFork && !event.startsWith('pull_request'));
  }

  async function baseRun(): Promise<RunRecord | undefined> {
    const decided = (await baseRuns()).filter(({ conclusion }) => conclusion === 'success' || isFailure(conclusion));
    // A later run may already hold the change under test, so it counts only for another branch that has no earlier one.
    const isOnBase = !run.fromFork && run.headBranch === (await baseBranch());
    return decided.find(isEarlier) ?? (isOnBase ? undefined : decided.at(-1));
  }

  async function passedInOtherAttempt(name: string): Promise<PastJob | undefined> {
    const all = await attempts();
    const job = all.findLast(
      (other) =>
        other.name === name &&
        other.conclusion === 'success' &&
        !other.carriedOver &&
        onlyOneNamed(
          all.filter(({ attempt }) => attempt === other.attempt),
          name,
        ) === other,
    );
    return job && { run, job };
  }

  async function lastGreen(name: string): Promise<PastJob | undefined> {
    const sameRun = await passedInOtherAttempt(name);
    if (sameRun) return sameRun;
    const onBase = await jobIn(await baseRun(), name);
    const own = (await runsOn(run.headBranch)).filter(({ headRepository }) => headRepository === run.headRepository);
    const green = [...own, ...(await baseRuns())].filter((past) => past.conclusion === 'success' && isEarlier(past));
    if (onBase?.job.conclusion === 'success') green.push(onBase.run);
    const found = await jobIn(green.sort((a, b) => b.createdAt - a.createdAt)[0], name);
    return [found, onBase].find((past) => past?.job.conclusion === 'success');
  }

  return {
    passedInOtherAttempt,
    baseRun,
    lastGreen,
    earlierRuns: async () => (await runsOn(run.headBranch)).filter(isEarlier),
    jobIn,
    onBase: async (name) => jobIn(await baseRun(), name),
    baselineOf: once(async (job: RunJob) => readBaseline(await api.log(job), { ...streaming, name: logName(job) })),
    failuresIn: once(async (job: RunJob) => {
      const log = await downloadLog(api, job, streaming);
      const [causes, base] = [log ? diagnose(log, options) : [], await baseRun()];
      const artifacts = base && openArtifacts(api, base.runId, { ...options, ...streaming });
      const reports = (await artifacts?.reportsOf(job, log)) ?? [];
      const told = withReports(causes, reports, options).causes;
      // An earlier run may have failed the very same test, in a report that is not to be had.
      if (told.some(isUntold))
        throw new FaultlineError('logs_unavailable', 'The report is missing.', { hint: 'Upload it.' });
      const failures = told.flatMap((cause) => cause.failures);
      return new Map(groupBy(failures, failureId).map((same) => [failureId(same[0]), same]));
    }),
  };
}

/** Long names are cut, so two jobs can share one. Then neither can be told from the other. */
function onlyOneNamed(jobs: readonly RunJob[], name: string): RunJob | undefined {
  const [job, twin] = jobs.filter((candidate) => candidate.name === name);
  return twin ? undefined : job;
}
