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
import { withReports } from '../sources/reports/merge.js';
import { cutShort, readReport } from '../sources/reports/read.js';
import type { TestReport } from '../sources/reports/report.js';
import { shareOut } from '../sources/reports/share.js';
import { sniff } from '../sources/reports/sniff.js';
import { lookUp } from '../sources/run/look-up.js';
import type { Gathering, Policy, Ports, SavedLogs } from './options.js';
import { loadProjectRules } from './rules.js';
import { isTrusted } from './trust.js';

/** The causes that saved logs and reports show. One that cannot be read is a warning, unless nothing else is left to report. */
export async function gatherLogs(source: SavedLogs, ports: Ports, policy: Policy): Promise<Gathering> {
  const { logs, reports = [], baseline, run, api, repository, change } = source;
  const { redactor, signal } = ports;
  const projectRules = await loadProjectRules(isTrusted(run, policy) ? repository : api?.repository(), ports, policy);

  const options = { baseline, projectRules };
  const gaps: Problem[] = [];
  const errors: unknown[] = [];
  const jobs: Cause[][] = [];
  const read: TestReport[] = [];
  for (const input of [...logs, ...reports]) {
    const streaming = { name: input.name, redactor, signal, warn: (gap: Problem) => gaps.push(gap) };
    try {
      const file = await sniff(input.open());
      if (file.format ?? reports.includes(input)) read.push(await readReport(file, streaming));
      else
        for (const job of await readLog(file.whole, { ...streaming, workspace: source.workspace })) {
          const found = diagnoseJob(job, baseName(input.name), options);
          jobs.push(logs.length > FEW_JOBS ? released(found, options) : found);
        }
    } catch (error) {
      errors.push(error);
    }
    if (signal?.aborted) break;
  }
  const told = shareOut(read, jobs).map((job) => withReports(job.causes, job.reports, { ...options, redactor }));
  const causes = told.flatMap((job) => job.causes);
  // A report that was cut off before any failure does not show that there was none.
  const cut = read.find(({ isWhole }) => !isWhole);
  if (cut && causes.length === 0) errors.push(cutShort(cut));
  const isFatal = errors.length > 0 && causes.length === 0;
  for (const gap of [...gaps, ...errors.slice(isFatal ? 1 : 0).map(toProblem)]) ports.warn(gap);
  if (isFatal) throw errors[0];

  const pullRequest = run?.pullRequest;
  const ofPullRequest =
    api &&
    pullRequest &&
    (() => lookUp(api, 'fixes', { ...ports, ...policy }, (limited) => limited.changesOf(pullRequest)));
  const fetchChange = change ? () => Promise.resolve(change) : ofPullRequest;
  const complete = !signal?.aborted && gaps.length + errors.length === 0;
  const retried = told.flatMap((job) => job.retried);
  return { causes: gathered(group(causes)), retried, run, repository, fetchChange, complete, undecided: false };
}

function diagnoseJob(job: JobLog, fileName: string, options: RankOptions): Cause[] {
  return diagnose(job, options).map((cause) => {
    const step = cause.source?.step;
    const label = step && labelOf(step);
    const jobs = [{ name: job.name ?? fileName, step: step?.name ?? (label && `Run ${label}`) }];
    return { ...(options.baseline ? withMovesSince(cause, options.baseline) : cause), jobs };
  });
}
