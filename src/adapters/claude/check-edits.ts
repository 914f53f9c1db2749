import { linesOf, type Edit, type SourceFile } from '../../enrich/fix/edit.js';
import { edited, releasePatch } from '../../enrich/fix/plan.js';
import type { ReleasedPatch } from '../../model/fix.js';
import type { Answer } from './answer.js';

type Claim = Answer['edits'][number];

/** The edits as a diff for review. Half a fix would mislead, so one edit that does not match costs the whole patch. */
export function patchFrom(claims: readonly Claim[], shown: readonly SourceFile[]): ReleasedPatch | undefined {
  const changes = shown.flatMap((file) => {
    const edits = claims.flatMap((claim) => (claim.file === file.path && locate(claim, file.text)) || []);
    return edits.length > 0 ? [{ file, edits }] : [];
  });
  const matched = changes.flatMap(({ edits }) => edits);
  if (matched.length < claims.length || changes.some(({ edits }) => overlap(edits))) return undefined;
  // A model may repeat whatever the log told it to, so its text is trusted no further than the log's.
  return releasePatch({ changes: changes.map(({ file, edits }) => edited(file, edits)), origin: 'log' }, 0);
}

/** Where the old text is: on the line given, or else at its only place in the file. */
function locate({ line, before, after }: Claim, text: string): Edit | undefined {
  if (before.trim() === '') return undefined;
  const withLineEnds = (part: string) => (text.includes('\r\n') ? part.replace(/\r?\n/g, '\r\n') : part);
  const old = withLineEnds(before);
  const row = line === null ? undefined : linesOf(text)[line - 1];
  const next = text.indexOf(old, row?.start);
  const isOnLine = row !== undefined && next >= 0 && next <= row.end;
  const start = isOnLine ? next : text.indexOf(old);
  if (start < 0 || (!isOnLine && start !== text.lastIndexOf(old))) return undefined;
  return { start, end: start + old.length, text: withLineEnds(after) };
}

function overlap(edits: readonly Edit[]): boolean {
  const inOrder = edits.toSorted((a, b) => a.start - b.start);
  return inOrder.some(({ start }, at) => start < (inOrder[at - 1]?.end ?? 0));
}
