// Reads the attempts of one past run into records of the history file.
import { highestFirst } from '../base/lists.js';
import { once } from '../base/once.js';
import { timestamp } from '../base/time.js';
import { awaitsProof, withFlakes } from '../history/flakes.js';
import { group } from '../enrich/group.js';
import { isConsequence, type Cause } from '../model/cause.js';
import { legOf } from '../model/legs.js';
import type { JobFacts } from '../model/log.js';
import type { Repository } from '../model/repository.js';
import type { RunJob, RunRecord } from '../model/run.js';
import { HISTORY_VERSION, type HistoryRecord } from '../schema/history.js';
import { FaultlineError, toProblem, type Problem } from '../schema/problem.js';
import { readBaseline } from '../sources/log/baseline.js';
import { withRunReports } from '../sources/reports/of-run.js';
import type { RunApi } from '../sources/run/api.js';
import { logName } from '../sources/run/jobs/download.js';
import { durationOf, isFailure } from '../sources/run/jobs/job.js';
import { readJobs, wasStopped, type JobReading } from '../sources/run/jobs/read.js';
import { selectJobs } from '../sources/run/jobs/select.js';
import { diagnoseWorkflow } from '../sources/run/workflow/invalid.js';
import type { Policy, Ports } from './options.js';
import { toCauseRecords, toRetried } from './record-causes.js';
import { causesOf, findRoles } from './roles.js';

export interface Recorder
  extends Pick<Ports, 'redactor' | 'warn' | 'signal' | 'projectRules'>, Pick<Policy, 'artifacts'> {
  api: RunApi;
  /** Where the workflows are read. */
  repository: Repository;
}

export interface PastRun {
  run: RunRecord;
  /** Its attempts that were read before. */
  known: readonly HistoryRecord[];
  /** The next run of the same commit that passed. */
  nextPass?: RunRecord | undefined;
}

/** What the list of runs tells of a run's last attempt. It is all there is to a first attempt that passed. */
export function listedRecord(run: RunRecord, { redactor }: Pick<Ports, 'redactor'>): HistoryRecord {
  return {
    version: HISTORY_VERSION,
    repository: `${run.owner}/${run.repo}`,
    run_id: run.runId,
    attempt: run.attempt,
    workflow: redactor.text(run.workflowPath),
    event: run.event,
    branch: redactor.text(run.headBranch),
    sha: run.headSha,
    fork: run.fromFork,
    created_at: timestamp(run.createdAt),
    ended_at: timestamp(run.updatedAt ?? run.createdAt),
    outcome: run.conclusion === 'success' ? 'passed' : isFailure(run.conclusion) ? 'failed' : 'cancelled',
  };
}

export function lacksAttempts({ run, known }: PastRun): boolean {
  return known.length < run.attempt;
}

export function lacksComparison({ known, nextPass }: PastRun): boolean {
  return nextPass !== undefined && known.some((each) => awaitsProof(each) && each.compared_with !== nextPass.runId);
}

/** A record for each attempt. It throws when something that a later try could read was not read. */
export async function recordRun(past: PastRun, recorder: Recorder): Promise<HistoryRecord[]> {
  const { run, known, nextPass } = past;
  const { api } = recorder;
  const listed = lacksAttempts(past) ? await api.jobs(run.runId, run.attempt > 1 ? 'all' : 1) : [];
  const ran = listed.filter(({ carriedOver }) => !carriedOver).sort((a, b) => a.attempt - b.attempt);
  const factsOf = once((job: RunJob) => passingFacts(job, recorder));
  const jobsOf = once(({ runId, attempt }: RunRecord) => api.jobs(runId, attempt).catch(unlessGone));

  const records: HistoryRecord[] = [];
  for (let attempt = 1; attempt <= run.attempt; attempt++) {
    const own = ran.filter((job) => job.attempt === attempt);
    const later = ran.filter((job) => job.attempt > attempt);
    let record = known.find((each) => each.attempt === attempt) ?? (await readAttempt(run, attempt, own, recorder));
    record = await withFlakes(record, later, factsOf);
    if (nextPass && lacksComparison({ run, known: [record], nextPass })) {
      record = {
        ...(await withFlakes(record, (await jobsOf(nextPass)) ?? [], factsOf)),
        compared_with: nextPass.runId,
      };
    }
    records.push(record);
  }
  // A log that the deadline cut short would be remembered as whole.
  recorder.signal?.throwIfAborted();
  return records;
}

