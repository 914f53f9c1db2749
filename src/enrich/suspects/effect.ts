// Whether changed lines can change what a program does.
import { indentOf } from '../../base/indent.js';
import type { ChangedFile, DiffLine, Hunk } from '../../model/change.js';
import { editBetween, replacements, solidTokens } from './edit.js';
import { declaredBy } from './declarations.js';
import { isCode, type Role } from './roles.js';
import { isInert, without, wordsOf } from './words.js';

/** It changes only comments or spacing; only names, together with their uses; an operator or a constant; or more. */
export type Effect = 'cosmetic' | 'renaming' | 'logic' | 'other';

/** A docstring's line, or one that only writes to a log. */
const ASIDE =
  /^\s*(?:"""|[A-Z][a-z]+(?: [a-z,]+){3}[^=(){};]{0,200}$|(?:\w+\.)?(?:log|logger|logging|LOG|LOGGER|console)\.(?:debug|trace|info)\()/;
/** After a name, these give it a value. */
const BINDS = new Set(['=', ':', 'in', 'of', '=>', '->', '|']);
const LOGIC = /[<>=!&|+*/%?-]|\b(?:\d+|true|false|not|and|or|nil|null|none)\b/i;

/** Tells the lines of a hunk that are more than blanks, comments and docstrings. */
export function mattering({
  file,
  role,
  hunk,
}: {
  file: ChangedFile;
  role: Role;
  hunk: Hunk;
}): (line: DiffLine) => boolean {
  if (role === 'document') return ({ text }) => text.trim() !== '';
  if (!isCode(file.path)) return ({ text }) => !isInert(text);
  const docstrings = new Set<DiffLine>();
  let [isOpen, previous] = [false, ''];
  for (const line of file.path.endsWith('.py') ? hunk.lines : []) {
    const opens: boolean = !isOpen && previous.endsWith(':') && line.text.trimStart().startsWith('"""');
    if (isOpen || opens) docstrings.add(line);
    if (line.kind === 'removed') continue;
    isOpen = (isOpen || opens) && line.text.split('"""').length === (opens ? 2 : 1);
    previous = line.text.trimEnd();
  }
  return (line) => !isInert(line.text) && !ASIDE.test(line.text) && !docstrings.has(line);
}

/** Where indentation is syntax, no change of it is mere spacing. */
export function isRespacing(before: string, after: string, path: string): boolean {
  const layoutOf = (code: string) =>
    /\.(?:py|ya?ml)$/.test(path) ? [code.split('\n', 1), code.split('\n').slice(-1)].flat().map(indentOf).join() : '';
  return before !== '' && bare(before) === bare(after) && layoutOf(before) === layoutOf(after);
}

export function effectOf(before: string, after: string, coined: () => ReadonlySet<string>): Effect {
  if (before === '') return 'other';
  const names = [...(replacements(before, after)?.values() ?? [])];
  if (names.length > 0 && names.every((name) => coined().has(name))) return 'renaming';
  return altersLogic(before, after) ? 'logic' : 'other';
}

/** The new names that a hunk both binds and uses. */
export function namesCoined({ lines }: Hunk): Set<string> {
  const added = lines.flatMap(({ kind, text }) => (kind === 'added' ? text : []));
  const seen = new Set<string>();
  const repeated = wordsOf(added.join('\n')).filter((word) => seen.has(word) || !seen.add(word));
  const bound = namesBound(added);
  return without(
    repeated.filter((word) => bound.has(word)),
    lines.flatMap(({ kind, text }) => (kind === 'removed' ? wordsOf(text) : [])),
  );
}

/** Code without what a formatter may change. */
function bare(code: string): string {
  return code
    .replace(/[\s;]/g, '')
    .replace(/,(?=[)\]}])/g, '')
    .replaceAll("'", '"');
}

/** Whether a small edit is to an operator or a constant, and so can hardly leave behaviour as it was. */
function altersLogic(before: string, after: string): boolean {
  const edit = editBetween(before, after);
  return edit !== undefined && LOGIC.test(`${edit.from} ${edit.to}`);
}

/** The names that some lines declare, assign to or take as parameters. */
function namesBound(lines: readonly string[]): Set<string> {
  return new Set(
    lines.flatMap((line) => {
      const isHead = declaredBy(line, true) !== undefined;
      return solidTokens(line).filter((_, index, tokens) => isHead || BINDS.has(tokens[index + 1] ?? ''));
    }),
  );
}
