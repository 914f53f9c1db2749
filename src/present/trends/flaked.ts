import { groupBy } from '../../base/lists.js';
import type { CauseRecord } from '../../schema/history.js';
import { blocks, bullets, link, prose } from '../markup.js';

const MAX_CAUSES = 10;

/** What a report says in place of the failures that a re-run cleared. */
export function flakedMarkdown(causes: readonly CauseRecord[] = []): string {
  const items = groupBy(causes, ({ fingerprint }) => fingerprint).map(([{ root_cause, jobs }]) =>
    [prose(root_cause), ...jobs.slice(0, 1).map(({ name, url }) => `(${link(prose(name), url)})`)].join(' '),
  );
  const heading = '**Flaky:** this failed in an earlier attempt, and then passed on the same commit.';
  return items.length === 0 ? '' : blocks(heading, bullets(items, MAX_CAUSES));
}
