// From the causes of each job to those of the run: grouped, and set against its other jobs and its history.
import { gathered, inOrder } from '../enrich/order.js';
import { withBreakages } from '../history/breakage.js';
import { consultHistory } from '../history/consult.js';
import { allJobsOf, isTransient, severityOfCause, withNote, type Cause } from '../model/cause.js';
import { whatSetsApart } from '../model/legs.js';
import type { Change } from '../model/change.js';
import type { RunJob, RunRecord } from '../model/run.js';
import type { RunApi } from '../sources/run/api.js';
import type { Attempt } from '../sources/run/jobs/find.js';
import { hasStarted, isRunning } from '../sources/run/jobs/job.js';
import { wasStopped, type JobReading } from '../sources/run/jobs/read.js';
import { lookUp } from '../sources/run/look-up.js';
import type { Gathering, GitHubRun, Policy, Ports } from './options.js';
import { recallRecords } from './recall.js';
import { causesOf, findRoles } from './roles.js';

export async function explainRun(
  api: RunApi,
  attempt: Attempt,
  readings: readonly JobReading[],
  options: GitHubRun & Ports & Policy,
): Promise<Pick<Gathering, 'causes' | 'repository' | 'built' | 'fetchChange' | 'recall' | 'traceBreakages'>> {
  const { run, jobs } = attempt;
  const { progress, builtSha = run.headSha } = options;
  if (readings.every(wasStopped)) return { causes: [] };

  const rationed = api.within({ use: 'fixes' });
  const repository = rationed.repository(run.headSha);
  const built = builtSha === run.headSha ? undefined : rationed.repository(builtSha);
  const defaultBranch = untilAnswered(async (from) => options.defaultBranch ?? from.defaultBranch());
  const changes = untilAnswered((from, base?: RunRecord) => changesOf(from, run, base));

  const roleOf = await findRoles(run, readings, built ?? repository);
  const regroup = (from: readonly JobReading[]) => inOrder(causesOf(from, roleOf));
  let causes = regroup(readings);
  if (causes.length === 0) return { causes };
  api.budget.addCauses(gathered(causes).length);

  // The fixes start from the listing, so it is fetched beside the history. They also report its failure.
  repository.list().catch(() => undefined);
  if (options.history !== false && api.budget.allowsHistory) {
    progress?.('Comparing with other runs');
    causes = await lookUp(api, 'history', options, (limited, signal) => {
      const changesSince = (base: RunRecord) => changes(limited, base);
      return consultHistory(limited, attempt, readings, { ...options, signal, regroup, defaultBranch, changesSince });
    });
  }
  causes = gathered(causes).map((cause) => withLegs(cause, jobs));

  const mayBeDefault = !run.fromFork && !run.event.startsWith('pull_request');
  const blocking = causes.filter((cause) => mayBeDefault && failsEveryJob(cause, jobs));
  const isDefault = blocking.length > 0 && run.headBranch === (await defaultBranch(rationed).catch(() => undefined));
  return {
    causes: causes.map((cause) => (isDefault && blocking.includes(cause) ? { ...cause, blocksAll: true } : cause)),
    repository,
    built,
    recall: () => recallRecords(api, run, defaultBranch, options),
    fetchChange: () => lookUp(api, 'fixes', options, (limited) => changes(limited)),
    traceBreakages: (blamed) =>
      lookUp(api, 'fixes', options, (limited) => withBreakages(limited, run, blamed, options.warn)),
  };
}

/** A pull request's files, or else what changed since the base's run or the commit before. */
function changesOf(api: RunApi, { pullRequest, headSha, event }: RunRecord, base?: RunRecord): Promise<Change> {
  // A nightly run does not test its last commit.
  if (event === 'schedule' && !base) return Promise.resolve({ files: [], complete: true });
  return pullRequest ? api.changesOf(pullRequest) : api.changesBetween(base?.headSha ?? `${headSha}^`, headSha);
}

/** Notes what the failed legs of a matrix have that those which passed do not. */
function withLegs(cause: Cause, jobs: readonly RunJob[]): Cause {
  // Which leg meets a passing fault is chance.
  if (isTransient(cause)) return cause;
  const passed = jobs.filter(({ conclusion }) => conclusion === 'success').map(({ name }) => name);
  const failed = cause.jobs.map(({ name }) => name);
  const difference = whatSetsApart(failed, passed, cause.source?.log.facts);
  return withNote(cause, difference && { kind: 'legs', difference });
}

/** Whether a High cause left no job standing. On the default branch, that makes it Critical. */
function failsEveryJob(cause: Cause, jobs: readonly RunJob[]): boolean {
  const failed = new Set(allJobsOf(cause).flatMap(({ id, allowed_to_fail }) => (allowed_to_fail ? [] : id)));
  const others = jobs.filter(({ id, conclusion }) => !failed.has(id) && conclusion !== 'skipped');
  // The one job that is still running is Faultline's own.
  const isOnlyFaultline = others.length === 1 && others.every((job) => isRunning(job) && hasStarted(job));
  return severityOfCause(cause) === 'High' && failed.size > 0 && (others.length === 0 || isOnlyFaultline);
}

/** Shares one answer between history and the later stages. When history could not get it, they ask again. */
function untilAnswered<Rest extends unknown[], T>(ask: (api: RunApi, ...rest: Rest) => Promise<T>): typeof ask {
  let answer: Promise<T> | undefined;
  return (api, ...rest) =>
    (answer ??= ask(api, ...rest).catch((error: unknown) => {
      answer = undefined;
      throw error;
    }));
}