async function readAttempt(
  latest: RunRecord,
  attempt: number,
  jobs: readonly RunJob[],
  recorder: Recorder,
): Promise<HistoryRecord> {
  const isLatest = attempt === latest.attempt;
  const run = isLatest ? latest : { ...latest, attempt, conclusion: conclusionOf(jobs) };
  const ends = jobs.flatMap(({ completedAt }) => completedAt ?? []);
  const record = listedRecord(ends.length > 0 ? { ...run, updatedAt: Math.max(...ends) } : run, recorder);
  if (run.conclusion === 'success') return record;

  const problems: Problem[] = [];
  const reader = { ...recorder, warn: (warning: Problem) => void problems.push(warning) };
  const readings = await withRunReports(recorder.api, run, await readFailedJobs(jobs, reader), reader);
  const read = readings.filter(({ unreadable }) => !unreadable);
  const causes =
    jobs.length === 0 && isFailure(run.conclusion)
      ? group([await diagnoseWorkflow(run.workflowPath, recorder.api.repository(run.headSha), reader.warn)])
      : await blockingCauses(run, read, recorder);

  const unreadable = readings.flatMap((reading) => reading.unreadable ?? []);
  const obstacle = unreadable.find((each) => !isGone(each)) ?? problems.find(({ retryable }) => retryable);
  if (obstacle) throw new FaultlineError(obstacle.code, obstacle.message, { ...obstacle, details: {} });
  // Artifacts expire long before logs do.
  problems.filter((each) => !isGone(each)).forEach(recorder.warn);
  const retried = toRetried(read, recorder);
  return {
    ...record,
    // A run whose job timed out concludes as cancelled.
    ...(causes.length > 0 && { outcome: 'failed', causes: toCauseRecords(causes, run, read, recorder) }),
    ...(retried.length > 0 && { retried }),
    ...(unreadable.length > 0 && { unread: true }),
  };
}

function conclusionOf(jobs: readonly RunJob[]): string {
  if (jobs.some(({ conclusion }) => isFailure(conclusion))) return 'failure';
  return jobs.length === 0 || jobs.some(({ conclusion }) => conclusion === 'cancelled') ? 'cancelled' : 'success';
}

/** Most cancelled jobs were stopped from outside. Only when the longest timed out are the others worth a request. */
async function readFailedJobs(jobs: readonly RunJob[], recorder: Recorder): Promise<JobReading[]> {
  const read = (some: readonly RunJob[]) => readJobs(recorder.api, some, { ...recorder, sparing: true });
  const { chosen } = selectJobs(jobs, {});
  const failed = chosen.filter(({ conclusion }) => isFailure(conclusion));
  const matrices = new Set(failed.map(({ name }) => legOf(name).matrix));
  const cancelled = highestFirst(
    chosen.filter((job) => !failed.includes(job) && !matrices.has(legOf(job.name).matrix)),
    (job) => [durationOf(job)],
  );
  const readings = await read([...failed, ...cancelled.slice(0, 1)]);
  const hasTimedOut = readings.slice(failed.length).some(({ causes }) => !causes.every(isConsequence));
  return hasTimedOut ? [...readings, ...(await read(cancelled.slice(1)))] : readings;
}

/** Jobs that may fail are seen only in the runs that something else failed, so their counts would mislead. */
async function blockingCauses(run: RunRecord, readings: JobReading[], { repository }: Recorder): Promise<Cause[]> {
  if (readings.every(wasStopped)) return [];
  const causes = causesOf(readings, await findRoles(run, readings, repository));
  return causes.filter((cause) => !isConsequence(cause) && cause.jobs.some((job) => !job.allowed_to_fail));
}

async function passingFacts(job: RunJob, { api, redactor, signal }: Recorder): Promise<JobFacts | undefined> {
  const options = { name: logName(job), redactor, signal, warn: () => undefined };
  const read = async () => (await readBaseline(await api.log(job), options)).facts;
  return read().catch(unlessGone);
}

/** Whether no later try would read it: it has expired, was deleted, or is no text. */
export function isGone({ code, retryable }: Problem): boolean {
  return !retryable && ['logs_unavailable', 'run_not_found', 'invalid_input'].includes(code);
}

function unlessGone(error: unknown): undefined {
  if (!isGone(toProblem(error))) throw error;
}
