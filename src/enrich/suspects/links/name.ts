import { indentOf } from '../../../base/indent.js';
import { groupBy } from '../../../base/lists.js';
import type { DiffLine } from '../../../model/change.js';
import { bumpsOf } from '../bumps.js';
import type { Clues } from '../clues.js';
import { replacements } from '../edit.js';
import type { Inquiry, Lead } from '../inquiry.js';
import { declaredBy } from '../declarations.js';
import { lineWith, type Part } from '../parts.js';
import { isCode, languageOf } from '../roles.js';
import { rarityOf, wordsOf } from '../words.js';

const WEIGHTS = { renamed: 1, removed: 0.9, redeclared: 0.7, added: 0.45, dropped: 0.5, used: 0.35 };
/** Outside the files that the failure points at: for a mere use, a plain local's or field's name, and another language. */
const ELSEWHERE = { use: 0.7, local: 0.6, language: 0.4 };

interface Fate extends Lead {
  name: string;
  at: DiffLine;
  isUse: boolean;
}

/** The parts that removed, renamed, declared or used a name that the error has. */
export function byName({ names, spots, failure }: Clues, { parts, partsIn }: Inquiry): Lead[] {
  const failing = new Set(spots.map(({ path }) => path));
  const languages = new Set([...failing].filter(isCode).map(languageOf));
  // A linter judges one file at a time.
  const isLocal = failing.size > 0 && ['lint', 'format'].includes(failure.subtype);
  const shareOf = ({ part: { file, role }, name, at, isUse }: Fate) => {
    if (failing.has(file.path)) return 1;
    if (isUse && role === 'test') return 0;
    const isForeign = languages.size > 0 && isCode(file.path) && !languages.has(languageOf(file.path));
    const isPlainLocal =
      rarityOf(name) < 1 && isCode(file.path) && indentOf(at.text) > 0 && !declaredBy(at.text)?.callable;
    return (isForeign ? ELSEWHERE.language : 1) * (isUse ? ELSEWHERE.use : isPlainLocal ? ELSEWHERE.local : 1);
  };

  const fates = parts.flatMap((part) => {
    if (
      part.effect === 'cosmetic' ||
      part.role === 'lockfile' ||
      bumpsOf(part).length > 0 ||
      (isLocal && !failing.has(part.file.path))
    )
      return [];
    return [...part.words].flatMap((name) =>
      names.get(name) ? (fateOf(name, part, partsIn(part.file.path)) ?? []) : [],
    );
  });
  return groupBy(fates, ({ name }) => name).flatMap((group) => {
    // A word that the change has all over singles out no part of it.
    const spread = (isUse: boolean) =>
      new Set(group.flatMap((each) => (each.isUse === isUse ? each.part.file : []))).size;
    const [uses, declarations] = [Math.sqrt(spread(true)), spread(false) ** 0.25];
    return group.map((fate) => ({
      ...fate,
      line: fate.at.line,
      weight: (fate.weight * (names.get(fate.name) ?? 0) * shareOf(fate)) / (fate.isUse ? uses : declarations),
    }));
  });
}

function fateOf(name: string, part: Part, inFile: readonly Part[]): Fate | undefined {
  const declares = (lines: readonly DiffLine[]) =>
    lines.find(({ text }) => text.includes(name) && (isCode(part.file.path) ? isDeclaration : isKey)(text, name));
  const [was, is] = [declares(part.removed), declares(part.added)];
  const fated = (fate: Exclude<keyof typeof WEIGHTS, 'renamed'>, at: DiffLine | undefined): Fate | undefined =>
    at && {
      part,
      name,
      at,
      link: { kind: 'name', name, fate },
      weight: WEIGHTS[fate],
      isUse: fate === 'used' || fate === 'dropped',
    };

  if (is) return was?.text.trim() === is.text.trim() ? undefined : fated(was ? 'redeclared' : 'added', is);
  if (part.came.has(name)) return fated('used', lineWith(part.added, name));
  if (!was) return part.gone.has(name) ? fated('dropped', lineWith(part.removed, name)) : undefined;
  for (const at of part.added) {
    const replaced = replacements(was.text, at.text);
    const to = replaced?.size === 1 ? replaced.get(name) : undefined;
    if (to) return { part, name, at, link: { kind: 'renamed', from: name, to }, weight: WEIGHTS.renamed, isUse: false };
  }
  const hasMoved = inFile.some(({ words, added }) => words.has(name) && declares(added));
  return fated(hasMoved ? 'dropped' : 'removed', was);
}

/** In a file of data or settings, a key is a declaration. */
function isKey(text: string, name: string): boolean {
  return /^[\s"']*([\w$]+)["']? ?[:=]/.exec(text)?.[1] === name;
}

function isDeclaration(text: string, name: string): boolean {
  // A field of a Go struct, or a member of an enum, has no keyword.
  const isMember =
    /^\s+[A-Z]\w*(?:,?$|[ \t]+[\w*[]+(?:$|[\].\s]))/.test(text) && !/[=(]/.test(text) && wordsOf(text)[0] === name;
  return isMember || declaredBy(text)?.name === name;
}
