import type { DiffLine } from '../../model/change.js';
import { isPrivateFile } from '../../model/private-files.js';
import type { Suspect } from '../../model/suspect.js';
import type { Redactor } from '../../redact/redactor.js';
import { editBetween } from './edit.js';
import { declarationAround, type Inquiry, type Lead, type ParsedFile } from './inquiry.js';
import { MAX_LINE_CHARS, joinLines, type Part } from './parts.js';

/** A private key's header can lie this far above a hunk. */
const REDACTION_REACH = 100;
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

  // Lines that were removed from a file's end stood after its last one.
  const last = Math.max(part.hunk.lines.findLast(({ kind }) => kind !== 'removed')?.line ?? part.line - 1, 1);
  const [from, to] = line ? [line, line] : [part.line, part.end];
  const source = await inquiry.source(file.path);
  const shown = isPrivateFile(file.path) ? [] : redacted(part, source, redactor);
  const sideOf = (side: readonly DiffLine[]) =>
    joinLines(shown.filter((each) => side.some(({ kind, line }) => kind === each.kind && line === each.line)));
  const action = removed.length === 0 ? 'added' : added.length === 0 ? 'removed' : 'changed';
  const owner = declarationAround(part, source);
  const isCut = part.lines.length > HUNK.lines || part.lines.some(({ text }) => text.length >= MAX_LINE_CHARS);
  const isHidden = link.kind === 'topic' && !joinLines(shown).includes(link.name);
  return {
    file: file.path,
    line: Math.min(from, last),
    endLine: to > from ? to : undefined,
    link: isHidden ? { kind: 'import' } : link,
    action,
    edit: action === 'changed' && !isCut ? editBetween(sideOf(removed), sideOf(added)) : undefined,
    within: owner && /^[\w$]+$/.test(owner.name) ? { name: owner.name, callable: owner.callable } : undefined,
    hunk: excerpt(shown, from, to),
  };
}

/** The whole hunk is redacted before anything is cut out of it, since a secret is known by what stands around it. */
function redacted({ hunk: { lines } }: Part, { rows }: ParsedFile, redactor: Redactor): DiffLine[] {
  const above = rows.filter(({ line }) => line < (lines[0]?.line ?? 0)).slice(-REDACTION_REACH);
  const texts = redactor.lines([...above, ...lines].map(({ text }) => text)).slice(above.length);
  return lines.map((line, index) => ({ ...line, text: texts[index] ?? '' }));
}

function excerpt(lines: readonly DiffLine[], from: number, to: number): DiffLine[] {
  const near = lines.filter(({ line }) => line >= from - HUNK.context && line <= to + HUNK.context);
  const surplus = new Set(near.filter(({ kind }) => kind === 'removed').slice(HUNK.removed));
  return near.filter((line) => !surplus.has(line)).slice(0, HUNK.lines);
}
