// The history file's text: JSON Lines, a record for each attempt.
import { plural } from '../base/prose.js';
import { HISTORY_VERSION, historyRecordSchema, type HistoryRecord } from '../schema/history.js';
import { FaultlineError, problem, type Warn } from '../schema/problem.js';
import { oldestFirst } from './sightings.js';

/** Throws for a newer format, and for a file that is no history at all, so that neither is ever overwritten. */
export function parseHistory(text: string, name: string, warn: Warn): HistoryRecord[] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const records = new Map<string, HistoryRecord>();
  let damaged = 0;
  for (const line of lines) {
    const data = jsonOf(line);
    if (typeof data?.version === 'number' && data.version > HISTORY_VERSION) throw tooNew(name, data.version);
    const record = historyRecordSchema.safeParse(data).data;
    if (record) records.set(`${record.repository} ${record.run_id} ${record.attempt}`, record);
    else damaged++;
  }
  if (damaged === 0) return [...records.values()];
  if (records.size === 0 && !text.startsWith('{"version":')) {
    throw new FaultlineError('invalid_input', `Nothing in ${name} is a record of Faultline's history.`, {
      hint: 'Name a history file, or one that does not exist yet. This one was left as it is.',
    });
  }
  const hint = 'Nothing needs doing: the next report on trends reads those runs again.';
  warn(problem('invalid_input', `Faultline skipped ${plural(damaged, 'damaged line')} of ${name}.`, { hint }));
  return [...records.values()];
}

export function formatHistory(records: readonly HistoryRecord[]): string {
  return oldestFirst(records)
    .map((record) => `${JSON.stringify(record)}\n`)
    .join('');
}

/** GitHub's names ignore case. */
export function isOf({ owner, repo }: { owner: string; repo: string }): (record: HistoryRecord) => boolean {
  const name = `${owner}/${repo}`.toLowerCase();
  return ({ repository }) => repository.toLowerCase() === name;
}

function jsonOf(line: string): { version?: unknown } | null {
  try {
    return JSON.parse(line) as { version?: unknown } | null;
  } catch {
    return null;
  }
}

function tooNew(name: string, version: number): FaultlineError {
  const message = `A newer Faultline wrote ${name}, in version ${version} of the format. This one reads version ${HISTORY_VERSION}.`;
  return new FaultlineError('invalid_input', message, {
    hint: 'Update Faultline. The file was left as it is.',
    details: { version },
  });
}
