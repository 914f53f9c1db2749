import { parsePatch, type StructuredPatch, type StructuredPatchHunk } from 'diff';
import type { Analysis } from '../../schema/analysis.js';
import { filePatch } from './patch.js';

/** What a patch says of one line of the original. Line 0 stands for the top of the file, and has no text. */
interface Row {
  text: string;
  removed: boolean;
  /** The lines that are inserted after it. */
  added: string[];
}

interface FileRows {
  rows: Map<number, Row>;
  executable: boolean;
}

/**
 * The `auto_apply` patches as one diff, or `''`. Each was written against the same commit, so their hunks are merged
 * line by line: one after another, the second would not find its context. Of two that clash, the first is kept.
 */
export function combinedPatch(analyses: readonly Analysis[]): string {
  const files = new Map<string, FileRows>();
  for (const { metadata } of analyses) {
    if (!metadata?.auto_apply || !metadata.patch) continue;
    const parts = parsePatch(metadata.patch).map(toRows);
    if (parts.some(([file, part]) => clashes(files.get(file), part))) continue;
    for (const [file, part] of parts) files.set(file, merged(files.get(file), part));
  }
  return [...files].map(([file, { rows, executable }]) => filePatch(file, toHunks(rows), executable)).join('');
}

function toRows({ newFileName = '', newMode, hunks }: StructuredPatch): [string, FileRows] {
  const rows = new Map<number, Row>();
  for (const hunk of hunks) {
    let number = hunk.oldStart - 1;
    for (const line of withEndMarkers(hunk.lines)) {
      const text = line.slice(1);
      if (line.startsWith('+')) {
        const row = rows.get(number) ?? { text: '', removed: false, added: [] };
        rows.set(number, { ...row, added: [...row.added, text] });
      } else {
        rows.set(++number, { text, removed: line.startsWith('-'), added: [] });
      }
    }
  }
  return [newFileName.replace(/^b\//, ''), { rows, executable: newMode === '100755' }];
}

/** Joins `\ No newline at end of file` to the line that it speaks of, so that the two move together. */
function withEndMarkers(lines: readonly string[]): string[] {
  return lines.join('\n').split(/\n(?!\\)/);
}

function isEdited(row: Row): boolean {
  return row.removed || row.added.length > 0;
}

function clashes(kept: FileRows | undefined, next: FileRows): boolean {
  return [...next.rows].some(([number, row]) => {
    const other = kept?.rows.get(number);
    if (!other) return false;
    return other.text !== row.text || (isEdited(other) && isEdited(row) && !isSameEdit(other, row));
  });
}

function isSameEdit(a: Row, b: Row): boolean {
  return a.removed === b.removed && JSON.stringify(a.added) === JSON.stringify(b.added);
}

function merged(kept: FileRows | undefined, next: FileRows): FileRows {
  const rows = new Map(kept?.rows);
  for (const [number, row] of next.rows) if (isEdited(row) || !rows.has(number)) rows.set(number, row);
  return { rows, executable: next.executable || (kept?.executable ?? false) };
}

/** One hunk for each unbroken run of known lines. */
function toHunks(rows: ReadonlyMap<number, Row>): StructuredPatchHunk[] {
  const hunks: StructuredPatchHunk[] = [];
  let growth = 0;
  for (const [number, { text, removed, added }] of [...rows].sort(([a], [b]) => a - b)) {
    let hunk = hunks.at(-1);
    if (!hunk || !rows.has(number - 1)) {
      const start = Math.max(number, 1);
      hunk = { oldStart: start, oldLines: 0, newStart: start + growth, newLines: 0, lines: [] };
      hunks.push(hunk);
    }
    const original = number === 0 ? [] : [(removed ? '-' : ' ') + text];
    const change = added.length - Number(removed);
    hunk.lines.push(...original, ...added.map((line) => `+${line}`));
    hunk.oldLines += original.length;
    hunk.newLines += original.length + change;
    growth += change;
  }
  return hunks;
}
