import { githubRepository } from '../../adapters/github/repository.js';
import { githubRunApi } from '../../adapters/github/run-api.js';
import { analyze, type Outcome } from '../../engine/analyze.js';
import type { Subject } from '../../model/run.js';
import { filesAt, savedLogs } from './analyze-files.js';
import { isCurrent, targetOf } from './context.js';
import { lookUpMsFor } from './deadline.js';
import { secondOpinionOf } from './second-opinion.js';
import { clientOf, type Setting } from './setting.js';

/** Analyses the log files if the inputs name any, and otherwise the run's own logs. */
export async function analyzeInputs(setting: Setting): Promise<Analyzed> {
  const { inputs, context, redactor, warn, signal } = setting;
  const target = targetOf(inputs, context);
  const api = githubRunApi(clientOf(setting), target);
  const ownRun = {
    pullRequest: context.current.pullRequest,
    builtSha: context.builtSha,
    defaultBranch: context.defaultBranch,
    currentJob: { runnerName: context.runnerName, failed: inputs['job-status'] === 'failure' },
  };
  const saved = inputs['log-file'].length > 0 ? await savedLogs(api, target, setting) : undefined;
  const reports = await filesAt(inputs['test-reports'], context.workspace);
  const outcome = await analyze(
    { ...(saved ?? { api, target, ...(isCurrent(target, context) && ownRun) }), reports },
    {
      ...{ redactor, warn, signal },
      secondOpinion: await secondOpinionOf(setting),
      openRepository: (owner, repo, ref) => githubRepository(clientOf(setting), { owner, repo, ref }),
    },
    {
      rules: inputs['rules-file'],
      lookUpMs: lookUpMsFor(inputs['timeout-seconds']),
      jobs: inputs.jobs,
      maxJobs: inputs['max-jobs'],
      history: inputs.history,
      artifacts: inputs.artifacts,
      trustForks: inputs['trust-forks'],
    },
  );
  const { report, run = context.current, complete, undecided } = outcome;
  const hasVerdict = report.analyses.length > 0 || (complete && !undecided);
  return { ...outcome, run, publishable: hasVerdict && saved?.isRunKnown !== false };
}

export interface Analyzed extends Outcome {
  run: Subject;
  /** Whether the report may take the place of what GitHub shows for the run. */
  publishable: boolean;
}
