import { group } from '../enrich/group.js';
import { toProblem, type Problem } from '../schema/problem.js';
import { withRunReports } from '../sources/reports/of-run.js';
import type { RunApi } from '../sources/run/api.js';
import { findAttempt, type Attempt } from '../sources/run/jobs/find.js';
import {
  assertAnyRead,
  gapsIn,
  noJobSelected,
  noTimeFor,
  stillGoing,
  stillUnfinished,
} from '../sources/run/jobs/gaps.js';
import { isFailure } from '../sources/run/jobs/job.js';
import { readJobs, wasStopped } from '../sources/run/jobs/read.js';
import { isSuspect, selectJobs, selectsNothing, unfinishedJobs, type Selection } from '../sources/run/jobs/select.js';
import { lookUp } from '../sources/run/look-up.js';
import { pullRequestOf } from '../sources/run/pull-request.js';
import { diagnoseWorkflow, unexplainedRun } from '../sources/run/workflow/invalid.js';
import { explainRun } from './explain-run.js';
import type { Gathering, GitHubRun, Policy, Ports } from './options.js';
import { recallFlakes } from './recall.js';
import { loadProjectRules } from './rules.js';
import { rulesRef } from './trust.js';

const NO_VERDICT = ['cancelled', 'skipped', 'stale', 'action_required'];

/** The causes of one attempt of a run. */
export async function gatherRun(source: GitHubRun, ports: Ports, policy: Policy): Promise<Gathering> {
  const { api, target } = source;
  const { warn, progress } = ports;
  const given = { ...source, ...ports, ...policy };
  const optional = <T>(work: (limited: RunApi) => Promise<T>) =>
    lookUp(api, 'essential', given, work).catch((error: unknown) => {
      warn(toProblem(error));
      return undefined;
    });

  progress?.(`Reading run ${target.runId}`);
  const found = await findAttempt(api, target, given);
  const { chosen, unread } = selectJobs(found.jobs, given);
  const [pullRequest, projectRules] = await Promise.all([
    source.pullRequest ?? optional((limited) => pullRequestOf(limited, found.run)),
    chosen.length > 0
      ? optional((limited) => loadProjectRules(limited.repository(rulesRef(found.run)), ports, policy))
      : undefined,
  ]);
  const run = { ...found.run, pullRequest };
  const options = { ...given, projectRules };

  if (chosen.length === 0 && failedWithoutJob(found, given)) {
    const unfinished = unfinishedJobs(found.jobs, {});
    if (run.conclusion !== undefined && unfinished.length > 0) throw stillUnfinished(unfinished);
    api.budget.addCauses(1);
    // A run with jobs had a valid workflow, whatever this version of the parser makes of it.
    const cause =
      found.jobs.length > 0
        ? unexplainedRun(run.workflowPath, { hasJobs: true })
        : await diagnoseWorkflow(run.workflowPath, api.within({ use: 'fixes' }).repository(run.headSha), warn);
    return { causes: group([cause]), run, complete: true, undecided: false };
  }

  const readings = await withRunReports(api, run, await readJobs(api, chosen, options), options);
  assertAnyRead(readings);
  const explained = await explainRun(api, { ...found, run }, readings, options);
  const hasCause = explained.causes.length > 0;
  // Past the cap of a run that was only cancelled, there are just more cancelled jobs.
  const missed = hasCause ? unread : unread.filter(({ conclusion }) => conclusion !== 'cancelled');
  for (const gap of gapsIn(readings, missed)) warn(gap);
  const late = chosen.filter((job) => !readings.some((reading) => reading.job === job));
  if (late.length > 0) warn(noTimeFor(late));
  const doubt = hasCause ? undefined : whyNotPassed(found, given);
  if (doubt) warn(doubt);
  const undecided = doubt !== undefined || readings.some(wasStopped) || NO_VERDICT.includes(run.conclusion ?? '');
  const passedAgain = !hasCause && !undecided && run.attempt > 1;
  return {
    ...explained,
    retried: readings.flatMap(({ retried = [] }) => retried),
    run,
    annotations: new Map(readings.map(({ job, annotations }) => [job.id, annotations])),
    complete: missed.length + late.length === 0 && readings.every(({ unreadable, partial }) => !unreadable && !partial),
    undecided,
    flaked: passedAgain ? await recallFlakes(api, run, given) : undefined,
  };
}

/** An invalid workflow, for one, fails the run and leaves no job to read. */
function failedWithoutJob({ run, jobs }: Attempt, { jobId, currentJob }: Selection): boolean {
  return (isFailure(run.conclusion) || currentJob?.failed === true) && jobId === undefined && !jobs.some(isSuspect);
}

/** Why finding no failure proves nothing, where the user may think that it does. */
function whyNotPassed({ run, jobs }: Attempt, selection: Selection): Problem | undefined {
  if (selectsNothing(jobs, selection)) return noJobSelected(jobs);
  // The run that Faultline is a job of is always still going, so there only the other jobs count.
  const isEarly = run.conclusion === undefined && !selection.currentJob && selection.jobId === undefined;
  if (isEarly) return stillGoing(run);
  const unfinished = unfinishedJobs(jobs, selection);
  return unfinished.length > 0 ? stillUnfinished(unfinished).problem : undefined;
}
