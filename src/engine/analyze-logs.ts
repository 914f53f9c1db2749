import { diagnose } from '../rank/diagnose.js';
import type { Diagnosis } from '../model/cause.js';
import type { Repository } from '../model/repository.js';
import { readLog } from '../sources/log/read.js';
import { baseName } from '../model/paths.js';
import type { Baseline, JobLog, LogSource } from '../model/log.js';
import { amend } from '../enrich/amend.js';
import { withChangesSince } from '../history/moves.js';
import { group } from '../enrich/group.js';
import { toProblem } from '../schema/problem.js';
import type { Report } from '../schema/report.js';
import { conclude } from './conclude.js';
import type { PipelineOptions } from './options.js';
import { refine } from './refine.js';

export interface LogOptions extends PipelineOptions {
  repository?: Repository | undefined;
  workflowPath?: string | undefined;
  /** A passing log of the same job. */
  baseline?: Baseline | undefined;
}

/** Analyses logs as the jobs of one run. */
export async function analyzeLogs(sources: readonly LogSource[], options: LogOptions): Promise<Report> {
  const { repository, workflowPath, warn, redactor } = options;
  const causes = group(await diagnoseLogs(sources, options));
  const contextOf = ({ source }: Diagnosis) => ({
    repository,
    workflowPath: workflowPath ?? source?.log.facts.workflowPath,
    warn,
  });
  return conclude(await refine(causes, contextOf, { repository }, options), redactor);
}

/** What each log shows by itself. One that cannot be read is a warning, unless nothing else is left to report. */
export async function diagnoseLogs(sources: readonly LogSource[], options: LogOptions): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  const errors: unknown[] = [];
  for (const source of sources) {
    try {
      const jobs = await readLog(source.open(), { ...options, name: source.name });
      diagnoses.push(...jobs.flatMap((job) => diagnoseJob(job, baseName(source.name), options)));
    } catch (error) {
      errors.push(error);
    }
    if (options.signal?.aborted) break;
  }
  const isFatal = errors.length > 0 && diagnoses.length === 0;
  for (const error of errors.slice(isFatal ? 1 : 0)) options.warn(toProblem(error));
  if (isFatal) throw errors[0];
  return diagnoses;
}

function diagnoseJob(job: JobLog, fileName: string, { baseline, projectRules }: LogOptions): Diagnosis[] {
  return diagnose(job, { baseline, projectRules }).map((diagnosis) => {
    const step = diagnosis.source?.step;
    const jobs = [{ name: job.name ?? fileName, step: step?.name ?? (step?.title ? `Run ${step.title}` : undefined) }];
    return amend(baseline ? withChangesSince(diagnosis, baseline) : diagnosis, {}, { jobs });
  });
}
