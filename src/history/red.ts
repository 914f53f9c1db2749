// How long a branch stayed red.
import { groupBy } from '../base/lists.js';
import { MINUTE_MS, timestamp } from '../base/time.js';
import type { HistoryRecord } from '../schema/history.js';
import type { Trends } from '../schema/trends.js';

/** From the end of a failed attempt to that of the workflow's next pass, which is Infinity until there is one. */
export interface Spell {
  from: number;
  to: number;
}

/** The spell that each failed attempt on the branch began or prolonged. The records come oldest first. */
export function spellsOn(branch: string, records: readonly HistoryRecord[]): Map<HistoryRecord, Spell> {
  const own = records.filter((each) => each.branch === branch && !each.fork && !each.event.startsWith('pull_request'));
  const spells = new Map<HistoryRecord, Spell>();
  for (const ofWorkflow of groupBy(own, ({ workflow }) => workflow)) {
    let nextPass = Infinity;
    for (const record of ofWorkflow.toReversed()) {
      const ended = Date.parse(record.ended_at);
      if (record.outcome === 'passed') nextPass = Math.min(nextPass, ended);
      else if (record.outcome === 'failed') spells.set(record, { from: ended, to: nextPass });
    }
  }
  return spells;
}

/** Only pushes count: a failed chore or nightly job says little of the code. Time that spells share counts once. */
export function redTime(spells: Map<HistoryRecord, Spell>, window: Spell): Omit<Trends['default_branch'], 'name'> {
  const joined: Spell[] = [];
  const ofPushes = [...spells].flatMap(([{ event }, spell]) => (event === 'push' ? spell : []));
  for (const { from, to } of ofPushes.sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else if (from < to) joined.push({ from, to });
  }
  const lengths = joined
    .filter(({ to }) => to > window.from)
    .map(({ from, to }) => Math.max(0, Math.min(to, window.to) - Math.max(from, window.from)) / MINUTE_MS);
  const open = joined.find(({ to }) => to === Infinity);
  return {
    red_minutes: Math.round(lengths.reduce((sum, length) => sum + length, 0)),
    times_red: lengths.length,
    longest_red_minutes: Math.round(Math.max(0, ...lengths)),
    red_since: open && timestamp(open.from),
  };
}
