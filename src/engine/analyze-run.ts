import type { Reader } from '../readers/reader.js';
import type { Repository } from '../model/repository.js';
import type { RunApi } from '../sources/run/api.js';
import { wasStopped } from '../enrich/run-causes.js';
import { findAttempt, type Attempt } from '../sources/run/jobs/find.js';
import { assertAnyRead, gapsIn, noJobSelected, stillGoing } from '../sources/run/jobs/gaps.js';
import { isFailure } from '../sources/run/jobs/job.js';
import { readJobs } from '../sources/run/jobs/read.js';
import { isSuspect, selectJobs, selectsNothing, type Selection } from '../sources/run/jobs/select.js';
import { lookUp } from '../sources/run/look-up.js';
import { pullRequestOf } from '../sources/run/pull-request.js';
import type { PullRequest, Run, RunRecord, RunTarget } from '../model/run.js';
import { diagnoseWorkflow, unexplainedRun } from '../sources/run/workflow/invalid.js';
import { group } from '../enrich/group.js';
import { toProblem, withoutRepeats, type Problem } from '../schema/problem.js';
import type { Report } from '../schema/report.js';
import { conclude } from './conclude.js';
import { explainRun, type ExplainOptions } from './explain-run.js';

export interface RunOptions extends ExplainOptions, Selection {
  /** The run's pull request, when the event already names it. */
  pullRequest?: PullRequest | undefined;
  /** Whether a fork's run gets a second opinion. */
  trustForks?: boolean | undefined;
  /** Reads the project's rules from a commit that the author of a pull request cannot change. */
  loadRules?: ((trusted: Repository) => Promise<Reader | undefined>) | undefined;
}

export interface RunResult {
  report: Report;
  run: Run;
  /** Whether every failed job was read to its end. */
  complete: boolean;
  /** The run was cancelled or skipped, or is still going. An empty report then does not mean that it passed. */
  undecided: boolean;
}

const NO_VERDICT = ['cancelled', 'skipped', 'stale', 'action_required'];

/** Analyses one attempt of a run, and writes nothing. Throws a FaultlineError only when it can deliver nothing. */
export async function analyzeRun(api: RunApi, target: RunTarget, given: RunOptions): Promise<RunResult> {
  const { redactor, progress, loadRules } = given;
  const warn = withoutRepeats(given.warn);
  const optional = <T>(work: (limited: RunApi) => Promise<T>) =>
    lookUp(api, 'essential', given, work).catch((error: unknown) => {
      warn(toProblem(error));
      return undefined;
    });

  progress?.(`Reading run ${target.runId}`);
  const found = await findAttempt(api, target, given.jobId);
  const { chosen, unread } = selectJobs(found.jobs, given);
  const [pullRequest, rules] = await Promise.all([
    given.pullRequest ?? optional((limited) => pullRequestOf(limited, found.run)),
    loadRules && chosen.length > 0
      ? optional((limited) => loadRules(limited.repository(trustedRef(found.run))))
      : undefined,
  ]);
  const run = { ...found.run, pullRequest };
  const options = {
    ...given,
    warn,
    projectRules: rules ?? given.projectRules,
    secondOpinion: run.fromFork && !given.trustForks ? undefined : given.secondOpinion,
  };

  if (chosen.length === 0 && failedWithoutJob(found, given)) {
    api.budget.addCauses(1);
    // A run with jobs had a valid workflow, whatever this version of the parser makes of it.
    const diagnosis =
      found.jobs.length > 0
        ? unexplainedRun(run.workflowPath, { hasJobs: true })
        : await diagnoseWorkflow(run.workflowPath, api.within({ use: 'fixes' }).repository(run.headSha), warn);
    return { report: conclude(group([diagnosis]), redactor), run, complete: true, undecided: false };
  }

  const readings = await readJobs(api, chosen, options);
  assertAnyRead(readings);
  const diagnoses = await explainRun(api, { ...found, run }, readings, options);
  // Past the cap of a run that was only cancelled, there are just more cancelled jobs.
  const missed = diagnoses.length > 0 ? unread : unread.filter(({ conclusion }) => conclusion !== 'cancelled');
  for (const gap of gapsIn(readings, missed)) warn(gap);
  const doubt = diagnoses.length === 0 ? whyNotPassed(found, given) : undefined;
  if (doubt) warn(doubt);
  return {
    report: conclude(diagnoses, redactor),
    run,
    complete: missed.length === 0 && readings.every(({ unreadable, partial }) => !unreadable && !partial),
    undecided: doubt !== undefined || readings.some(wasStopped) || NO_VERDICT.includes(run.conclusion ?? ''),
  };
}

/** Nothing, which is the default branch, for any run of proposed code. */
function trustedRef({ fromFork, pullRequest, event, headSha }: RunRecord): string | undefined {
  return fromFork || pullRequest || event.startsWith('pull_request') || event === 'merge_group' ? undefined : headSha;
}

/** An invalid workflow, for one, fails the run and leaves no job to read. */
function failedWithoutJob({ run, jobs }: Attempt, { jobId, currentJob }: Selection): boolean {
  return (isFailure(run.conclusion) || currentJob?.failed === true) && jobId === undefined && !jobs.some(isSuspect);
}

/** Why finding no failure proves nothing, where the user may think that it does. */
function whyNotPassed({ run, jobs }: Attempt, selection: Selection): Problem | undefined {
  if (selectsNothing(jobs, selection)) return noJobSelected(jobs);
  // The run that Faultline is a job of is always still going.
  const isEarly = run.conclusion === undefined && !selection.currentJob && selection.jobId === undefined;
  return isEarly ? stillGoing(run) : undefined;
}
