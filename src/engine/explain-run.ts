// From a diagnosis of each job to the causes of the run: grouped, set against history, and given their fixes.
import type { Diagnosis } from '../model/cause.js';
import type { Repository } from '../model/repository.js';
import { amend, jobsOf } from '../enrich/amend.js';
import type { RunApi } from '../sources/run/api.js';
import { causesOf, failsEveryJob, wasStopped, withLegs, type Cause, type RoleOf } from '../enrich/run-causes.js';
import { consultHistory, fingerprintOf, type History } from '../history/consult.js';
import { withOrigin } from '../history/origin.js';
import type { Attempt } from '../sources/run/jobs/find.js';
import type { JobReading } from '../sources/run/jobs/read.js';
import { lookUp, type LookUpOptions } from '../sources/run/look-up.js';
import type { Changes, RunRecord } from '../model/run.js';
import { byImportance } from './conclude.js';
import type { PipelineOptions } from './options.js';
import { refine } from './refine.js';

export interface ExplainOptions extends PipelineOptions, LookUpOptions {
  /** Whether to consult other runs and issues. By default it does. */
  history?: boolean | undefined;
  /** The commit that was built, when that is a pull request's merge commit. */
  builtSha?: string | undefined;
  /** Saves a request, when the event names it. */
  defaultBranch?: string | undefined;
  progress?: ((text: string) => void) | undefined;
}

export async function explainRun(
  api: RunApi,
  attempt: Attempt,
  readings: readonly JobReading[],
  options: ExplainOptions,
): Promise<Diagnosis[]> {
  const { run, jobs } = attempt;
  const { warn, progress, builtSha = run.headSha } = options;
  if (readings.every(wasStopped)) return [];

  const rationed = api.within({ use: 'fixes' });
  const repository = rationed.repository(run.headSha);
  const built = builtSha === run.headSha ? undefined : rationed.repository(builtSha);
  const defaultBranch = untilAnswered(async (from) => options.defaultBranch ?? from.defaultBranch());
  const changes = untilAnswered((from, base?: RunRecord) => changesOf(from, run, base));

  const roleOf = await findRoles(run, readings, built ?? repository);
  const regroup = (from: readonly JobReading[]) => inOrder(causesOf(from, roleOf));
  let history: History = { causes: regroup(readings), proofs: new Map() };
  if (history.causes.length === 0) return [];
  api.budget.addCauses(history.causes.length);

  // The fixes start from the listing, so it is fetched beside the history. They also report its failure.
  repository.list().catch(() => undefined);
  if (options.history !== false && api.budget.allowsHistory) {
    progress?.('Comparing with other runs');
    history = await lookUp(api, 'history', options, (limited, signal) => {
      const changesSince = (base: RunRecord) => changes(limited, base);
      return consultHistory(limited, attempt, readings, { ...options, signal, regroup, defaultBranch, changesSince });
    });
  }

  progress?.('Working out the fixes');
  const annotationsOf = (cause: Diagnosis) => readings.find(({ job }) => job.id === jobsOf(cause)[0]?.id)?.annotations;
  const refined = await refine(
    history.causes.map((cause) =>
      history.proofs.get(fingerprintOf(cause.diagnosis))?.kind === 'flaky' ? cause.diagnosis : withLegs(cause, jobs),
    ),
    (cause) => ({ repository, built, workflowPath: run.workflowPath, annotations: annotationsOf(cause), warn }),
    { repository, changes: () => changes(rationed) },
    options,
  );

  const mayBeDefault = !run.fromFork && !run.event.startsWith('pull_request');
  const blocking = refined.filter((cause) => mayBeDefault && failsEveryJob(cause, jobs));
  const isDefault = blocking.length > 0 && run.headBranch === (await defaultBranch(rationed).catch(() => undefined));
  return refined
    .map((cause) => (isDefault && blocking.includes(cause) ? amend(cause, { severity: 'Critical' }) : cause))
    .map((cause) => withOrigin(cause, history.proofs.get(fingerprintOf(cause))));
}

/** A pull request's files, or else what changed since the base's run or the commit before. */
function changesOf(api: RunApi, { pullRequest, headSha }: RunRecord, base?: RunRecord): Promise<Changes> {
  return pullRequest ? api.changesOf(pullRequest) : api.changesBetween(base?.headSha ?? `${headSha}^`, headSha);
}

/** Which jobs were allowed to fail, and which are gates. The run's conclusion often tells, and otherwise the workflow. */
async function findRoles(
  run: RunRecord,
  readings: readonly JobReading[],
  repository: Repository,
): Promise<RoleOf | undefined> {
  if (run.conclusion === 'success') return () => ({ allowedToFail: true });
  if (run.conclusion === 'failure' && readings.length === 1) return undefined;
  try {
    const workflow = await repository.read(run.workflowPath);
    return workflow ? (await import('../sources/run/workflow/roles.js')).rolesIn(workflow) : undefined;
  } catch {
    // Every job then counts as required, and as failing by itself.
    return undefined;
  }
}

function inOrder(causes: readonly Cause[]): Cause[] {
  const order = byImportance(causes.map(({ diagnosis }) => diagnosis));
  return causes.toSorted((a, b) => order.indexOf(a.diagnosis) - order.indexOf(b.diagnosis));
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
