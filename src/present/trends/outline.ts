// What a report on trends says, and in what order. All its text is prose whose only markup is code spans.
import { clip } from '../../base/clip.js';
import { highestFirst, type NonEmpty } from '../../base/lists.js';
import { code, listOf, plural } from '../../base/prose.js';
import { DAY_MS } from '../../base/time.js';
import { baseName } from '../../model/paths.js';
import { titleFor } from '../../model/traits.js';
import type { CauseTrend, Sightings, Trends } from '../../schema/trends.js';
import { dayOf, duration } from './units.js';

const MAX_PRIORITIES = 3;
const MAX_ROWS = 10;
const MAX_CELL_CHARS = 160;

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
  headings: NonEmpty<string>;
  rows: Row[];
  /** How many rows were left out. */
  more: number;
}

export interface Row {
  subject: string;
  notes: string[];
  figures: string[];
  /** When it was first and last seen, and the job that it last failed. */
  seen: string;
  url: string;
}

export function outlineTrends(trends: Trends): TrendsOutline {
  const { repository, window, causes } = trends;
  const days = Math.round((Date.parse(window.to) - Date.parse(window.from)) / DAY_MS);
  // What has stopped by chance may come back, unlike a break that someone mended.
  const urgentFirst = highestFirst(causes, ({ ongoing, flaky_runs }) => [
    Number(ongoing),
    Number(ongoing || flaky_runs > 0),
  ]);
  const priorities = urgentFirst.slice(0, MAX_PRIORITIES);
  return {
    title: `${code(repository)}: the last ${plural(days, 'day')} of CI`,
    summary: [runWords(trends), redWords(trends)].filter(Boolean).join(' '),
    priorities: priorities.map(toPriority),
    tables: tablesOf(trends, priorities).filter(({ rows }) => rows.length > 0),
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
  const { failure_type, subtype, file, runs, flaky_runs, minutes, ongoing } = cause;
  const kind = cause.flaky_test ? 'Flaky test' : titleFor(failure_type, subtype ?? '');
  const facts = [
    `${duration(minutes)} in ${plural(runs, 'run')}`,
    flaky_runs > 0 ? `flaky in ${flaky_runs}` : '',
    ongoing ? changeOf(cause) : `not seen since ${dayOf(cause.last_seen)}`,
    ownersOf(cause),
  ];
  return {
    title: file ? `${kind} in ${code(file)}` : kind,
    cause: cause.root_cause,
    fix: cause.fix_summary,
    facts: facts.filter(Boolean),
    url: cause.url,
  };
}

function tablesOf({ causes, tests, jobs, gone }: Trends, priorities: readonly CauseTrend[]): Table[] {
  const isFlaky = ({ flaky_runs }: Sightings) => flaky_runs > 0;
  const fixOf = (cause: CauseTrend) =>
    priorities.includes(cause) || gone.includes(cause) ? '' : `Fix: ${shortened(cause.fix_summary)}`;
  const causeRow = (cause: CauseTrend): Row => ({
    subject: shortened(cause.root_cause),
    notes: [changeOf(cause), ownersOf(cause), fixOf(cause)].filter(Boolean),
    figures: [duration(cause.minutes), cause.runs, cause.flaky_runs].map(String),
    ...sightingsOf(cause),
  });
  const flakeRow = (subject: string, seen: Sightings): Row => ({
    subject,
    notes: [],
    figures: [seen.flaky_runs, seen.runs].map(String),
    ...sightingsOf(seen),
  });
  const ofCauses = ['Cause', 'Time', 'Runs', 'Flaky'] as const;
  return [
    table('Causes, by the job time that they cost', ofCauses, causes.map(causeRow)),
    table(
      'Flaky tests',
      ['Test', 'Flaky', 'Runs'],
      tests.filter(isFlaky).map((test) => flakeRow(code(test.name), test)),
    ),
    table(
      'Flaky jobs',
      ['Job', 'Flaky', 'Runs'],
      jobs.filter(isFlaky).map((job) => flakeRow(`${code(job.name)} in ${code(baseName(job.workflow))}`, job)),
    ),
    table('Gone since the period before', ofCauses, gone.map(causeRow)),
  ];
}

function table(title: string, headings: Table['headings'], rows: readonly Row[]): Table {
  return { title, headings, rows: rows.slice(0, MAX_ROWS), more: Math.max(0, rows.length - MAX_ROWS) };
}

/** A cut inside a code span closes it. */
function shortened(text: string): string {
  const cut = clip(text, MAX_CELL_CHARS);
  return cut.split('`').length % 2 === 0 ? `${cut}\`` : cut;
}

function sightingsOf({ first_seen, last_seen, url }: Sightings): Pick<Row, 'seen' | 'url'> {
  const [first, last] = [dayOf(first_seen), dayOf(last_seen)];
  return { seen: first === last ? first : `${first} to ${last}`, url };
}

function changeOf({ trend, previous_runs }: CauseTrend): string {
  return trend === 'rising' ? `up from ${plural(previous_runs ?? 0, 'run')}` : trend === 'new' ? 'new' : '';
}

function ownersOf({ owners }: CauseTrend): string {
  return owners?.length ? `owned by ${listOf(owners.map((owner) => code(owner)))}` : '';
}
