import { groupBy } from '../../../base/lists.js';
import type { DiffLine } from '../../../model/change.js';
import type { Clues } from '../clues.js';
import { replacements } from '../edit.js';
import type { Inquiry, Lead } from '../inquiry.js';
import { declaredBy } from '../outline.js';
import { lineWith, type Part } from '../parts.js';
import { isCode } from '../roles.js';
import { wordsOf } from '../words.js';

const WEIGHTS = { renamed: 1, removed: 0.9, redeclared: 0.7, added: 0.45, dropped: 0.5, used: 0.35 };
/** A name that is merely used tells less, outside the files that the failure points at. */
const ELSEWHERE = 0.7;

/** The parts that removed, renamed, declared or used a name that the error has. */
export function byName({ names, spots, failure }: Clues, { parts }: Inquiry): Lead[] {
  const leads = parts.flatMap((part) => {
    if (part.effect === 'cosmetic' || part.role === 'lockfile') return [];
    const declared = part.added.flatMap(({ text }) => (isCode(part.file.path) && declaredBy(text)?.name) || []);
    const isAtSpot = spots.some(({ path }) => path === part.file.path);
    return [...new Set([...part.gone, ...part.came, ...declared])].flatMap((name) => {
      const telling = /^\d/.test(name) ? 0 : (names.get(name) ?? 0);
      const lead = telling > 0 ? fateOf(name, part) : undefined;
      if (!lead) return [];
      const isUse = lead.weight <= WEIGHTS.dropped;
      // A linter judges one file at a time.
      if (!isAtSpot && ['lint', 'format'].includes(failure.subtype) && spots.length > 0) return [];
      return [{ ...lead, name, weight: lead.weight * telling * (isUse && !isAtSpot ? ELSEWHERE : 1), isUse }];
    });
  });
  // A word that the change uses all over singles out no part of it.
  return groupBy(leads, ({ name }) => name).flatMap((group) => {
    const spread = Math.sqrt(new Set(group.map(({ part }) => part.file)).size);
    return group.map((lead) => (lead.isUse ? { ...lead, weight: lead.weight / spread } : lead));
  });
}

function fateOf(name: string, part: Part): Lead | undefined {
  const declares = (lines: readonly DiffLine[]) =>
    lines.find(
      ({ text }) => text.includes(name) && (isCode(part.file.path) ? isDeclaration(text, name) : isKey(text, name)),
    );
  const [was, is] = [declares(part.removed), declares(part.added)];
  const lead = (fate: Exclude<keyof typeof WEIGHTS, 'renamed'>, at: DiffLine | undefined): Lead | undefined =>
    at && { part, link: { kind: 'name', name, fate }, weight: WEIGHTS[fate], line: at.line };

  if (is) return was?.text.trim() === is.text.trim() ? undefined : lead(was ? 'redeclared' : 'added', is);
  if (part.came.has(name)) return lead('used', lineWith(part.added, name));
  if (!was) return lead('dropped', lineWith(part.removed, name));
  for (const { text, line } of part.added) {
    const replaced = replacements(was.text, text);
    const to = replaced?.size === 1 ? replaced.get(name) : undefined;
    if (to) return { part, link: { kind: 'renamed', from: name, to }, weight: WEIGHTS.renamed, line };
  }
  return lead('removed', was);
}

/** In a file of data or settings, a key is a declaration. */
function isKey(text: string, name: string): boolean {
  return /^[\s"']*([\w$]+)["']? ?[:=]/.exec(text)?.[1] === name;
}

function isDeclaration(text: string, name: string): boolean {
  // A field of a Go struct, or a member of an enum, has no keyword.
  const isMember = /^\s+[A-Z]\w*(?:,?$|[ \t]+[\w*[])/.test(text) && wordsOf(text)[0] === name;
  return isMember || declaredBy(text)?.name === name;
}
