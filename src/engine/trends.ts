import * as z from 'zod';
import { once } from '../base/once.js';
import { plural } from '../base/prose.js';
import { DAY_MS } from '../base/time.js';
import { readOwners } from '../enrich/owners.js';
import { uploadedHistory } from '../history/artifact.js';
import { isOf } from '../history/file.js';
import { periodBefore, summarise } from '../history/trends.js';
import { baseName } from '../model/paths.js';
import type { Repository } from '../model/repository.js';
import { FLAKY_TEST_FIX } from '../present/wording/flaky.js';
import type { HistoryRecord } from '../schema/history.js';
import { FaultlineError, problem, toProblem, withoutRepeats, type Problem, type Warn } from '../schema/problem.js';
import { trendsSchema, type CauseTrend, type Trends } from '../schema/trends.js';
import type { RunApi } from '../sources/run/api.js';
import { DEFAULT_DAYS, HISTORY_DAYS } from '../sources/run/defaults.js';
import type { ListRuns, RunFilter } from '../sources/run/past-runs.js';
import type { Policy, Ports } from './options.js';
import { loadProjectRules } from './rules.js';
import { Sweep } from './sweep.js';

/** A repository's past runs. Give its client an `HourlyBudget`, since one analysis's cap is far too low. */
export interface PastRuns {
  owner: string;
  repo: string;
  api: RunApi;
  listRuns: ListRuns;
  defaultBranch?: string | undefined;
  /** What earlier passes read, of any repositories. With none of this one, its uploaded history is fetched. */
  records?: readonly HistoryRecord[] | undefined;
}

export interface TrendsPolicy extends RunFilter, Pick<Policy, 'rules' | 'history' | 'artifacts'> {
  days?: number | undefined;
  /** When the window ends. */
  now?: number | undefined;
}

export interface TrendsOutcome {
  /** Redacted. Its `warnings` are those that `warn` was given too. */
  trends: Trends;
  /** The new content of the history file. */
  records: HistoryRecord[];
}

/** The way in for trends. It writes nothing, and throws a FaultlineError only when it can deliver nothing. */
export async function findTrends(source: PastRuns, given: Ports, policy: TrendsPolicy = {}): Promise<TrendsOutcome> {
  const { owner, repo, api, listRuns, records: stored = [] } = source;
  const { days = DEFAULT_DAYS, now = Date.now(), branch } = policy;
  if (!Number.isInteger(days) || days < 1 || days > HISTORY_DAYS) {
    throw new FaultlineError('invalid_input', `\`days\` is ${days}.`, {
      hint: `Give a whole number from 1 to ${HISTORY_DAYS}.`,
    });
  }
  const workflow = policy.workflow && baseName(policy.workflow);
  const warnings: Problem[] = [];
  const warn = withoutRepeats((warning) => {
    warnings.push(given.redactor.problem(warning));
    given.warn(warning);
  });
  const ports = { ...given, warn };

  const defaultBranch = source.defaultBranch ?? (await api.defaultBranch());
  const isOwn = isOf(source);
  const known = stored.some(isOwn) || policy.history === false ? stored : await uploaded(source, defaultBranch, warn);
  // The default branch's rules and workflows serve for every run: they are trusted, and take no request for each.
  const repository = api.repository();
  const recorder = once(async () => ({
    ...{ ...ports, api, repository, progress: undefined },
    artifacts: policy.artifacts,
    projectRules: await loadProjectRules(repository, ports, policy),
  }));
  const sweep = new Sweep(known.filter(isOwn), { ...ports, listRuns, recorder, filter: { workflow, branch } });

  const to = now - (now % 1000);
  const window = { from: to - days * DAY_MS, to };
  const isListed = await sweep.cover(window, `the last ${plural(days, 'day')}`);
  const { setback } = sweep;
  if (setback && !isListed && (sweep.records.length + sweep.pending.length === 0 || !setback.retryable)) {
    throw new FaultlineError(setback.code, setback.message, { ...setback, details: setback.details ?? {} });
  }
  const before = periodBefore(window);
  const isComparable = before && isListed && (await sweep.cover(before, 'the period before'));

  const isChosen = (record: HistoryRecord) =>
    (!workflow || baseName(record.workflow) === workflow) && (!branch || record.branch === branch);
  const scope = { window, before: isComparable ? before : undefined, defaultBranch };
  const summary = summarise([...sweep.records, ...sweep.pending].filter(isChosen), scope);
  const gap = gapIn(summary.runs, isListed, setback, sweep.setback);
  if (gap) warn(gap);
  const advised = summary.causes.map((cause) => (cause.flaky_test ? { ...cause, fix_summary: FLAKY_TEST_FIX } : cause));
  const causes = await withFileOwners(advised, repository, sweep.setback ? () => undefined : warn);

  const isRecent = ({ created_at }: HistoryRecord) => Date.parse(created_at) >= to - HISTORY_DAYS * DAY_MS;
  return {
    trends: validated(redacted({ repository: `${owner}/${repo}`, ...summary, causes, warnings }, ports)),
    records: [...stored.filter((record) => !isOwn(record)), ...sweep.records].filter(isRecent),
  };
}

