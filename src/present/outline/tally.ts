import { listOf, plural } from '../../base/prose.js';
import type { Analysis } from '../../schema/analysis.js';
import { isSetApart } from '../labels.js';

/** `3 causes, with 1 already failing and 1 flaky`. Nothing for a single cause. */
export function tallyOf(analyses: readonly Analysis[]): string | undefined {
  if (analyses.length < 2) return undefined;
  const apart = analyses.filter(isSetApart);
  const flaky = apart.filter(({ metadata }) => metadata?.origin === 'flaky').length;
  const counts = Object.entries({ 'already failing': apart.length - flaky, flaky });
  const kinds = counts.flatMap(([kind, count]) => (count > 0 ? `${count} ${kind}` : []));
  return plural(analyses.length, 'cause') + (apart.length > 0 ? `, with ${listOf(kinds)}` : '');
}
