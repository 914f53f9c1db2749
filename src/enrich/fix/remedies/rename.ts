import { code, plural } from '../../../base/prose.js';
import type { Candidate } from '../../../model/candidate.js';
import { MAX_LISTED_FAILURES, checkedLine } from '../locations.js';
import { distinct, onLine, patchOfAll, stepAt, type FileEdit, type Plan } from '../plan.js';
import { resolvePath } from '../resolve-path.js';
import { directoriesOf, type Scene } from '../scene.js';

const IDENTIFIER = /^[A-Za-z_$][\w$]{0,99}$/;

interface Rename extends FileEdit {
  change: string;
}

/** Takes the compiler's "did you mean", for every failure that has one. */
export async function fixRenames(scene: Scene): Promise<Plan | undefined> {
  const found: Rename[] = [];
  for (const failure of scene.failures.slice(0, MAX_LISTED_FAILURES)) {
    const rename = await renameOf(scene, failure);
    if (rename) found.push(rename);
  }
  const renames = distinct(found);
  const [first] = renames;
  if (!first) return undefined;

  const others = renames.length > 1 ? `, and ${plural(renames.length - 1, 'more name')} likewise` : '';
  return {
    steps: renames.map(({ file, edit, change }) => stepAt(file, edit.start, `${change}.`)),
    summary: `${first.change} ${onLine(first.file, first.edit.start)}${others}, if that is what was meant.`,
    patch: patchOfAll(renames, 'log'),
  };
}

async function renameOf(scene: Scene, failure: Candidate): Promise<Rename | undefined> {
  const {
    remedy,
    places: [place],
  } = failure;
  if (remedy?.kind !== 'rename' || !place?.line) return undefined;
  const { from, to } = remedy;
  if (!IDENTIFIER.test(from) || !IDENTIFIER.test(to)) return undefined;
  const path = await resolvePath(scene, place, directoriesOf(scene, failure));
  const found = path === undefined ? undefined : await checkedLine(scene, failure, path, place.line);
  if (!found) return undefined;

  const columns = [...found.line.text.matchAll(/[\w$]+/g)].filter(([word]) => word === from).map(({ index }) => index);
  const column = columns.length === 1 ? columns[0] : columns.find((index) => index + 1 === place.column);
  if (column === undefined) return undefined;
  const start = found.line.start + column;
  return {
    file: found.file,
    edit: { start, end: start + from.length, text: to },
    change: `Change ${code(from)} to ${code(to)}`,
  };
}
