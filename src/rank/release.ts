// A run's causes are held until its last job is read. With all of their logs' lines, fifty jobs would take a gigabyte.
import { unique } from '../base/lists.js';
import type { Cause } from '../model/cause.js';
import type { JobLog, LogLine, Step } from '../model/log.js';
import { echoesShipping } from '../model/shipping.js';
import { rank, type RankOptions } from './rank.js';

/** With no more jobs than this, memory is no concern. */
export const FEW_JOBS = 4;
/** A step of this many lines is kept as it is. */
const SHORT_STEP = 1000;
const LAST_LINES = 300;
const AROUND = 40;
/** Passages are only ever quoted for a cause's first few failures. */
const QUOTED_FAILURES = 3;

/** The same causes, holding only the end of each step and the passages around them. It shortens the log's steps. */
export function released(causes: readonly Cause[], options: RankOptions): Cause[] {
  const whole = causes[0]?.source?.log;
  if (!whole) return [...causes];
  // Spreading decodes the earlier steps, which lets go of the reader that held them.
  const log: JobLog = { ...whole };
  const quoted = causes.flatMap(({ failures, source }) => [
    ...failures.slice(0, QUOTED_FAILURES).flatMap(({ evidence }) => evidence),
    ...(source?.doubts ?? []),
  ]);
  const diagnosed = causes.flatMap(({ source }) => source?.step ?? []);
  const shortened = unique([...log.failedSteps, ...log.earlierSteps, ...diagnosed]).filter(isLong);
  for (const step of shortened) shorten(step, new Set(quoted));

  const reported = new Set(causes.flatMap(({ failures }) => failures.map(({ evidence }) => evidence[0])));
  return causes.map((cause) => {
    const { source } = cause;
    if (!source) return cause;
    const rivals = shortened.includes(source.step) ? rivalsIn(source.step, log, reported, options) : source.rivals;
    return { ...cause, source: { ...source, log, rivals } };
  });
}

export function isLong({ lines }: Step): boolean {
  return lines.length > SHORT_STEP;
}

/** In place, because every candidate refers to these lines. */
function shorten({ lines }: Step, quoted: ReadonlySet<LogLine>): void {
  const isKept = new Uint8Array(lines.length).fill(1, -LAST_LINES);
  lines.forEach((line, at) => {
    if (quoted.has(line)) isKept.fill(1, Math.max(0, at - AROUND), at + AROUND);
  });
  // Without it, a task that deploys could be offered as the way to reproduce the failure.
  isKept[lines.findIndex(echoesShipping)] = 1;
  lines.splice(0, lines.length, ...lines.filter((_, at) => isKept[at] === 1));
}

/** The first ranking holds every line, so what is left is ranked again, should anyone ask. */
function rivalsIn(step: Step, { facts }: JobLog, reported: ReadonlySet<LogLine>, options: RankOptions) {
  return (floor?: number) =>
    rank(
      step,
      facts,
      options,
    )(floor).flatMap((group) => (group.some(({ evidence }) => reported.has(evidence[0])) ? [] : group[0]));
}