/** Without the artifact, the logs are read again. But a newer format must not be replaced by an older one. */
function uploaded(source: PastRuns, defaultBranch: string, warn: Warn): Promise<HistoryRecord[]> {
  return uploadedHistory(source.api, source, () => Promise.resolve(defaultBranch), warn).catch((error: unknown) => {
    const failure = toProblem(error);
    if (failure.details?.version !== undefined) throw error;
    warn({ ...failure, message: `The uploaded history was left out. ${failure.message}` });
    return [];
  });
}

async function withFileOwners(causes: CauseTrend[], repository: Repository, warn: Warn): Promise<CauseTrend[]> {
  if (!causes.some(({ file }) => file)) return causes;
  try {
    const ownersOf = await readOwners(repository);
    return causes.map((cause) => (cause.file ? { ...cause, owners: ownersOf(cause.file) } : cause));
  } catch (error) {
    warn(toProblem(error));
    return causes;
  }
}

function gapIn(
  { unread }: Trends['runs'],
  isListed: boolean,
  inWindow: Problem | undefined,
  atLast: Problem | undefined,
): Problem | undefined {
  const details = { unread };
  const setback = inWindow ?? atLast;
  if (!setback) {
    const hint = "Their causes are not counted. The repository's settings say how long logs are kept.";
    const message = `The logs of ${plural(unread, 'run')} have expired, or were deleted.`;
    return unread > 0 ? problem('logs_unavailable', message, { hint, details }) : undefined;
  }
  const what = inWindow
    ? `${plural(unread, 'run')} went unread${isListed ? '' : ', and the oldest were not listed'}.`
    : 'The period before was not read to its end.';
  const hint = `${setback.hint} With the history file, the next pass goes on from here.`;
  return { ...setback, message: `${what} ${setback.message}`, hint, details };
}

/** A stored record was redacted with what was known then, and CODEOWNERS not at all. */
function redacted(trends: Trends, { redactor }: Pick<Ports, 'redactor'>): Trends {
  const ofCause = ({ root_cause, fix_summary, file, owners, ...rest }: CauseTrend) => ({
    ...rest,
    ...redactor.data({ root_cause, fix_summary, file, owners }),
  });
  const named = <T extends { name: string }>(each: T) => ({ ...each, name: redactor.text(each.name) });
  const { causes, gone, tests, jobs } = trends;
  return {
    ...trends,
    causes: causes.map(ofCause),
    gone: gone.map(ofCause),
    tests: tests.map(named),
    jobs: jobs.map(named),
  };
}

function validated(trends: Trends): Trends {
  const result = trendsSchema.safeParse(trends, { jitless: true });
  if (result.success) return result.data;
  throw new FaultlineError('schema_violation', `Faultline built invalid trends. ${z.prettifyError(result.error)}`, {
    hint: 'This is a bug in Faultline. Please report it with this message.',
  });
}
