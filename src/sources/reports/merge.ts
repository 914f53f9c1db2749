// One job's causes, from its log and its reports together.
import { groupBy, highestFirst, isNonEmpty } from '../../base/lists.js';
import { GENERAL, type Candidate } from '../../model/candidate.js';
import { isTransient, type Cause, type CauseSource } from '../../model/cause.js';
import { failureId } from '../../model/identity.js';
import { noFacts, type Step } from '../../model/log.js';
import { baseName } from '../../model/paths.js';
import { runsCheck, runsTests } from '../../model/purpose.js';
import { has } from '../../model/traits.js';
import { clustersOf } from '../../rank/cluster.js';
import { diagnose } from '../../rank/diagnose.js';
import type { RankOptions } from '../../rank/rank.js';
import { linesShownBy } from '../../rank/relate.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Subtype } from '../../schema/taxonomy.js';
import { failuresIn } from './failures.js';
import { pointersIn } from './pointers.js';
import type { TestReport } from './report.js';
import { bestOf, twinsOf } from './twins.js';
import { saysNothing, withUnreadReport } from './unread.js';

const CONFIDENCE = { stated: 0.93, inferred: 0.8, beside: 0.7 };
/** These end a job whatever its tests had come to. */
const FATAL: readonly Subtype[] = [
  'out_of_memory',
  'disk_full',
  'crash',
  'runner_lost',
  'job_timeout',
  'command_not_found',
];

export interface MergeOptions extends RankOptions {
  redactor: Redactor;
}

/** A test that failed, and passed when its runner tried it again. */
export interface RetriedTest {
  id: string;
  name: string;
}

/** `causes` are one job's, and none for reports that stand alone. */
export function withReports(
  causes: readonly Cause[],
  reports: readonly TestReport[],
  options: MergeOptions,
): { causes: Cause[]; retried: RetriedTest[] } {
  if (reports.length === 0) return { causes: causes.map(withUnreadReport), retried: [] };
  const { step, log } = causes[0]?.source ?? nowhere();
  const { failed, recovered, unlisted, lines } = failuresIn(reports, step, log.facts, options);
  const logged = withoutRecovered(causes, recovered, options);
  const retried = groupBy(recovered, failureId).map(([each]) => ({ id: failureId(each), name: each.test?.name ?? '' }));
  if (failed.length === 0) return { causes: logged, retried };

  const twins = twinsOf(
    failed,
    logged.flatMap(({ failures }) => failures),
  );
  const paired = new Set(twins.values());
  const hasTests = failed.some(({ test }) => test);
  // A log whose tests are all others than the report's is of another run of tests.
  const isSameRun = (each: Candidate) =>
    hasTests && each.tool !== GENERAL && isOfTests(each) && (paired.size > 0 || isVague(each));
  const isAlike = ({ failures }: Cause) => failures.some((each) => paired.has(each) || isSameRun(each));
  const [alike, others] = [logged.filter(isAlike), logged.filter((cause) => !isAlike(cause))];
  const [main] = logged;
  const leads = !main || isAlike(main) || givesWay(main);

  const told = failed.map((failure) => {
    const twin = twins.get(failure);
    return twin ? bestOf(failure, twin) : failure;
  });
  const onlyLogged = alike.flatMap(({ failures }) => failures).filter((each) => !paired.has(each) && !isVague(each));
  const all = [...told, ...onlyLogged];
  const counted = alike.reduce((sum, cause) => sum + cause.failures.length + cause.unlisted, 0);
  const clusters = groupBy(all, ({ test }) => test !== undefined).flatMap(clustersOf);

  const home = alike[0]?.source ?? { ...nowhere(), log, step };
  const source = { ...home, step: { ...home.step, lines: [...home.step.lines, ...lines] }, doubts: [] };
  const jobs = main?.jobs ?? reports.slice(0, 1).map(({ name }) => ({ name: baseName(name) }));
  const found = clusters.map((failures, at): Cause => ({
    failures,
    unlisted: at === 0 ? Math.max(unlisted, counted - all.length) : 0,
    confidence: CONFIDENCE[leads ? (failures[0].inferred ? 'inferred' : 'stated') : 'beside'],
    // What the log says the job died of stays first.
    source: { ...source, turn: leads ? 0 : source.turn + 1 },
    jobs,
    notes: alike[0]?.notes ?? [],
  }));
  const ordered = highestFirst(found, (cause) => [Number(!isTransient(cause))]);
  return {
    causes: leads ? [...ordered, ...others.filter((cause) => cause !== main)] : [...others, ...ordered],
    retried,
  };
}

/** A log shows the try that failed, and may not show that the next one passed. */
function withoutRecovered(causes: readonly Cause[], recovered: readonly Candidate[], options: RankOptions): Cause[] {
  const ids = new Set(recovered.map(failureId));
  const flaky = causes.flatMap(({ failures }) => failures).filter((failure) => ids.has(failureId(failure)));
  const [first] = causes;
  if (!isNonEmpty(flaky) || !first?.source) return [...causes];
  const again = diagnose(first.source.log, { ...options, dismissed: linesShownBy(flaky) });
  return again.map((cause) => ({ ...cause, jobs: first.jobs }));
}

function isOfTests({ test, subtype }: Candidate): boolean {
  return test !== undefined || has(subtype, 'test');
}

/** It only says that some tests failed. */
function isVague(failure: Candidate): boolean {
  return isOfTests(failure) && (!failure.test || failure.strength === 'symptom');
}

/** Whether the log's best is less than a report's word: nothing, or a guess at the step that ran the tests. */
function givesWay({ failures: [first], source, notes }: Cause): boolean {
  if (FATAL.includes(first.subtype)) return false;
  if (!source) return saysNothing(first) || notes.some(({ kind }) => kind === 'annotations_only');
  if (first.strength === 'verdict') return false;
  const { step, log } = source;
  const mayReport = (each: Step) => runsTests(each) || runsCheck(each) || pointersIn(each, log.facts).paths.length > 0;
  return (
    first.subtype === 'no_output' ||
    (step.kind === 'plain' && first.tool === GENERAL) ||
    mayReport(step) ||
    (first.strength !== 'clue' && !log.earlierSteps.some(mayReport))
  );
}

/** Stands in for the log of a job that has none. */
function nowhere(): CauseSource {
  const step: Step = { kind: 'plain', title: '', script: [], inputs: {}, env: {}, lines: [] };
  const log = { outcome: 'failed' as const, failedSteps: [], earlierSteps: [], facts: noFacts() };
  return { log, step, turn: 0, rivals: () => [], doubts: [], instruction: [] };
}
