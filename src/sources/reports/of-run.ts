// Adds to each failed job of a run what its test reports tell.
import pLimit from 'p-limit';
import { isNonEmpty } from '../../base/lists.js';
import type { LogSource } from '../../model/log.js';
import type { RunRecord } from '../../model/run.js';
import { toProblem } from '../../schema/problem.js';
import type { RunApi } from '../run/api.js';
import { isRunning } from '../run/jobs/job.js';
import { wasStopped, type JobReading } from '../run/jobs/read.js';
import { lookUp, type LookUpOptions } from '../run/look-up.js';
import { openArtifacts, type ArtifactOptions } from './artifacts.js';
import { withReports, type MergeOptions } from './merge.js';
import { readReport } from './read.js';
import type { TestReport } from './report.js';
import { jobOfReport } from './share.js';
import { sniff } from './sniff.js';

/** A zip is held in memory while it is read. */
const ARTIFACTS_AT_ONCE = 5;

export interface RunReportOptions extends ArtifactOptions, MergeOptions, LookUpOptions {
  reports?: readonly LogSource[] | undefined;
}

export async function withRunReports(
  api: RunApi,
  { runId }: RunRecord,
  readings: readonly JobReading[],
  options: RunReportOptions,
): Promise<JobReading[]> {
  const failed = readings.filter((reading) => !wasStopped(reading));
  if (failed.length === 0) return [...readings];
  const { own, others } = await lookUp(api, 'job', options, async (limited, signal) => {
    const artifacts = openArtifacts(limited, runId, { ...options, signal });
    const found = await pLimit(ARTIFACTS_AT_ONCE).map(failed, ({ job, log }) => artifacts.reportsOf(job, log));
    // When every job has its own, the rest are those of legs that passed.
    return { own: found, others: found.every(isNonEmpty) ? [] : await artifacts.otherReports(failed) };
  });

  // Files at hand are likeliest those of the job that Faultline is a step of.
  const jobs = failed.map(({ causes }) => causes);
  const running = failed.findIndex(({ job }) => isRunning(job));
  const fallback =
    running >= 0
      ? running
      : Math.max(
          0,
          own.findIndex((reports) => reports.length === 0),
        );
  for (const report of [...others, ...(await readFiles(options))])
    own[jobOfReport(report, jobs) ?? fallback]?.push(report);

  return readings.map((reading) => {
    const reports = own[failed.indexOf(reading)] ?? [];
    const { causes, retried } = withReports(reading.causes, reports, options);
    if (reports.length === 0) return { ...reading, causes };
    const isExplained = causes[0] !== reading.causes[0];
    const partial = reading.partial === true || reports.some(({ isWhole }) => !isWhole);
    return { ...reading, causes, retried, partial, unreadable: isExplained ? undefined : reading.unreadable };
  });
}

async function readFiles(options: RunReportOptions): Promise<TestReport[]> {
  const reports: TestReport[] = [];
  for (const source of options.reports ?? []) {
    try {
      reports.push(await readReport(await sniff(source.open()), { ...options, name: source.name }));
    } catch (error) {
      options.warn(toProblem(error));
    }
  }
  return reports;
}
