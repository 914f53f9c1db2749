import { groupBy } from '../base/lists.js';
import { merged } from '../enrich/group.js';
import { inOrder } from '../enrich/order.js';
import { toAnalysis } from '../present/analysis.js';
import type { Redactor } from '../redact/redactor.js';
import type { Outcome } from './analyze.js';
import { conclude } from './conclude.js';

/** The outcomes of several workflows' runs as one, in which a cause that they share is reported once. */
export function combined(outcomes: readonly Outcome[], redactor: Redactor): Outcome {
  const [first, second] = outcomes;
  if (first && !second) return first;
  const all = inOrder(outcomes.flatMap(({ causes }) => causes));
  const causes = inOrder(groupBy(all, (cause) => cause.fingerprint ?? cause).map(merged));
  return {
    causes,
    report: conclude(causes.map(toAnalysis), redactor),
    run: outcomes.every(({ run }) => run?.headSha === first?.run?.headSha) ? first?.run : undefined,
    trusted: outcomes.every(({ trusted }) => trusted),
    complete: outcomes.every(({ complete }) => complete),
    undecided: outcomes.some(({ undecided }) => undecided),
  };
}
