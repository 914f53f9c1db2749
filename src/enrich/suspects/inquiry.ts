import { indentOf } from '../../base/indent.js';
import { groupBy } from '../../base/lists.js';
import { once } from '../../base/once.js';
import type { Change } from '../../model/change.js';
import type { Link } from '../../model/suspect.js';
import type { Scene } from '../fix/scene.js';
import { declarationAt, declarationsIn, type Declaration, type Row } from './declarations.js';
import { MAX_LINE_CHARS, partsOf, type Part } from './parts.js';
import { isCode } from './roles.js';

const MAX_ROWS = 20_000;

/** A change, cut into parts once for all causes. */
export interface Dissection {
  parts: readonly Part[];
  paths: readonly string[];
  partsIn: (path: string) => readonly Part[];
}

/** A file at the head: all of it, or else the rows that the diff shows. */
export interface ParsedFile {
  path: string;
  rows: readonly Row[];
  declarations: readonly Declaration[];
}

/** A change, and the repository as one cause may read it. */
export interface Inquiry extends Dissection {
  scene: Scene;
  source: (path: string) => Promise<ParsedFile>;
}

/** One reason to suspect a part. */
export interface Lead {
  part: Part;
  link: Link;
  /** About how often such a link alone is right, from 0 to 1. */
  weight: number;
  /** The one line of the part that the link is to, if there is one. */
  line?: number | undefined;
}

export function dissect(change: Change): Dissection {
  const parts = partsOf(change);
  const byPath = new Map(groupBy(parts, ({ file }) => file.path).map((group) => [group[0].file.path, group]));
  return { parts, paths: [...byPath.keys()], partsIn: (path) => byPath.get(path) ?? [] };
}

export function openInquiry(dissection: Dissection, scene: Scene): Inquiry {
  const load = async (path: string): Promise<ParsedFile> => {
    const parts = dissection.partsIn(path);
    // The diff of a new file is all of it, which saves a read.
    const file = parts[0]?.file.status === 'added' && parts[0].line > 0 ? undefined : await scene.read(path);
    const all = file?.text.split('\n', MAX_ROWS).map((text, index) => ({ line: index + 1, text })) ?? rowsOf(parts);
    const rows = all.map(({ line, text }) => ({ line, text: text.slice(0, MAX_LINE_CHARS) }));
    return { path, rows, declarations: isCode(path) ? declarationsIn(rows) : [] };
  };
  return { ...dissection, scene, source: once(load) };
}

/** The innermost declaration that a part lies in. */
export function declarationAround(
  { line, added, removed }: Part,
  { declarations }: ParsedFile,
): Declaration | undefined {
  if (added.length > 0) return declarationAt(declarations, line);
  const indent = indentOf(removed[0]?.text ?? '');
  let owner = declarationAt(declarations, line - 1) ?? declarationAt(declarations, line);
  while (owner && owner.indent >= indent) owner = owner.parent;
  return owner;
}

function rowsOf(parts: readonly Part[]): Row[] {
  return [...new Set(parts.map(({ hunk }) => hunk))].flatMap(({ heading, lines }) => [
    { line: (lines[0]?.line ?? 1) - 1, text: heading },
    ...lines.filter(({ kind }) => kind !== 'removed'),
  ]);
}
