// Where a failure lies in the project's files.
import { groupBy, highestFirst, unique } from '../../base/lists.js';
import type { Candidate } from '../../model/candidate.js';
import type { TestId } from '../../model/facts/test.js';
import { relativePath } from '../../model/paths.js';
import type { Place } from '../../model/place.js';
import { checkedLine } from '../fix/locations.js';
import { resolvePath } from '../fix/resolve-path.js';
import { directoriesOf } from '../fix/scene.js';
import type { Inquiry } from './inquiry.js';
import { isCode, roleOf, stemOf } from './roles.js';
import { stemsOf, wordsOf } from './words.js';

const MAX_PLACES = 30;
/** How many files are searched for a test that the log does not place. */
const MAX_SEARCHED = 3;

export interface Spot {
  path: string;
  line?: number | undefined;
}

/** Innermost first. A failed test's own place is looked up where the log leaves it out. */
export async function spotsOf(failure: Candidate, inquiry: Inquiry): Promise<Spot[]> {
  const { scene, partsIn } = inquiry;
  const places = failure.places.length > 0 ? failure.places : (scene.source?.instruction ?? []);
  const spots: Spot[] = [];
  for (const [place] of groupBy(places, ({ path, line }) => `${path}:${line ?? 0}`).slice(0, MAX_PLACES)) {
    const path =
      (await resolvePath(scene, place, directoriesOf(scene, failure))) ?? changedCopy(place, failure, inquiry);
    if (path === undefined) continue;
    const mayHaveMoved = scene.readBuilt && partsIn(path).length > 0;
    const checked = mayHaveMoved && place.line ? await checkedLine(scene, failure, path, place.line) : undefined;
    spots.push({ path, line: checked?.line.number ?? place.line });
  }
  if (!failure.test || spots.some(({ path, line }) => line && roleOf(path) === 'test')) return spots;
  const test = await findTest(failure.test, spots, inquiry);
  return test ? [...spots.filter(({ path, line }) => line ?? path !== test.path), test] : spots;
}

/** A test's own name, without its suite's or its parameters. */
export function testTitleOf({ name }: TestId): string {
  const last = name.split(/ [›>] |::/).at(-1) ?? name;
  const plain = /^[\w.$#]+(?=[[(/]| \(|$)/.exec(last)?.[0];
  return plain?.split(/[.#]/).at(-1) ?? last;
}

/** The changed file that a path ends like, when the path leads through a link. */
function changedCopy({ path }: Place, { seen }: Candidate, { paths }: Inquiry): string | undefined {
  const ending = relativePath(path, seen.facts)?.split('/').slice(-2).join('/');
  const copies = ending?.includes('/') ? paths.filter((each) => each.endsWith(`/${ending}`)) : [];
  return copies.length === 1 ? copies[0] : undefined;
}

/** The line that has the test's title, in the files whose paths are most like its full name. */
async function findTest(test: TestId, spots: readonly Spot[], { scene, source }: Inquiry): Promise<Spot | undefined> {
  const said = `${test.scope ?? ''} ${test.name}`;
  const [words, stems] = [new Set(wordsOf(said)), new Set(stemsOf(said))];
  const likeness = (path: string) => [
    Number(said.includes(path)),
    Number(words.has(stemOf(path))),
    unique(stemsOf(stemOf(path))).filter((stem) => stems.has(stem)).length,
    -path.length,
  ];
  const tests = [...scene.files.paths].filter((path) => isCode(path) && roleOf(path) === 'test');
  const alike = highestFirst(tests, likeness)
    .slice(0, MAX_SEARCHED)
    .filter((path) => likeness(path).some((each) => each > 0));

  const title = testTitleOf(test);
  for (const path of unique([...spots.slice(-1).map((spot) => spot.path), ...alike])) {
    const { rows, declarations } = await source(path);
    const declared = declarations.find(({ name }) => name === title);
    const line = declared?.line ?? rows.find(({ text }) => /test/i.test(text) && wordsOf(text).includes(title))?.line;
    if (line) return { path, line };
  }
  const [path] = alike;
  return path && (said.includes(path) || words.has(stemOf(path))) ? { path } : undefined;
}
