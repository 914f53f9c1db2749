// The test reports in a run's artifacts.
import picomatch from 'picomatch';
import { groupBy } from '../../base/lists.js';
import { once } from '../../base/once.js';
import { code } from '../../base/prose.js';
import type { JobLog, Upload } from '../../model/log.js';
import type { Artifact, RunJob } from '../../model/run.js';
import { FaultlineError, problem, toProblem } from '../../schema/problem.js';
import type { ArtifactApi } from '../run/api.js';
import { promiseOf } from './choose.js';
import {
  MAX_ARTIFACTS_OF_A_JOB,
  MAX_DOWNLOAD_BYTES,
  MAX_GUESSED_BYTES,
  MAX_REPORT_BYTES,
  pastLimit,
} from './limits.js';
import { pointersIn } from './pointers.js';
import { readReport, type ReadReportOptions } from './read.js';
import type { TestReport } from './report.js';
import { sniff } from './sniff.js';

/** GitHub rounds a job's times, and an upload's clock is another's. */
const SLACK_MS = 5000;

export interface ArtifactOptions extends Omit<ReadReportOptions, 'name'> {
  /** Globs for their names, `auto` or `none`. */
  artifacts?: readonly string[] | undefined;
}

/** Neither method throws: what cannot be had is a warning. */
export interface Artifacts {
  /** In what the job's log says that it uploaded. */
  reportsOf(job: RunJob, log: JobLog | undefined): Promise<TestReport[]>;
  /** In those that the globs name and that none of these logs claims, uploaded since the first of the jobs began. */
  otherReports(jobs: readonly { job: RunJob; log?: JobLog | undefined }[]): Promise<TestReport[]>;
}

export function openArtifacts(api: ArtifactApi, runId: number, options: ArtifactOptions): Artifacts {
  const { artifacts: choice = ['auto'], warn } = options;
  const globs = choice.filter((each) => each !== 'auto' && each !== 'none');
  const isNamed = matcher(globs);
  const listed = once(() =>
    api.artifactsOf(runId).catch((error: unknown) => {
      warn(toProblem(error));
      return undefined;
    }),
  );
  const read = async (artifacts: readonly Artifact[]) => {
    if (artifacts.length > MAX_ARTIFACTS_OF_A_JOB) {
      const message = `Only ${MAX_ARTIFACTS_OF_A_JOB} of a job's ${artifacts.length} artifacts were searched for test reports.`;
      warn(problem('truncated', message, { hint: 'Upload the reports as one artifact, or name it in `artifacts`.' }));
    }
    const reports: TestReport[] = [];
    for (const artifact of artifacts.slice(0, MAX_ARTIFACTS_OF_A_JOB))
      reports.push(...(await reportsIn(api, artifact, options)));
    return reports;
  };

  return {
    async reportsOf(job, log) {
      if (!log) return [];
      const written = log.failedSteps.flatMap((step) => pointersIn(step, log.facts).paths);
      const wanted: Artifact[] = [];
      for (const upload of log.facts.uploads ?? []) {
        const guess =
          choice.includes('auto') && !isExcluded(upload.name, globs) ? promiseOf(upload, written) : undefined;
        const promise = isNamed(upload.name) ? 'named' : guess;
        const all = promise && (await listed());
        const artifact = all?.find((each) => isUploadOf(each, upload, job));
        if (artifact && (promise === 'named' || artifact.bytes <= MAX_GUESSED_BYTES)) wanted.push(artifact);
        else if (all && !artifact && promise === 'named') warn(gone(upload));
      }
      return read(wanted);
    },

    async otherReports(jobs) {
      if (jobs.length === 0 || globs.every((glob) => glob.startsWith('!'))) return [];
      const isClaimed = (artifact: Artifact) =>
        jobs.some(({ log }) => log?.facts.uploads?.some(({ name }) => name === artifact.name));
      const since = Math.min(...jobs.map(({ job }) => startOf(job)));
      const named = ((await listed()) ?? []).filter((each) => isNamed(each.name) && each.createdAt >= since);
      return read(groupBy(named, ({ name }) => name).flatMap(([newest]) => (isClaimed(newest) ? [] : newest)));
    },
  };
}

function matcher(globs: readonly string[]): (name: string) => boolean {
  const included = globs.filter((glob) => !glob.startsWith('!'));
  return (name) => name !== '' && picomatch.isMatch(name, included, { dot: true }) && !isExcluded(name, globs);
}

function isExcluded(name: string, globs: readonly string[]): boolean {
  return globs.some((glob) => /^!./.test(glob) && picomatch.isMatch(name, glob.slice(1), { dot: true }));
}

/** Another attempt's artifact may have the same name, but not the same id or time. */
function isUploadOf({ id, name, createdAt }: Artifact, upload: Upload, job: RunJob): boolean {
  if (upload.id !== undefined) return id === upload.id;
  return name === upload.name && createdAt >= startOf(job);
}

function startOf({ startedAt = 0 }: RunJob): number {
  return startedAt - SLACK_MS;
}

function gone({ name }: Upload) {
  return problem(
    'logs_unavailable',
    `The artifact ${code(name)} is no longer there, so its test reports were not read.`,
    {
      hint: 'Artifacts expire, and can be deleted or overwritten. Re-run the job to get a new one.',
    },
  );
}

async function reportsIn(api: ArtifactApi, artifact: Artifact, options: ArtifactOptions): Promise<TestReport[]> {
  const reports: TestReport[] = [];
  let room = MAX_REPORT_BYTES;
  try {
    for await (const source of api.filesOf(artifact, MAX_DOWNLOAD_BYTES)) {
      const file = await sniff(source.open());
      if (file.format && (room -= source.size ?? 0) >= 0)
        reports.push(await readReport(file, { ...options, name: source.name }));
      await file.close();
      if (room < 0)
        throw pastLimit(`The reports in ${code(artifact.name)} unpack to more than ${MAX_REPORT_BYTES} bytes.`);
      if (options.signal?.aborted) throw outOfTime(artifact);
    }
  } catch (error) {
    options.warn(toProblem(error));
  }
  return reports;
}

function outOfTime({ name }: Artifact): FaultlineError {
  return new FaultlineError('truncated', `Time ran out while the artifact ${code(name)} was read.`, {
    hint: 'Raise `timeout-seconds`.',
  });
}
