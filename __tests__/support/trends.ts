import { createClient } from '../../src/adapters/github/client.js';
import { pastRunsOf } from '../../src/apps/common/trends.js';
import type { Ports } from '../../src/engine/options.js';
import { findTrends, type PastRuns, type TrendsPolicy } from '../../src/engine/trends.js';
import { Redactor } from '../../src/redact/redactor.js';
import { HourlyBudget } from '../../src/sources/run/budget.js';
import type { StandIn } from './github/server.js';
import { OWNER, REPO, TOKEN } from './github/world.js';

export const NOW = Date.UTC(2026, 2, 31, 22);

/** One pass through the real client. `asked` is the operation of each request that it made. */
export async function pass(
  github: StandIn,
  { records, signal, progress, ...policy }: Pick<PastRuns, 'records'> & Partial<Ports> & TrendsPolicy = {},
) {
  const before = github.requests.length;
  const client = createClient({ token: TOKEN, apiUrl: github.apiUrl, signal, budget: new HourlyBudget() });
  const { source } = pastRunsOf(client, { owner: OWNER, repo: REPO });
  const ports = { redactor: new Redactor(), warn: () => undefined, signal, progress };
  const outcome = await findTrends({ ...source, records }, ports, { now: NOW, ...policy });
  return { ...outcome, asked: github.requests.slice(before).map(({ operation }) => operation) };
}
