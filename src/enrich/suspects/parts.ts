import { hunksOf, type Change, type ChangedFile, type DiffLine, type Hunk } from '../../model/change.js';
import { declaredBy } from './outline.js';
import { isCode, roleOf, type Role } from './roles.js';
import { isInert, without, wordsOf } from './words.js';

/** A suspect's lines are at most this far apart. */
const MAX_SPAN = 30;
/** The rest of a longer line is data, or generated. */
const MAX_LINE_CHARS = 400;

/** Changed lines that stand together: the unit that is weighed against a failure. */
export interface Part {
  file: ChangedFile;
  role: Role;
  hunk: Hunk;
  /** Without comments and blank lines, unless it has nothing else. */
  removed: readonly DiffLine[];
  added: readonly DiffLine[];
  /** Its first and last line in the head. Both are 0 for a file whose lines are unknown or untouched. */
  line: number;
  end: number;
  /** The words that only its removed lines have, and those that only its added lines have. */
  gone: ReadonlySet<string>;
  came: ReadonlySet<string>;
  /** It changes only comments or spacing. */
  cosmetic: boolean;
}

export function partsOf({ files }: Change): Part[] {
  return files.flatMap((file) => {
    const role = roleOf(file.path);
    const parts = hunksOf(file).flatMap((hunk) => runsOf(hunk).flatMap((run) => split({ file, role, hunk }, run)));
    const whole = { removed: [], added: [], line: 0, end: 0, gone: new Set([]), came: new Set([]), cosmetic: false };
    return parts.length > 0 ? parts : [{ file, role, hunk: { heading: '', lines: [] }, ...whole }];
  });
}

/** How many lines lie between a part and a line of its file. */
export function distanceTo({ line, end, added }: Part, at: number): number {
  // Removed lines stood between two of the head's.
  if (added.length === 0) return at < line ? line - at : at - line + 1;
  return Math.max(line - at, at - end, 0);
}

/** The first of some lines that has a word. */
export function lineWith(lines: readonly DiffLine[], word: string): DiffLine | undefined {
  return lines.find(({ text }) => text.includes(word) && wordsOf(text).includes(word));
}

export function textOf(lines: readonly { text: string }[]): string {
  return lines.map(({ text }) => text).join('\n');
}

function runsOf({ lines }: Hunk): DiffLine[][] {
  const runs: DiffLine[][] = [];
  lines.forEach((line, index) => {
    if (line.kind === 'context') return;
    if ((lines[index - 1]?.kind ?? 'context') === 'context') runs.push([]);
    runs.at(-1)?.push(line.text.length > MAX_LINE_CHARS ? { ...line, text: line.text.slice(0, MAX_LINE_CHARS) } : line);
  });
  return runs;
}

/** A long run is cut at each function that it declares. What it removed goes with the first piece. */
function split(where: Pick<Part, 'file' | 'role' | 'hunk'>, run: readonly DiffLine[]): Part[] {
  const hasCode = isCode(where.file.path);
  const matters = ({ text }: DiffLine) => (where.role === 'document' ? text.trim() !== '' : !isInert(text));
  const [removed, added] = [run.filter(({ kind }) => kind === 'removed'), run.filter(({ kind }) => kind === 'added')];
  const [before, after] = [textOf(removed.filter(matters)), textOf(added.filter(matters))];
  const [had, has] = [new Set(wordsOf(before)), wordsOf(after)];
  const isRespaced = !/\.(?:py|ya?ml)$/.test(where.file.path) && bare(before) === bare(after);

  const pieces: DiffLine[][] = [[]];
  for (const line of added) {
    const piece = pieces.at(-1) ?? [];
    const opensFunction = hasCode && piece.some(matters) && declaredBy(line.text)?.callable;
    if (piece.length === MAX_SPAN || opensFunction) pieces.push([line]);
    else piece.push(line);
  }
  return pieces.map((piece, index) => {
    const all = index === 0 ? [...removed, ...piece] : piece;
    const telling = all.some(matters) ? all.filter(matters) : all;
    const kept = telling.filter(({ kind }) => kind === 'added');
    const line = (kept[0] ?? telling[0])?.line ?? 0;
    return {
      ...where,
      removed: telling.filter(({ kind }) => kind === 'removed'),
      added: kept,
      line,
      end: kept.at(-1)?.line ?? line,
      gone: index === 0 ? without(had, has) : new Set(),
      came: new Set(wordsOf(textOf(piece.filter(matters))).filter((word) => !had.has(word))),
      cosmetic: isRespaced || !all.some(matters),
    };
  });
}

/** Code without what a formatter may change. */
function bare(code: string): string {
  return code.replace(/[\s;]/g, '').replace(/,(?=[)\]}])/g, '').replaceAll("'", '"');
}
