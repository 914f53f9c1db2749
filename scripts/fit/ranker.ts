import { SIGNS } from '../../src/rank/general/signs.js';
import { FIXTURES, type Example } from './examples.js';

const ROUNDS = 300;
const STEP_SIZE = 1.5;
/** Pulls every weight towards zero, so that a sign must help in many projects to count. */
const SHRINKAGE = 0.004;
/** A fixture is short and tidy, and so teaches less than a real log. */
const FIXTURE_SHARE = 0.3;

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const scoresOf = ({ lines }: Example, weights: readonly number[]) =>
  lines.map(({ signs }) => sum(signs.map((sign) => weights[sign] ?? 0)));

/** Gradient ascent on the probability, under a softmax over each log's lines, of picking a key line. */
export function fitRanker(examples: readonly Example[]): number[] {
  // Logs of one project are much alike, so each project counts little more than once.
  const shares = examples.map(
    ({ project, folder }) =>
      (folder === FIXTURES ? FIXTURE_SHARE : 1) * examples.filter((other) => other.project === project).length ** -0.75,
  );
  let weights = SIGNS.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = SIGNS.map(() => 0);
    examples.forEach((example, n) => {
      const odds = scoresOf(example, weights).map(Math.exp);
      const [all, keys] = [sum(odds), sum(odds.filter((_, at) => example.lines[at]?.isKey))];
      example.lines.forEach(({ signs, isKey }, at) => {
        const pull = (shares[n] ?? 0) * (odds[at] ?? 0) * (Number(isKey) / keys - 1 / all);
        for (const sign of signs) gradient[sign] = (gradient[sign] ?? 0) + pull;
      });
    });
    const total = sum(shares);
    weights = weights.map((weight, sign) => weight + STEP_SIZE * ((gradient[sign] ?? 0) / total - SHRINKAGE * weight));
  }
  return weights;
}

export function picksKeyLine(example: Example, weights: readonly number[]): boolean {
  const scores = scoresOf(example, weights);
  return example.lines[scores.indexOf(Math.max(...scores))]?.isKey ?? false;
}
