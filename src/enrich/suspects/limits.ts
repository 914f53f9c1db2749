// How much of a huge change is weighed, and what to say of the rest.
import { highestFirst } from '../../base/lists.js';
import { listOf, plural } from '../../base/prose.js';
import type { Cause } from '../../model/cause.js';
import type { Change, ChangedFile } from '../../model/change.js';
import type { Problem } from '../../schema/problem.js';
import { isCode, roleOf, stemOf } from './roles.js';

const MAX_PATCH_CHARS = 2_000_000;

/** A change without the patches that there is no time for. Files that a failure names keep theirs, and then small ones. */
export function withinLimit(change: Change, causes: readonly Cause[]): Change {
  const sizeOf = ({ patch = '' }: ChangedFile) => patch.length;
  if (change.files.reduce((sum, file) => sum + sizeOf(file), 0) <= MAX_PATCH_CHARS) return change;

  const lines = causes.flatMap(({ failures: [{ evidence, block }] }) => [...evidence, ...block]);
  const said = new Set(lines.flatMap(({ body }) => body.split(/[^\w-]+/)));
  const worth = (file: ChangedFile) => [
    Number(said.has(stemOf(file.path).replace(/\..*/, ''))),
    Number(!['generated', 'document'].includes(roleOf(file.path))),
    -sizeOf(file),
  ];
  const kept = new Set<ChangedFile>();
  let room = MAX_PATCH_CHARS;
  for (const file of highestFirst(change.files, worth)) {
    if (sizeOf(file) > room) continue;
    room -= sizeOf(file);
    kept.add(file);
  }
  return { ...change, files: change.files.map((file) => (kept.has(file) ? file : { ...file, patch: undefined })) };
}

/** What was not seen of a change, as a warning. */
export function unseenIn({ files, complete }: Change): Problem | undefined {
  const mayMatter = (path: string) => (isCode(path) && roleOf(path) !== 'generated') || roleOf(path) === 'lockfile';
  const blind = files.filter(({ path, patch }) => patch === undefined && mayMatter(path)).map(({ path }) => path);
  const gaps = [
    ...(complete ? [] : [`Only the first ${plural(files.length, 'file')} of the change could be seen.`]),
    ...(blind.length > 0 ? [`The changed lines of ${listOf(blind)} could not be seen.`] : []),
  ];
  const hint =
    'A suspect may lie there. To weigh a part of the change by itself, give it to `faultline analyze --diff`.';
  return gaps.length > 0 ? { code: 'truncated', message: gaps.join(' '), hint, retryable: false } : undefined;
}
