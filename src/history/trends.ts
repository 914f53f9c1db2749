// From the records of many runs to what they show together.
import { groupBy, highestFirst, unique, type NonEmpty } from '../base/lists.js';
import { DAY_MS, timestamp } from '../base/time.js';
import type { HistoryRecord } from '../schema/history.js';
import type { CauseTrend, Sightings, Trends } from '../schema/trends.js';
import { HISTORY_DAYS } from '../sources/run/defaults.js';
import { redTime, spellsOn } from './red.js';
import { causesIn, failureSightings, jobsIn, minutesOf, oldestFirst, tally, type CauseSighting } from './sightings.js';

/** A cause is rising when it strikes this many times the share of runs that it did, and this many more runs. */
const RISE = { factor: 1.5, runs: 2 };
/** With more than this share of its failures unread, a period cannot show what is new or gone. */
const MAX_UNREAD_SHARE = 0.1;
/** What fails on this many branches is the fault of none of them. */
const MANY_BRANCHES = 3;

export interface Period {
  from: number;
  to: number;
}

export interface Scope {
  window: Period;
  /** The period to compare with, where all its runs are known. */
  before?: Period | undefined;
  defaultBranch: string;
}

/** The period before, unless the history file does not reach back to its start. */
export function periodBefore({ from, to }: Period): Period | undefined {
  return 2 * (to - from) <= HISTORY_DAYS * DAY_MS ? { from: 2 * from - to, to: from - 1000 } : undefined;
}

export function summarise(given: readonly HistoryRecord[], scope: Scope): Omit<Trends, 'repository' | 'warnings'> {
  const { window, before, defaultBranch } = scope;
  const all = oldestFirst(given);
  const records = all.filter(isIn(window));
  const earlier = before ? all.filter(isIn(before)) : [];
  const spells = spellsOn(defaultBranch, all);
  const isStillRed = (record: HistoryRecord) => spells.get(record)?.to === Infinity;
  const causesOf = (from: readonly HistoryRecord[]) =>
    highestFirst(
      groupBy(from.flatMap(causesIn), ({ cause }) => cause.fingerprint).map((seen) =>
        toCause(seen, window, isStillRed),
      ),
      ({ minutes, runs }) => [minutes, runs],
    );

  const runs = { ...countRuns(records), unread: unreadIn(records) };
  const previous = earlier.length > 0 && isRead(earlier) ? countRuns(earlier) : undefined;
  const causes = causesOf(records);
  const old = new Map((previous ? causesOf(earlier) : []).map((cause) => [cause.fingerprint, cause]));
  const current = new Set(causes.map(({ fingerprint }) => fingerprint));
  const jobs = records.flatMap(jobsIn);
  const tests = records.flatMap(failureSightings).filter(({ test }) => test !== undefined);
  return {
    window: { from: timestamp(window.from), to: timestamp(window.to) },
    runs,
    minutes: minutesOf(jobs.map(({ job }) => job)),
    days: daysOf(records, window),
    causes: previous
      ? causes.map((cause) => compared(cause, old.get(cause.fingerprint)?.runs ?? 0, runs.total / previous.total))
      : causes,
    tests: flakiestFirst(
      groupBy(tests, ({ id }) => id).map((seen) => ({ id: seen[0].id, name: seen[0].test ?? '', ...tally(seen) })),
    ),
    jobs: flakiestFirst(
      groupBy(jobs, ({ record, job }) => `${record.workflow} ${job.name}`).map((seen) => {
        const [{ job, record }] = seen;
        return { name: job.name, workflow: record.workflow, ...tally(seen) };
      }),
    ),
    previous,
    gone: isRead(records) ? [...old.values()].filter(({ fingerprint }) => !current.has(fingerprint)) : [],
    default_branch: { name: defaultBranch, ...redTime(spells, window) },
  };
}

function isIn({ from, to }: Period): (record: HistoryRecord) => boolean {
  return ({ created_at }) => Date.parse(created_at) >= from && Date.parse(created_at) <= to;
}

function countRuns(records: readonly HistoryRecord[]): NonNullable<Trends['previous']> {
  const runs = groupBy(records, ({ run_id }) => run_id);
  const hasFlake = (record: HistoryRecord) =>
    [...causesIn(record), ...failureSightings(record)].some(({ flaky }) => flaky);
  return {
    total: runs.length,
    failed: runs.filter((attempts) => attempts.at(-1)?.outcome === 'failed').length,
    flaky: runs.filter((attempts) => attempts.some(hasFlake)).length,
  };
}

function unreadIn(records: readonly HistoryRecord[]): number {
  return unique(records.flatMap(({ unread, run_id }) => (unread ? run_id : []))).length;
}

function isRead(records: readonly HistoryRecord[]): boolean {
  return unreadIn(records) <= MAX_UNREAD_SHARE * records.filter(({ outcome }) => outcome === 'failed').length;
}

function daysOf(records: readonly HistoryRecord[], { from, to }: Period): Trends['days'] {
  const dateOf = ({ created_at }: HistoryRecord) => created_at.slice(0, 10);
  const byDate = new Map(groupBy(records, dateOf).map((ofDay) => [dateOf(ofDay[0]), ofDay]));
  return Array.from({ length: Math.floor(to / DAY_MS) - Math.floor(from / DAY_MS) + 1 }, (_, day) => {
    const date = timestamp(from + day * DAY_MS).slice(0, 10);
    return { date, ...countRuns(byDate.get(date) ?? []) };
  });
}

function toCause(
  seen: NonEmpty<CauseSighting>,
  window: Period,
  isStillRed: (record: HistoryRecord) => boolean,
): CauseTrend {
  // Anyone can write a fork's log, so its words stand only where there are no others.
  const { cause } = seen.findLast(({ record }) => !record.fork) ?? seen[0];
  const { fingerprint, failure_type, subtype, root_cause, fix_summary, file } = cause;
  const counts = tally(seen);
  const [first, last] = [Date.parse(counts.first_seen), Date.parse(counts.last_seen)];
  const branches = unique(seen.map(({ record }) => record.branch));
  const strikesAnywhere = counts.flaky_runs > 0 || cause.transient || branches.length >= MANY_BRANCHES;
  // It has stopped once it has been quiet for longer than it had been going on.
  const keepsComingBack = strikesAnywhere && counts.runs > 1 && window.to - last <= Math.max(last - first, DAY_MS);
  return {
    ...{ fingerprint, failure_type, subtype, root_cause, fix_summary, file },
    minutes: minutesOf(seen.flatMap((each) => each.cause.jobs)),
    ...counts,
    flaky_test: !cause.transient && cause.failures[0]?.test !== undefined && 2 * counts.flaky_runs >= counts.runs,
    ongoing: keepsComingBack || seen.some(({ record }) => isStillRed(record)),
  };
}

/** `growth` is how many times as many runs there are as before. */
function compared(cause: CauseTrend, before: number, growth: number): CauseTrend {
  const isRising = cause.runs >= before * growth * RISE.factor && cause.runs >= before + RISE.runs;
  return { ...cause, trend: before === 0 ? 'new' : isRising ? 'rising' : 'steady', previous_runs: before };
}

function flakiestFirst<T extends Sightings>(items: readonly T[]): T[] {
  return highestFirst(items, ({ flaky_runs, runs }) => [flaky_runs, runs]);
}
