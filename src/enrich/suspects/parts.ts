import { highestFirst } from '../../base/lists.js';
import { once } from '../../base/once.js';
import { hunksOf, type Change, type ChangedFile, type DiffLine, type Hunk } from '../../model/change.js';
import { baseName } from '../../model/paths.js';
import { effectOf, isRespacing, mattering, namesCoined, type Effect } from './effect.js';
import { declaredBy } from './declarations.js';
import { isCode, roleOf, type Role } from './roles.js';
import { without, wordsOf } from './words.js';

/** A suspect's lines are at most this far apart. */
export const MAX_SPAN = 30;
/** The rest of a longer line is data, or generated. */
export const MAX_LINE_CHARS = 400;

/** Changed lines that stand together: the unit that is weighed against a failure. */
export interface Part {
  file: ChangedFile;
  role: Role;
  hunk: Hunk;
  lines: readonly DiffLine[];
  /** Without comments and blank lines, unless it has nothing else. */
  removed: readonly DiffLine[];
  added: readonly DiffLine[];
  /** The first and last of those in the head. Both are 0 for a file whose lines are unknown or untouched. */
  line: number;
  end: number;
  words: ReadonlySet<string>;
  /** The words that only its removed lines have, and those that only its added lines have. */
  gone: ReadonlySet<string>;
  came: ReadonlySet<string>;
  effect: Effect;
}

type Where = Pick<Part, 'file' | 'role' | 'hunk'>;

/** What a run's hunk tells about its lines. */
interface Setting {
  matters: (line: DiffLine) => boolean;
  coined: () => ReadonlySet<string>;
}

export function partsOf({ files }: Change): Part[] {
  return withMoves(files).flatMap((file) => {
    const role = roleOf(file.path);
    const parts = hunksOf(file).flatMap((uncut) => {
      const hunk = { ...uncut, lines: uncut.lines.map(shortened) };
      const where = { file, role, hunk };
      const setting = { matters: mattering(where), coined: once(() => namesCoined(hunk)) };
      return runsOf(hunk).flatMap((run) => split(where, run, setting));
    });
    return parts.length > 0 ? parts : [wholeOf(file)];
  });
}

export function wholeOf(file: ChangedFile): Part {
  const nothing = { lines: [], removed: [], added: [], words: new Set([]), gone: new Set([]), came: new Set([]) };
  return {
    file,
    role: roleOf(file.path),
    hunk: { heading: '', lines: [] },
    ...nothing,
    line: 0,
    end: 0,
    effect: 'other',
  };
}

/** Two parts of one hunk as one. */
export function joined(a: Part, b: Part): Part {
  const [first, last] = a.line <= b.line ? [a, b] : [b, a];
  const both = (side: 'lines' | 'removed' | 'added') => [...first[side], ...last[side]];
  return {
    ...a,
    lines: both('lines'),
    removed: both('removed'),
    added: both('added'),
    line: first.line,
    end: Math.max(a.end, b.end),
  };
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

export function joinLines(lines: readonly { text: string }[]): string {
  return lines.map(({ text }) => text).join('\n');
}

/** A file that is deleted here and added there has moved, though only git's own diff of commits says so. */
function withMoves(files: readonly ChangedFile[]): ChangedFile[] {
  const deleted = new Map(
    files.flatMap((file) => (file.status === 'removed' ? [[baseName(file.path), file.path]] : [])),
  );
  const moved = files.map((file) =>
    file.status === 'added' && deleted.has(baseName(file.path))
      ? { ...file, from: deleted.get(baseName(file.path)) }
      : file,
  );
  const origins = new Set(moved.map(({ from }) => from));
  return moved.filter(({ path, status }) => status !== 'removed' || !origins.has(path));
}

function shortened(line: DiffLine): DiffLine {
  return line.text.length > MAX_LINE_CHARS ? { ...line, text: line.text.slice(0, MAX_LINE_CHARS) } : line;
}

function runsOf({ lines }: Hunk): DiffLine[][] {
  const runs: DiffLine[][] = [];
  lines.forEach((line, index) => {
    if (line.kind === 'context') return;
    if ((lines[index - 1]?.kind ?? 'context') === 'context') runs.push([]);
    runs.at(-1)?.push(line);
  });
  return runs;
}

/** A long run is cut at each function that it declares. What it removed goes with the piece that is most like it. */
function split(where: Where, run: readonly DiffLine[], { matters, coined }: Setting): Part[] {
  const hasCode = isCode(where.file.path);
  const removed = run.filter(({ kind }) => kind === 'removed');
  const pieces: DiffLine[][] = [[]];
  for (const line of run.filter(({ kind }) => kind === 'added')) {
    const piece = pieces.at(-1) ?? [];
    const opensFunction = hasCode && piece.some(matters) && matters(line) && declaredBy(line.text)?.callable;
    if (piece.length === MAX_SPAN || opensFunction) pieces.push([line]);
    else piece.push(line);
  }

  const before = joinLines(removed.filter(matters));
  const had = new Set(wordsOf(before));
  const cut = pieces.map((piece) => ({ piece, words: wordsOf(joinLines(piece.filter(matters))) }));
  const [heir] = highestFirst(cut, ({ words }) => [new Set(words.filter((word) => had.has(word))).size]);
  const after = joinLines(pieces.flat().filter(matters));
  const isRespaced = isRespacing(before, after, where.file.path);

  return cut.map(({ piece, words }) => {
    const isHeir = piece === heir?.piece;
    const lines = isHeir ? [...removed, ...piece] : piece;
    const telling = lines.some(matters) ? lines.filter(matters) : lines;
    const added = telling.filter(({ kind }) => kind === 'added');
    const line = (added[0] ?? telling[0])?.line ?? 0;
    return {
      ...where,
      lines,
      removed: telling.filter(({ kind }) => kind === 'removed'),
      added,
      line,
      end: added.at(-1)?.line ?? line,
      gone: isHeir
        ? without(
            had,
            cut.flatMap((each) => each.words),
          )
        : new Set(),
      words: new Set([...(isHeir ? had : []), ...words]),
      came: new Set(words.filter((word) => !had.has(word))),
      effect:
        isRespaced || !lines.some(matters)
          ? 'cosmetic'
          : effectOf(isHeir && hasCode ? before : '', joinLines(added), coined),
    };
  });
}
