// Turns a patch into what a review suggestion can say: these lines become those.
import { parsePatch, type StructuredPatchHunk } from 'diff';

export interface Replacement {
  path: string;
  /** The number of the first of `before`. */
  line: number;
  /** Never empty, because a suggestion must stand on a line. */
  before: string[];
  after: string[];
}

/** One replacement for each run of changed lines. A new file or a changed mode has none. */
export function replacementsOf(patch: string): Replacement[] {
  return parsePatch(patch).flatMap(({ oldFileName, hunks }) =>
    oldFileName?.startsWith('a/') ? hunks.flatMap((hunk) => replacementsIn(oldFileName.slice(2), hunk)) : [],
  );
}

function replacementsIn(path: string, hunk: StructuredPatchHunk): Replacement[] {
  const old = sideOf(hunk, '-');
  const changes: Replacement[] = [];
  let line = hunk.oldStart;
  for (const row of hunk.lines) {
    if (row.startsWith('-') || row.startsWith('+')) {
      const last = changes.at(-1);
      const change = last && last.line + last.before.length === line ? last : { path, line, before: [], after: [] };
      if (change !== last) changes.push(change);
      (row.startsWith('-') ? change.before : change.after).push(textOf(row));
    }
    if (row.startsWith('-') || row.startsWith(' ')) line++;
  }

  // An insertion rewrites the line above it, or at the top of a file the line below.
  return changes.flatMap((change) => {
    if (change.before.length > 0) return change;
    const [above, below] = [old[change.line - hunk.oldStart - 1], old[change.line - hunk.oldStart]];
    if (above !== undefined) return { path, line: change.line - 1, before: [above], after: [above, ...change.after] };
    return below === undefined ? [] : { ...change, before: [below], after: [...change.after, below] };
  });
}

/** Whether one hunk of a pull request's diff shows exactly these lines. GitHub accepts a comment nowhere else. */
export function isInDiff({ line, before }: Replacement, diff: string): boolean {
  return parsePatch(diff)
    .flatMap(({ hunks }) => hunks)
    .some((hunk) => {
      const shown = sideOf(hunk, '+');
      return before.every((text, index) => shown[line - hunk.newStart + index] === text);
    });
}

function sideOf({ lines }: StructuredPatchHunk, sign: '-' | '+'): string[] {
  return lines.filter((row) => row.startsWith(' ') || row.startsWith(sign)).map(textOf);
}

function textOf(row: string): string {
  return row.slice(1).replace(/\r$/, '');
}
