import { group } from '../enrich/group.js';
import { gathered } from '../enrich/order.js';
import { withMovesSince } from '../history/moves.js';
import type { Cause } from '../model/cause.js';
import type { JobLog } from '../model/log.js';
import { baseName } from '../model/paths.js';
import { labelOf } from '../model/script.js';
import { diagnose } from '../rank/diagnose.js';
import type { RankOptions } from '../rank/rank.js';
import { FEW_JOBS, released } from '../rank/release.js';
import { toProblem, type Problem } from '../schema/problem.js';
import { readLog } from '../sources/log/read.js';
import type { Gathering, Policy, Ports, SavedLogs } from './options.js';
import { recallRecords } from './recall.js';
import { loadProjectRules } from './rules.js';
import { isTrusted } from './trust.js';

/** The causes that saved logs show. One that cannot be read is a warning, unless nothing else is left to report. */
export async function gatherLogs(source: SavedLogs, ports: Ports, policy: Policy): Promise<Gathering> {
  const { logs, baseline, run, api, repository, change } = source;
  const { redactor, signal } = ports;
  const projectRules = await loadProjectRules(isTrusted(run, policy) ? repository : api?.repository(), ports, policy);

  const options = { baseline, projectRules };
  const gaps: Problem[] = [];
  const errors: unknown[] = [];
  const causes: Cause[] = [];
  for (const log of logs) {
    try {
      const jobs = await readLog(log.open(), { name: log.name, redactor, signal, warn: (gap) => gaps.push(gap) });
      for (const job of jobs) {
        const found = diagnoseJob(job, baseName(log.name), options);
        causes.push(...(logs.length > FEW_JOBS ? released(found, options) : found));
      }
    } catch (error) {
      errors.push(error);
    }
    if (signal?.aborted) break;
  }
  const isFatal = errors.length > 0 && causes.length === 0;
  for (const gap of [...gaps, ...errors.slice(isFatal ? 1 : 0).map(toProblem)]) ports.warn(gap);
  if (isFatal) throw errors[0];

  const fetchChange = change && (() => Promise.resolve(change));
  const complete = !signal?.aborted && gaps.length + errors.length === 0;
  const recall = api && run && (() => recallRecords(api, run, (from) => from.defaultBranch(), { ...ports, ...policy }));
  return { causes: gathered(group(causes)), run, repository, fetchChange, recall, complete, undecided: false };
}

function diagnoseJob(job: JobLog, fileName: string, options: RankOptions): Cause[] {
  return diagnose(job, options).map((cause) => {
    const step = cause.source?.step;
    const label = step && labelOf(step);
    const jobs = [{ name: job.name ?? fileName, step: step?.name ?? (label && `Run ${label}`) }];
    return { ...(options.baseline ? withMovesSince(cause, options.baseline) : cause), jobs };
  });
}
