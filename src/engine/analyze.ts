import { inOrder } from '../enrich/order.js';
import { withTouchedFiles } from '../history/origin.js';
import type { Cause } from '../model/cause.js';
import type { Subject } from '../model/run.js';
import { toAnalysis } from '../present/analysis.js';
import { withoutRepeats } from '../schema/problem.js';
import type { Report } from '../schema/report.js';
import { conclude } from './conclude.js';
import { gatherLogs } from './gather-logs.js';
import { gatherRun } from './gather-run.js';
import type { Gathering, Policy, Ports, Source } from './options.js';
import { isTrusted } from './trust.js';

export interface Outcome extends Pick<Gathering, 'complete' | 'undecided'> {
  /** In the report's order, and not redacted. */
  causes: readonly Cause[];
  report: Report;
  run?: Subject | undefined;
  /** False for a fork's run, whose patches and suggestions are then not to be offered. */
  trusted: boolean;
}

/** The one way in. It writes nothing, and throws a FaultlineError only when it can deliver nothing. */
export async function analyze(source: Source, given: Ports, policy: Policy = {}): Promise<Outcome> {
  const ports = { ...given, warn: withoutRepeats(given.warn) };
  const gathering = await ('logs' in source ? gatherLogs(source, ports, policy) : gatherRun(source, ports, policy));
  const { run, complete, undecided } = gathering;
  const trusted = isTrusted(run, policy);

  if (gathering.causes.length > 0 && run) ports.progress?.('Working out the fixes');
  const fixed = await Promise.all(gathering.causes.map((cause) => withFixIfAny(cause, gathering, ports)));
  const reviewed = (trusted ? await ports.secondOpinion?.(fixed, gathering) : undefined) ?? fixed;
  const causes = inOrder(await Promise.all(reviewed.map((cause) => withTouchedFiles(cause, gathering))));
  return { causes, report: conclude(causes.map(toAnalysis), ports.redactor), run, trusted, complete, undecided };
}

async function withFixIfAny(cause: Cause, gathering: Gathering, { warn }: Ports): Promise<Cause> {
  const { repository, built, run } = gathering;
  const annotations = gathering.annotations?.get(cause.jobs[0]?.id);
  if (!repository && !annotations?.length) return cause;
  // Its parsers would double the start-up time of a plain `faultline analyze FILE`.
  const { withFix } = await import('../enrich/fix/fix.js');
  const workflowPath = run?.workflowPath ?? cause.source?.log.facts.workflowPath;
  return withFix(cause, { repository, built, workflowPath, annotations, warn });
}
