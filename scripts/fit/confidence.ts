// Confidence is learnt from answers that the engine gives as if it had never seen the log's project.
import { groupBy } from '../../src/base/lists.js';
import { inOrder } from '../../src/enrich/order.js';
import { hasLog, type Cause } from '../../src/model/cause.js';
import { toAnalysis } from '../../src/present/analysis.js';
import { FEATURE_NAMES, featuresOf } from '../../src/rank/confidence.js';
import { diagnose } from '../../src/rank/diagnose.js';
import { SIGNS } from '../../src/rank/general/signs.js';
import { SIGN_WEIGHTS } from '../../src/rank/weights.js';
import { ECOSYSTEMS } from '../../src/readers/index.js';
import { rulesOf } from '../../src/readers/reader.js';
import { confidenceBand } from '../../src/schema/taxonomy.js';
import { judge } from '../score/judge.js';
import type { Labelled } from './examples.js';
import { sum } from './ranker.js';

const ROUNDS = 3000;
const STEP_SIZE = 0.5;
/** Pulls every weight towards zero, so that a feature must matter in many projects to count. */
const SHRINKAGE = 0.003;

export interface Prediction {
  project: string;
  /** Each is an index into `FEATURE_NAMES`. */
  features: number[];
  isRight: boolean;
}

/**
 * Answers each log that has a labelled type with weights that were fitted without its project, and without the rules
 * that lead in no other project's log: those may have been written for it.
 */
export function answersWithoutOwnProject(
  all: readonly Labelled[],
  rankerFor: (log: Labelled) => readonly number[],
): Prediction[] {
  const logs = all.filter(({ label }) => label.failure_type);
  const leaders = logs.map((log) => leadOf(log)?.failures[0].rule);
  const rules = new Map(ECOSYSTEMS.flatMap(({ readers }) => readers.flatMap((reader) => [...rulesOf(reader)])));
  return logs.flatMap((log, at) => {
    const isShared = logs.some(({ project }, other) => project !== log.project && leaders[other] === leaders[at]);
    const rule = (isShared ? undefined : rules.get(leaders[at] ?? '')) ?? {};
    const before = { ...rule };
    Object.assign(rule, { read: () => undefined });
    Object.assign(SIGN_WEIGHTS, Object.fromEntries(SIGNS.map((sign, n) => [sign, 10 * (rankerFor(log)[n] ?? 0)])));
    const cause = leadOf(log);
    const isRight = judge(cause && toAnalysis(cause), log.label, log.keyLines).right;
    Object.assign(rule, before);
    if (!cause || !hasLog(cause)) return [];
    const features = featuresOf({ failures: cause.failures, rivals: cause.source.rivals, total: cause.total });
    return { project: log.project, features: features.map((name) => FEATURE_NAMES.indexOf(name)), isRight };
  });
}

/** Logistic regression by gradient ascent. Logs of one project are much alike, so each counts little more than once. */
export function fitConfidence(answers: readonly Prediction[]): number[] {
  const shares = answers.map(({ project }) => answers.filter((other) => other.project === project).length ** -0.75);
  const total = sum(shares);
  let weights = FEATURE_NAMES.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = FEATURE_NAMES.map(() => 0);
    for (const [at, answer] of answers.entries()) {
      const pull = (shares[at] ?? 0) * (Number(answer.isRight) - chanceOf(answer, weights));
      for (const feature of answer.features) gradient[feature] = (gradient[feature] ?? 0) + pull;
    }
    weights = weights.map((weight, at) => weight + STEP_SIZE * ((gradient[at] ?? 0) / total - SHRINKAGE * weight));
  }
  return weights;
}

/** How many answers of each band of confidence were right. */
export function calibrationOf(
  answers: readonly Prediction[],
  weightsFor: (answer: Prediction) => readonly number[],
): string {
  const bandOf = (answer: Prediction) => confidenceBand(chanceOf(answer, weightsFor(answer)));
  return groupBy(answers, bandOf)
    .map(
      (band) =>
        `${bandOf(band[0])} confidence: ${band.filter(({ isRight }) => isRight).length} of ${band.length} right`,
    )
    .join('\n');
}

function chanceOf({ features }: Prediction, weights: readonly number[]): number {
  return 1 / (1 + Math.exp(-sum(features.map((feature) => weights[feature] ?? 0))));
}

function leadOf({ jobs }: Labelled): Cause | undefined {
  return inOrder(jobs.flatMap((job) => diagnose(job)))[0];
}
