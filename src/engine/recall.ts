// What earlier runs and attempts add to the analysis of one run. It can do without all of it.
import type { RunRecord, Subject } from '../model/run.js';
import type { CauseRecord, HistoryRecord } from '../schema/history.js';
import { toProblem } from '../schema/problem.js';
import type { RunApi } from '../sources/run/api.js';
import { lookUp } from '../sources/run/look-up.js';
import type { Policy, Ports } from './options.js';

/** The repository's records in the uploaded history file. */
export function recallRecords(
  api: RunApi,
  run: Subject,
  defaultBranch: (api: RunApi) => Promise<string>,
  options: Ports & Policy,
): Promise<HistoryRecord[]> {
  return optionally(api, options, 'The history file', async (limited) => {
    const { uploadedHistory } = await import('../history/artifact.js');
    return uploadedHistory(limited, run, () => defaultBranch(limited), options.warn);
  });
}

/** The causes of a run's earlier attempts that this one, which passed, proves flaky. They are redacted. */
export function recallFlakes(api: RunApi, run: RunRecord, options: Ports & Policy): Promise<CauseRecord[]> {
  return optionally(api, options, 'What flaked', async (limited, signal) => {
    const { recordRun } = await import('./record-run.js');
    const recorder = { ...options, api: limited, signal, repository: limited.repository(run.headSha) };
    const records = await recordRun({ run: { ...run, conclusion: 'success' }, known: [] }, recorder);
    return records.flatMap(({ causes = [] }) => causes.filter(({ flaky }) => flaky));
  });
}

async function optionally<T>(
  api: RunApi,
  options: Ports & Policy,
  what: string,
  work: (limited: RunApi, signal: AbortSignal) => Promise<T[]>,
): Promise<T[]> {
  if (options.history === false || !api.budget.allowsHistory) return [];
  return lookUp(api, 'history', options, work).catch((error: unknown) => {
    const failure = toProblem(error);
    // Running out of requests is not worth a warning, nor is an artifact that has just expired.
    if (failure.code !== 'truncated' && failure.code !== 'logs_unavailable') {
      options.warn({
        ...failure,
        message: `${what} was left out. ${failure.message}`,
        hint: `${failure.hint} \`history: false\` turns this look-up off.`,
      });
    }
    return [];
  });
}
