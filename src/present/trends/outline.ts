// What a report on trends says, and in what order. All its text is prose whose only markup is code spans.
import { clip } from '../../base/clip.js';
import { code, listOf, plural } from '../../base/prose.js';
import { DAY_MS } from '../../base/time.js';
import { baseName } from '../../model/paths.js';
import { titleFor } from '../../model/traits.js';
import type { CauseTrend, Sightings, Trends } from '../../schema/trends.js';
import { dayOf, duration } from './units.js';

const MAX_PRIORITIES = 3;
const MAX_ROWS = 10;
const MAX_CELL_CHARS = 110;

export interface TrendsOutline {
  title: string;
  summary: string;
  priorities: Priority[];
  tables: Table[];
}

/** One of the things most worth fixing. */
export interface Priority {
  title: string;
  cause: string;
  fix: string;
  facts: string[];
  url: string;
}

export interface Table {
  title: string;
  /** Of the subject, and then of the figures. */
  headings: [string, ...string[]];
  rows: { subject: string; url: string; figures: string[] }[];
  /** How many rows were left out. */
  more: number;
}

export function outlineTrends(trends: Trends): TrendsOutline {
  const { repository, window, causes } = trends;
  const days = Math.round((Date.parse(window.to) - Date.parse(window.from)) / DAY_MS);
  const ongoingFirst = causes.toSorted((a, b) => Number(b.ongoing) - Number(a.ongoing));
  return {
    title: `${code(repository)}: the last ${plural(days, 'day')} of CI`,
    summary: [runWords(trends), redWords(trends)].filter(Boolean).join(' '),
    priorities: ongoingFirst.slice(0, MAX_PRIORITIES).map(toPriority),
    tables: tablesOf(trends).filter(({ rows }) => rows.length > 0),
  };
}

function runWords({ runs: { total, failed, flaky, unread }, previous, minutes }: Trends): string {
  if (total === 0) return 'No run finished in this period.';
  const share = (part: number, whole: number) => `${Number(((100 * part) / whole).toFixed(1))}%`;
  const before = previous ? `, against ${share(previous.failed, previous.total)} in the period before` : '';
  return [
    failed > 0
      ? `${failed} of ${plural(total, 'run')} failed (${share(failed, total)}${before}).`
      : `None of ${plural(total, 'run')} ended in failure.`,
    flaky > 0 && `In ${plural(flaky, 'run')}, something failed and then passed on the same commit.`,
    minutes > 0 && `Failed jobs took ${duration(minutes)}.`,
    unread > 0 && `${plural(unread, 'run')} ${unread === 1 ? 'is' : 'are'} unread, so some causes are missing.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function redWords({
  default_branch: { name, red_minutes, times_red, longest_red_minutes, red_since },
}: Trends): string {
  if (times_red === 0) return '';
  const spells = times_red > 1 ? ` in ${times_red} spells, the longest ${duration(longest_red_minutes)}` : '';
  const still = red_since ? ` It has been red since ${dayOf(red_since)}.` : '';
  return `${code(name)} was red for ${duration(red_minutes)}${spells}.${still}`;
}

function toPriority(cause: CauseTrend): Priority {
  const { failure_type, subtype, file, runs, flaky_runs, minutes, owners, trend, ongoing } = cause;
  const kind = titleFor(failure_type, subtype ?? '');
  const facts = [
    duration(minutes),
    plural(runs, 'run'),
    flaky_runs > 0 && `flaky in ${flaky_runs === runs && runs > 1 ? 'all' : flaky_runs}`,
    trend !== 'steady' && changeOf(cause),
    ongoing ? spanOf(cause) : `not seen since ${dayOf(cause.last_seen)}`,
    owners?.length && `owned by ${ownersOf(cause)}`,
  ];
  return {
    title: file ? `${kind} in ${code(file)}` : kind,
    cause: cause.root_cause,
    fix: cause.fix_summary,
    facts: facts.filter((fact) => typeof fact === 'string').filter(Boolean),
    url: cause.url,
  };
}

function tablesOf({ causes, tests, jobs, gone }: Trends): Table[] {
  const isFlaky = ({ flaky_runs }: Sightings) => flaky_runs > 0;
  const flakes = {
    Flaky: ({ flaky_runs }: Sightings) => flaky_runs,
    Failed: ({ runs }: Sightings) => runs,
    Seen: spanOf,
  };
  const cost = { Time: ({ minutes }: CauseTrend) => duration(minutes), Runs: ({ runs }: CauseTrend) => runs };
  const described = ({ root_cause }: CauseTrend) => shortened(root_cause);
  return [
    table('Causes, by the job time that they cost', causes, {
      ...{ Cause: described, ...cost, Flaky: flakes.Flaky },
      ...{ Seen: spanOf, Trend: changeOf, Owners: ownersOf },
    }),
    table('Flaky tests', tests.filter(isFlaky), { Test: ({ name }) => code(name), ...flakes }),
    table('Flaky jobs', jobs.filter(isFlaky), {
      Job: ({ name, workflow }) => `${code(name)} in ${code(baseName(workflow))}`,
      ...flakes,
    }),
    table('Gone since the period before', gone, { Cause: described, ...cost, Seen: spanOf }),
  ];
}

/** The first column is the subject. One that no row has a value for is left out. */
function table<T extends Sightings>(
  title: string,
  items: readonly T[],
  columns: Record<string, (item: T) => string | number>,
): Table {
  const shown = items.slice(0, MAX_ROWS);
  const used = Object.entries(columns).filter(([, cellOf]) => shown.some((item) => cellOf(item) !== ''));
  const [heading = '', ...others] = used.map(([name]) => name);
  const rows = shown.map((item) => {
    const [subject = '', ...figures] = used.map(([, cellOf]) => String(cellOf(item)));
    return { subject, figures, url: item.url };
  });
  return { title, headings: [heading, ...others], rows, more: items.length - shown.length };
}

/** A cut inside a code span closes it. */
function shortened(text: string): string {
  const cut = clip(text, MAX_CELL_CHARS);
  return cut.split('`').length % 2 === 0 ? `${cut}\`` : cut;
}

function spanOf({ first_seen, last_seen }: Sightings): string {
  const [first, last] = [dayOf(first_seen), dayOf(last_seen)];
  return first === last ? first : `${first} to ${last}`;
}

function changeOf({ trend, previous_runs }: CauseTrend): string {
  return trend === 'rising' ? `up from ${previous_runs ?? 0}` : (trend ?? '');
}

function ownersOf({ owners }: CauseTrend): string {
  return listOf((owners ?? []).map((owner) => code(owner)));
}
