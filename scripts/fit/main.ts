// Fits the general ranker's weights to labelled logs: `npm run fit -- FOLDER...`. docs/accuracy.md has the method.
import { writeFileSync } from 'node:fs';
import { SIGNS } from '../../src/rank/general/signs.js';
import { FIXTURES, fixtureExamples, labelledExamples, type Example } from './examples.js';

const TARGET = 'src/rank/general/weights.ts';
const ROUNDS = 300;
const STEP_SIZE = 1.5;
/** Pulls every weight towards zero, so that a sign must help in many projects to count. */
const SHRINKAGE = 0.004;
/** A fixture is short and tidy, and so teaches less than a real log. */
const FIXTURE_SHARE = 0.3;
const FOLDS = 5;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const scoresOf = ({ lines }: Example, weights: readonly number[]) =>
  lines.map(({ signs }) => sum(signs.map((sign) => weights[sign] ?? 0)));

/** Gradient ascent on the probability, under a softmax over each log's lines, of picking a key line. */
function fit(examples: readonly Example[]): number[] {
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

function picksKeyLine(example: Example, weights: readonly number[]): boolean {
  const scores = scoresOf(example, weights);
  return example.lines[scores.indexOf(Math.max(...scores))]?.isKey ?? false;
}

const folders = process.argv.slice(2);
const examples: Example[] = [];
for (const folder of folders) examples.push(...(await labelledExamples(folder)));
if (examples.length === 0) throw new Error('Name one or more folders, each with labels.jsonl and its logs.');
examples.push(...(await fixtureExamples()));

const projects = [...new Set(examples.map(({ project }) => project))];
const foldOf = ({ project }: Example) => projects.indexOf(project) % FOLDS;
const withoutFold = Array.from({ length: FOLDS }, (_, fold) =>
  fit(examples.filter((example) => foldOf(example) !== fold)),
);
for (const folder of [...folders, FIXTURES]) {
  const own = examples.filter((example) => example.folder === folder);
  const right = own.filter((example) => picksKeyLine(example, withoutFold[foldOf(example)] ?? []));
  console.log(
    `${folder}: a key line first in ${right.length} of ${own.length} logs, each from a project left out of the fit`,
  );
}

const rows = fit(examples).map((weight, sign) => `  ${SIGNS[sign] ?? ''}: ${Math.round(weight * 10)},\n`);
writeFileSync(
  TARGET,
  `// Written by \`npm run fit\`.\nimport type { Sign } from './signs.js';\n\n` +
    `/** What each sign adds to a line's log-odds of stating the failure, in tenths. */\n` +
    `export const WEIGHTS: Record<Sign, number> = {\n${rows.join('')}};\n`,
);
