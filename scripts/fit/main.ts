// Fits the general ranker and the confidence to labelled logs: `npm run fit -- FOLDER...`. docs/accuracy.md has the method.
import { writeFileSync } from 'node:fs';
import { FEATURE_NAMES } from '../../src/rank/confidence.js';
import { SIGNS } from '../../src/rank/general/signs.js';
import { answersWithoutOwnProject, calibrationOf, fitConfidence } from './confidence.js';
import { FIXTURES, fixtureExamples, labelledExamples, readLabelled, type Labelled } from './examples.js';
import { fitRanker, picksKeyLine } from './ranker.js';

const FOLDS = 5;

const folders = process.argv.slice(2);
const logs: Labelled[] = [];
for (const folder of folders) logs.push(...(await readLabelled(folder)));
if (logs.length === 0) throw new Error('Name one or more folders, each with labels.jsonl and its logs.');
const examples = [...logs.flatMap(labelledExamples), ...(await fixtureExamples())];

const projects = [...new Set([...logs, ...examples].map(({ project }) => project))];
const foldOf = ({ project }: { project: string }) => projects.indexOf(project) % FOLDS;
const withoutEachFold = <Item extends { project: string }, Fit>(items: readonly Item[], fit: (rest: Item[]) => Fit) =>
  Array.from({ length: FOLDS }, (_, fold) => fit(items.filter((item) => foldOf(item) !== fold)));

const rankers = withoutEachFold(examples, fitRanker);
for (const folder of [...folders, FIXTURES]) {
  const own = examples.filter((example) => example.folder === folder);
  const right = own.filter((example) => picksKeyLine(example, rankers[foldOf(example)] ?? []));
  console.log(
    `${folder}: a key line first in ${right.length} of ${own.length} logs, each from a project left out of the fit`,
  );
}

const answers = answersWithoutOwnProject(logs, (log) => rankers[foldOf(log)] ?? []);
const confidences = withoutEachFold(answers, fitConfidence);
console.log(calibrationOf(answers, (answer) => confidences[foldOf(answer)] ?? []));

const rowsOf = (names: readonly string[], weights: readonly number[]) =>
  names.map((name, at) => `  ${name}: ${Math.round((weights[at] ?? 0) * 10)},\n`).join('');
writeFileSync(
  'src/rank/weights.ts',
  `// Written by \`npm run fit\`.
import type { Feature } from './confidence.js';
import type { Sign } from './general/signs.js';

/** What each sign adds to a line's log-odds of stating the failure, in tenths. */
export const SIGN_WEIGHTS: Record<Sign, number> = {
${rowsOf(SIGNS, fitRanker(examples))}};

/** What each feature adds to an answer's log-odds of being right, in tenths. */
export const FEATURE_WEIGHTS: Record<Feature, number> = {
${rowsOf(FEATURE_NAMES, fitConfidence(answers))}};
`,
);
