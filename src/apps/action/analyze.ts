import { githubRepository } from '../../adapters/github/repository.js';
import { githubRunApi } from '../../adapters/github/run-api.js';
import { analyze, type Outcome } from '../../engine/analyze.js';
import type { Ports } from '../../engine/options.js';
import type { Subject } from '../../model/run.js';
import { toProblem } from '../../schema/problem.js';
import { filesAt, savedLogs } from './analyze-files.js';
import { isCurrent, targetOf } from './context.js';
import { lookUpMsFor } from './deadline.js';
import { secondOpinionFromInputs } from './second-opinion.js';
import { clientOf, type Setting } from './setting.js';

/** Analyses the log files if the inputs name any, and otherwise the run's own logs. */
export async function analyzeInputs(setting: Setting): Promise<Analyzed> {
  const { inputs, context, redactor, warn, signal } = setting;
  const target = targetOf(inputs, context);
  const api = githubRunApi(clientOf(setting), target);
  const ownRun = {
    pullRequest: context.current.pullRequest,
    builtSha: context.builtSha,
    currentJob: { runnerName: context.runnerName, failed: inputs['job-status'] === 'failure' },
  };
  const isHere = target.owner === context.current.owner && target.repo === context.current.repo;
  const defaultBranch = isHere ? context.defaultBranch : undefined;
  const reports = await filesAt(inputs['test-reports'], context.workspace);
  const ports: Ports = {
    redactor,
    warn,
    signal,
    secondOpinion: await secondOpinionFromInputs(setting),
    openRepository: (owner, repo, ref) => githubRepository(clientOf(setting), { owner, repo, ref }),
  };
  const policy = {
    rules: inputs['rules-file'],
    lookUpMs: lookUpMsFor(inputs['timeout-seconds']),
    jobs: inputs.jobs,
    maxJobs: inputs['max-jobs'],
    history: inputs.history,
    artifacts: inputs.artifacts,
    trustForks: inputs['trust-forks'],
  };
  const ofFiles = async () => {
    const saved = await savedLogs(api, target, setting);
    return toAnalyzed(await analyze({ ...saved, reports }, ports, policy), context.current, saved.isRunKnown);
  };
  if (inputs['log-file'].length > 0) return ofFiles();
  try {
    const source = { api, target, reports, defaultBranch, ...(isCurrent(target, context) && ownRun) };
    return toAnalyzed(await analyze(source, ports, policy), context.current, true);
  } catch (error) {
    // The reports at hand need nothing from GitHub, though they cannot show that the run passed.
    if (reports.length === 0) throw error;
    const analyzed = await ofFiles();
    if (analyzed.report.analyses.length === 0) throw error;
    warn(toProblem(error));
    return { ...analyzed, complete: false };
  }
}

function toAnalyzed(outcome: Outcome, current: Subject, isRunKnown: boolean): Analyzed {
  const { report, run = current, complete, undecided } = outcome;
  const hasVerdict = report.analyses.length > 0 || (complete && !undecided);
  return { ...outcome, run, publishable: hasVerdict && isRunKnown };
}

export interface Analyzed extends Outcome {
  run: Subject;
  /** Whether the report may take the place of what GitHub shows for the run. */
  publishable: boolean;
}
