// Minimal edits: everything outside an edit's span stays byte for byte as it was.

export interface SourceFile {
  path: string;
  text: string;
}

/** Offsets into a file's text. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

/** One line without its line ending. */
export interface Line extends Span {
  number: number;
  text: string;
}

export function linesOf(text: string): Line[] {
  let start = 0;
  const rows = text === '' ? [] : text.replace(/\n$/, '').split('\n');
  return rows.map((row, index) => {
    const content = row.replace(/\r$/, '');
    const line = { number: index + 1, text: content, start, end: start + content.length };
    start += row.length + 1;
    return line;
  });
}

/** The line that holds an offset. */
export function lineAt(text: string, offset: number): Line {
  return linesOf(text).findLast(({ start }) => start <= offset) ?? { number: 1, text: '', start: 0, end: 0 };
}

/** Inserts whole lines after the one that holds `offset`, with the file's own line ending. */
export function insertAfter(text: string, offset: number, lines: readonly string[]): Edit {
  const { end } = lineAt(text, offset);
  return { start: end, end, text: lines.map((line) => lineEnding(text) + line).join('') };
}

/** Inserts whole lines before the one that holds `offset` and the comment on it, with the file's own line ending. */
export function insertBefore(text: string, offset: number, lines: readonly string[]): Edit {
  const line = lineAt(text, offset);
  const comment = `${/^\s*/.exec(line.text)?.[0] ?? ''}#`;
  // A comment that opens the file is about all of it.
  const previous = linesOf(text).findLast(({ number, text }) => number < line.number && !text.startsWith(comment));
  const next = previous ? text.indexOf('\n', previous.end) + 1 : line.start;
  // A byte-order mark has to stay first.
  const start = Math.max(next, text.startsWith('\uFEFF') ? 1 : 0);
  return { start, end: start, text: lines.map((line) => line + lineEnding(text)).join('') };
}

/** Applies edits that were all made against `text`. Of those that overlap, the earliest wins. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    if (edit.start < done) continue;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

function lineEnding(text: string): string {
  return text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}
