import type { FixContext } from '../enrich/fix/context.js';
import { inOrder } from '../enrich/order.js';
import { withOwners } from '../enrich/owners.js';
import { withSnippet } from '../enrich/snippet.js';
import { withTouchedFiles } from '../history/origin.js';
import { withSeen } from '../history/seen.js';
import { mayBeBlamed, type Cause } from '../model/cause.js';
import type { Change } from '../model/change.js';
import type { Subject } from '../model/run.js';
import { toAnalysis } from '../present/analysis.js';
import { toProblem, withoutRepeats } from '../schema/problem.js';
import type { Report } from '../schema/report.js';
import { conclude } from './conclude.js';
import { gatherLogs } from './gather-logs.js';
import { gatherRun } from './gather-run.js';
import type { Gathering, Policy, Ports, Source } from './options.js';
import { isTrusted } from './trust.js';

export interface Outcome extends Pick<Gathering, 'complete' | 'undecided' | 'flaked' | 'retried'> {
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
  const { run, complete, undecided, flaked, retried } = gathering;
  const trusted = isTrusted(run, policy);

  if (gathering.causes.length > 0 && run) ports.progress?.('Working out the fixes');
  const recalled = gathering.causes.length > 0 ? gathering.recall?.() : undefined;
  const change = gathering.causes.some(mayBeBlamed) ? await changeOf(gathering, ports) : undefined;
  const blamed = change?.files.length ? await withSuspectsIn(change, gathering, ports) : gathering.causes;
  const fixed = await Promise.all(blamed.map((cause) => withFixIfAny(cause, gathering, ports)));
  const owned = gathering.repository ? await withOwners(fixed, gathering.repository, ports.warn) : fixed;
  const traced = (await gathering.traceBreakages?.(owned)) ?? owned;
  const reviewed =
    (trusted ? await ports.secondOpinion?.(traced, { repository: gathering.repository, change }) : undefined) ?? traced;
  const proved = reviewed.map((cause) => withTouchedFiles(cause, change));
  const causes = inOrder(run && recalled ? withSeen(proved, await recalled, { run, change }) : proved);
  return {
    causes,
    report: conclude(causes.map(toAnalysis), ports.redactor),
    run,
    trusted,
    complete,
    undecided,
    flaked,
    retried,
  };
}

/** Nothing when it cannot be had, which is a warning. */
async function changeOf({ fetchChange }: Gathering, { warn }: Ports): Promise<Change | undefined> {
  try {
    return await fetchChange?.();
  } catch (error) {
    const problem = toProblem(error);
    warn({ ...problem, message: `No suspects were looked for. ${problem.message}` });
    return undefined;
  }
}

// The next two load their code on first use: its parsers would double the start-up time of `faultline analyze FILE`.

async function withSuspectsIn(change: Change, gathering: Gathering, ports: Ports): Promise<readonly Cause[]> {
  const { withSuspects } = await import('../enrich/suspects/blame.js');
  return withSuspects(gathering.causes, change, (cause) => contextOf(cause, gathering, ports), ports);
}

async function withFixIfAny(cause: Cause, gathering: Gathering, ports: Ports): Promise<Cause> {
  const context = contextOf(cause, gathering, ports);
  if (!context.repository && !context.annotations?.length) return cause;
  const { withFix } = await import('../enrich/fix/fix.js');
  const fixed = await withFix(cause, context);
  return context.repository ? withSnippet(fixed, context.repository, ports.redactor) : fixed;
}

function contextOf(cause: Cause, { repository, built, run, annotations }: Gathering, { warn }: Ports): FixContext {
  const workflowPath = run?.workflowPath ?? cause.source?.log.facts.workflowPath;
  return { repository, built, workflowPath, annotations: annotations?.get(cause.jobs[0]?.id), warn };
}
