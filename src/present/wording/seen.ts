import { plural } from '../../base/prose.js';
import type { Analysis } from '../../schema/analysis.js';

/** What the history file says of it. */
export function seenWords({ metadata }: Analysis): string | undefined {
  if (!metadata?.seen) return undefined;
  const { runs, flaky_runs, total_runs, first_seen } = metadata.seen;
  const subject = metadata.failed_tests?.length ? 'This test' : 'This';
  const of = (count: number) =>
    total_runs ? `${count} of the last ${plural(total_runs, 'run')}` : plural(count, 'earlier run');
  if (flaky_runs === 0) return `${subject} failed on ${of(runs)}, first on ${first_seen.slice(0, 10)}.`;
  const others = runs > flaky_runs ? `, and failed on ${runs - flaky_runs} more` : '';
  return `${subject} failed and then passed on ${of(flaky_runs)}${others}.`;
}
