import { createHash } from 'node:crypto';
import { repositoryUrl, type Subject } from '../../../model/run.js';
import { link } from '../../../present/markup.js';
import type { CauseRecord } from '../../../schema/history.js';
import type { Problem } from '../../../schema/problem.js';
import type { Report } from '../../../schema/report.js';

export const DEFAULT_NAME_PREFIX = 'Faultline / ';

/** A report on its way to GitHub. All its text is already redacted. */
export interface Publication {
  run: Subject;
  report: Report;
  warnings: readonly Problem[];
  checkName: string;
  /** Set where the user chose no name, so that the report is its workflow's: the name that version 1.0 gave it. */
  formerName?: string | undefined;
  /** What failed in an earlier attempt, and is proved flaky by this one. */
  flaked?: readonly CauseRecord[] | undefined;
}

/** Marks a check or comment with the run that it reports on, so that a later run knows what it may replace. */
export interface Stamp {
  /** Equal for the runs that repeat one another: those of one workflow, for one kind of event. */
  series: string;
  runId: number;
  attempt: number;
}

export function stampOf({ workflowPath, event, runId, attempt }: Subject): Stamp {
  return { series: markerDigest(workflowPath, event), runId, attempt };
}

export function formatStamp({ series, runId, attempt }: Stamp): string {
  return `series=${series} run=${runId} attempt=${attempt}`;
}

/** The stamp that a text begins with, after `prefix`. */
export function parseStamp(text: string | null | undefined, prefix: string): Stamp | undefined {
  if (!text?.startsWith(prefix)) return undefined;
  const [, series, runId, attempt] = /^series=(\w+) run=(\d+) attempt=(\d+)/.exec(text.slice(prefix.length)) ?? [];
  return series ? { series, runId: Number(runId), attempt: Number(attempt) } : undefined;
}

export function isLater(a: Stamp, b: Stamp): boolean {
  return (a.runId - b.runId || a.attempt - b.attempt) > 0;
}

/** A short name for some data, safe inside an HTML comment. */
export function markerDigest(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);
}

/** A Markdown link to the attempt. */
export function runLink({ runId, attempt, url }: Subject): string {
  return link(attempt > 1 ? `run ${runId}, attempt ${attempt}` : `run ${runId}`, url);
}

/** The web address of the analysed commit's files. */
export function filesUrl(run: Subject): string {
  return `${repositoryUrl(run)}/blob/${run.headSha}`;
}
