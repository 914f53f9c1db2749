import { parsePatch, type StructuredPatch, type StructuredPatchHunk } from 'diff';
import { clip } from '../base/clip.js';
import type { Change, ChangedFile } from '../model/change.js';
import { isRepositoryPath } from '../schema/analysis.js';
import { FaultlineError, messageOf } from '../schema/problem.js';

const NO_FILE = '/dev/null';

/** A unified diff, from git or from `diff -u`. Throws `invalid_input` for any other text. An empty one changes nothing. */
export function parseDiff(text: string, name: string): Change {
  const patches = parse(text.replace(/^\uFEFF/, ''), name).filter((each) => each.oldFileName ?? each.newFileName);
  if (patches.length === 0 && text.trim() !== '') throw notADiff(name, 'It names no file.');
  const files = patches.map(toFile).filter(({ path }) => isRepositoryPath(path));
  return { files, complete: files.length === patches.length };
}

function parse(text: string, name: string): StructuredPatch[] {
  try {
    // Saved on Windows, a diff has a carriage return after each file's name too.
    return parsePatch(text.replaceAll('\r\n', '\n'));
  } catch (error) {
    throw notADiff(name, `${clip(messageOf(error), 200)}.`);
  }
}

function notADiff(name: string, reason: string): FaultlineError {
  return new FaultlineError('invalid_input', `${name} is not a unified diff. ${reason}`, {
    hint: 'Give the whole output of `git diff --no-color`.',
  });
}

function toFile(patch: StructuredPatch): ChangedFile {
  const { oldFileName = NO_FILE, newFileName = NO_FILE, hunks, isCreate, isDelete, isRename, isCopy, isBinary } = patch;
  const [from, to] = [withoutPrefix(oldFileName, newFileName), withoutPrefix(newFileName, oldFileName)];
  const text = isBinary ? undefined : hunks.map(format).join('\n');
  if (isDelete === true || newFileName === NO_FILE) return { path: from, status: 'removed', patch: text };
  const isNew = isCreate === true || isCopy === true || oldFileName === NO_FILE;
  return { path: to, from: isRename ? from : undefined, status: isNew ? 'added' : 'modified', patch: text };
}

/** Git puts a letter before each side's path, such as `a/` and `b/`, unless told not to. */
function withoutPrefix(path: string, other: string): string {
  return (path === other ? path : path.replace(/^[abciow]\//, '')).replace(/^\.\//, '');
}

function format({ oldStart, oldLines, newStart, newLines, lines }: StructuredPatchHunk): string {
  // The parser numbers an empty side by the line after it, and the format by the line before.
  const range = (start: number, count: number) => `${count === 0 ? start - 1 : start},${count}`;
  return [`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`, ...lines].join('\n');
}
