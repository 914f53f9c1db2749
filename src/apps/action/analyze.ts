import { githubRunApi } from '../../adapters/github/run-api.js';
import { analyzeRun } from '../../engine/analyze-run.js';
import { analyzeFiles } from './analyze-files.js';
import { isCurrent, targetOf } from './context.js';
import { lookUpMsFor } from './deadline.js';
import { rulesOf } from './rules.js';
import { secondOpinionOf } from './second-opinion.js';
import { clientOf, type Analyzed, type Setting } from './setting.js';

/** Analyses the log files if the inputs name any, and otherwise the run's own logs. */
export async function analyze(setting: Setting): Promise<Analyzed> {
  const { inputs, context, redactor, warn, signal } = setting;
  const target = targetOf(inputs, context);
  const api = githubRunApi(clientOf(setting), target);
  if (inputs['log-file'].length > 0) return analyzeFiles(api, target, setting);

  const ownRun = {
    pullRequest: context.current.pullRequest,
    builtSha: context.builtSha,
    defaultBranch: context.defaultBranch,
    currentJob: { runnerName: context.runnerName, failed: inputs['job-status'] === 'failure' },
  };
  const { report, run, complete, undecided } = await analyzeRun(api, target, {
    ...(isCurrent(target, context) && ownRun),
    redactor,
    warn,
    signal,
    lookUpMs: lookUpMsFor(inputs['timeout-seconds']),
    jobs: inputs.jobs,
    maxJobs: inputs['max-jobs'],
    history: inputs.history,
    trustForks: inputs['trust-forks'],
    secondOpinion: await secondOpinionOf(setting),
    loadRules: (trusted) => rulesOf(setting, trusted),
  });
  return { report, run, everyJobRead: complete, publishable: report.analyses.length > 0 || (complete && !undecided) };
}
