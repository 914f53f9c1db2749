import { diffArrays } from 'diff';
import type { Candidate } from '../../model/candidate.js';
import type { Place } from '../../model/place.js';
import { remarkAt } from '../../model/placement.js';
import type { JobAnnotation } from '../../model/run.js';
import { annotatedPlaces, isAnnotated, type SourceLocation } from './annotations.js';
import { linesOf, type Line, type SourceFile } from './edit.js';
import { resolvePath } from './resolve-path.js';
import { directoriesOf, type Scene } from './scene.js';

export const MAX_LISTED_FAILURES = 50;
const MAX_FRAMES = 40;
/** Two versions of a file that differ by more lines than this are not compared. */
const MAX_DRIFT = 2000;

/** Each failure's best place in the project's own files, or else the instruction that an image's build stopped at. */
export async function sourceLocations(scene: Scene, annotations: readonly JobAnnotation[]): Promise<SourceLocation[]> {
  const { failures, source } = scene;
  if (!source) return [];
  const found = await locate(scene, failures.slice(0, MAX_LISTED_FAILURES), annotations);
  return found.length > 0 ? found : locate(scene, [{ ...failures[0], places: source.instruction }], []);
}

async function locate(
  scene: Scene,
  failures: readonly Candidate[],
  annotations: readonly JobAnnotation[],
): Promise<SourceLocation[]> {
  const locations: SourceLocation[] = [];
  for (const failure of failures) {
    for (const place of await placesOf(scene, failure, annotations)) {
      const checked = place.line ? await checkedLine(scene, failure, place.path, place.line) : undefined;
      const { column = 0 } = place;
      locations.push({
        file: place.path,
        line: checked?.line.number,
        column: checked && column > 0 && column <= checked.line.text.length + 1 ? column : undefined,
        message: remarkAt(failure, place.message),
        annotated: isAnnotated(annotations, place.path, place.line),
        failure,
      });
    }
  }
  return locations;
}

/** The first logged place that is the project's, or the job's annotations where the log gives no line. */
async function placesOf(scene: Scene, failure: Candidate, annotations: readonly JobAnnotation[]): Promise<Place[]> {
  const resolved = async (places: readonly Place[], wanted: number) => {
    const found: Place[] = [];
    for (const place of places.slice(0, MAX_FRAMES)) {
      const path = await resolvePath(scene, place, directoriesOf(scene, failure));
      if (path !== undefined && found.push({ ...place, path }) === wanted) break;
    }
    return found;
  };
  const logged = await resolved(failure.places, 1);
  const annotated = logged[0]?.line ? [] : await resolved(annotatedPlaces(failure, annotations), MAX_LISTED_FAILURES);
  return annotated.length > 0 ? annotated : logged;
}

/**
 * The line of the analysed commit that a logged line number means. A pull request builds its merge commit, where
 * lines have moved if the base branch changed the same file. Nothing when the line is not there, or cannot be checked.
 */
export async function checkedLine(
  scene: Scene,
  failure: Candidate,
  path: string,
  logged: number,
): Promise<{ file: SourceFile; line: Line } | undefined> {
  const file = await scene.read(path);
  if (!file) return undefined;
  const lines = linesOf(file.text);
  let line = lines[logged - 1];
  if (scene.readBuilt && !(line && isQuoted(line, failure))) {
    const built = await scene.readBuilt(path);
    line = built && sameLine(linesOf(built.text), logged, lines);
  }
  return line && { file, line };
}

/** A code frame that shows the line beside its number, as `> 12 | text`, proves it and saves a request. */
function isQuoted({ number, text }: Line, { evidence, block }: Candidate): boolean {
  const frame = ` ${number} | ${text.trimEnd()}`;
  return text.trim() !== '' && [...evidence, ...block].some(({ body }) => ` ${body.trimEnd()}`.endsWith(frame));
}

function sameLine(built: Line[], number: number, head: Line[]): Line | undefined {
  const parts = diffArrays(built, head, { comparator: (a, b) => a.text === b.text, maxEditLength: MAX_DRIFT });
  let passed = 0;
  for (const { added, removed, value } of parts ?? []) {
    if (added) continue;
    // Of an unchanged part, `value` holds the head's lines.
    if (number <= passed + value.length) return removed ? undefined : value[number - passed - 1];
    passed += value.length;
  }
  return undefined;
}
