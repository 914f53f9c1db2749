import type { DiffLine } from '../../model/change.js';
import { isPrivateFile } from '../../model/private-files.js';
import type { Suspect } from '../../model/suspect.js';
import type { Redactor } from '../../redact/redactor.js';
import { editBetween } from './edit.js';
import { ownerOf, type Inquiry, type Lead } from './inquiry.js';
import { textOf, type Part } from './parts.js';
import { isCode } from './roles.js';

const HUNK = { context: 2, lines: 12, removed: 5 };

/** What a report shows of a linked part. */
export async function describe(
  { part, link, line }: Lead,
  inquiry: Inquiry,
  redactor: Redactor,
): Promise<Omit<Suspect, 'strong'>> {
  const { file, added, removed } = part;
  if (part.line === 0 || file.status === 'removed') {
    return { file: file.path, link, action: file.status === 'modified' ? 'changed' : file.status, hunk: [] };
  }

  const [from, to] = line ? [line, line] : [part.line, part.end];
  const shown = isPrivateFile(file.path) ? [] : redacted(part, redactor);
  const sideOf = (side: readonly DiffLine[]) =>
    textOf(shown.filter((each) => side.some(({ kind, line }) => kind === each.kind && line === each.line)));
  const action = removed.length === 0 ? 'added' : added.length === 0 ? 'removed' : 'changed';
  const owner = isCode(file.path) ? ownerOf(part, await inquiry.source(file.path)) : undefined;
  return {
    file: file.path,
    line: from,
    endLine: to > from ? to : undefined,
    link,
    action,
    edit: action === 'changed' ? editBetween(sideOf(removed), sideOf(added)) : undefined,
    within: owner && /^[\w$]+$/.test(owner.name) ? { name: owner.name, callable: owner.callable } : undefined,
    hunk: excerpt(shown, from, to),
  };
}

/** The whole hunk is redacted before anything is cut out of it, since a secret is known by what stands around it. */
function redacted({ hunk: { lines } }: Part, redactor: Redactor): DiffLine[] {
  const texts = redactor.lines(lines.map(({ text }) => text));
  return lines.map((line, index) => ({ ...line, text: texts[index] ?? '' }));
}

function excerpt(lines: readonly DiffLine[], from: number, to: number): DiffLine[] {
  const near = lines.filter(({ line }) => line >= from - HUNK.context && line <= to + HUNK.context);
  const surplus = new Set(near.filter(({ kind }) => kind === 'removed').slice(HUNK.removed));
  return near.filter((line) => !surplus.has(line)).slice(0, HUNK.lines);
}
