import { code } from '../base/prose.js';
import type { JobLog, Step } from '../model/log.js';
import type { Subtype } from '../schema/taxonomy.js';
import { confidenceOf } from './confidence.js';
import { describe } from '../present/analysis.js';
import type { Cause, Diagnosis } from '../model/cause.js';
import { stepsToBlame } from './failing-step.js';
import { rank, type RankOptions } from './rank.js';
import { familyOf } from './relate.js';
import { CLUE } from './scores.js';

const MAX_CAUSES = 5;

/** Checks that one step can run side by side, where one's failure does not bring about another's. */
const INDEPENDENT_CHECKS = new Set<Subtype>([
  'assertion',
  'snapshot',
  'type_check',
  'lint',
  'format',
  'docs_build',
  'security_audit',
  'broken_links',
  'stale_generated_files',
]);

/** What made a job fail, likeliest first. Empty only when the log proves that it passed. */
export function diagnose(log: JobLog, options: RankOptions = {}): Diagnosis[] {
  if (log.outcome === 'passed') return [];
  const [first = [], ...later] = stepsToBlame(log).map((step) => diagnoseStep(log, step, options));
  const [main = nothingToRead(log.failedSteps[0]), ...alongside] = first;
  // What fails after the first failure is often its consequence, so it takes a tool's own verdict to be reported.
  const afterwards = later.flat().filter(({ source }) => source?.instances[0].strength === 'verdict');
  const { confidence } = main.analysis;
  const others = [...alongside, ...afterwards].map((other) => ({
    ...other,
    analysis: { ...other.analysis, confidence: Math.min(other.analysis.confidence, confidence) },
  }));
  return [main, ...others].slice(0, MAX_CAUSES);
}

function diagnoseStep(log: JobLog, step: Step, options: RankOptions): Diagnosis[] {
  const ranking = rank(step, log.facts, options);
  const aboveAnyClue = ranking(CLUE);
  const causes = aboveAnyClue.length > 0 ? aboveAnyClue : ranking();
  const reported = causes.slice(0, 1);
  for (const cause of causes.slice(1))
    if (reported.every((other) => areIndependent(cause, other))) reported.push(cause);
  const rivals = (floor?: number) => ranking(floor).flatMap((cause) => (reported.includes(cause) ? [] : cause[0]));
  return reported.map((instances) => {
    const source = { log, step, instances, rivals };
    return { analysis: describe(source, confidenceOf(instances[0], rivals)), source };
  });
}

function areIndependent([a]: Cause, [b]: Cause): boolean {
  if (![a, b].every(({ strength, subtype }) => strength === 'verdict' && INDEPENDENT_CHECKS.has(subtype))) return false;
  // Two tools of one family may be a runner and its wrapper, telling of the same thing.
  const inOtherFiles = a.places[0] && b.places[0] && a.places[0].path !== b.places[0].path && !a.test;
  return familyOf(a) !== familyOf(b) || (a.tool !== b.tool && Boolean(inOtherFiles));
}

function nothingToRead(step: Step | undefined): Diagnosis {
  const fix =
    'Get the whole log of the job. If it really ends there, the runner was stopped, and a re-run will show more.';
  return {
    analysis: {
      failure_type: 'unknown_error',
      subtype: 'no_output',
      root_cause: `The log ends with no output${step?.title ? ` from ${code(step.title, 60)}` : ''}, so it shows no cause.`,
      fix_summary: fix,
      severity: 'Medium',
      confidence: 0.3,
      affected_files: [],
      evidence: [],
      fix_steps: [{ action: 'verify', file: '', change: fix }],
      metadata: { engine: 'rules', locations: [], transient: false, origin: 'unknown' },
    },
  };
}
