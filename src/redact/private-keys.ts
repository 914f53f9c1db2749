// Private keys span lines, and a wrapper such as BuildKit may put a prefix before each.
import { MASK } from './values.js';

const BEGIN = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
const END = /-----END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
const ROWS = /[A-Za-z\d+/]{20,}={0,2}/g;
/** A key's last row may be as short as this, and PGP adds a checksum. */
const LAST_ROW = /(?<![^\s"'])=?[A-Za-z\d+/]{2,19}={0,2}(?=(?:\\n)?["',]{0,2}$)/;
const FULL_ROW_LENGTHS = new Set([64, 70, 76]);

/** Lines that may part two rows: a key's own headers, or other output. After more, the key is over. */
const MAX_GAP = 4;

/** Returns a function that masks the keys in consecutive lines, given one at a time. */
export function keyMasker(): (line: string) => string {
  let linesSinceKey = Infinity;
  let afterRow = false;
  return (line) => {
    if (line.includes('PRIVATE KEY') && (BEGIN.test(line) || END.test(line))) {
      const { masked, isOpen } = maskDelimited(line);
      linesSinceKey = isOpen ? 0 : Infinity;
      afterRow = false;
      return masked.replace(ROWS, MASK);
    }
    if (linesSinceKey++ > MAX_GAP) return maskStrayRow(line);
    const masked = line.replace(ROWS, MASK);
    const mayBeLastRow = afterRow;
    afterRow = masked !== line;
    if (afterRow) linesSinceKey = 0;
    return mayBeLastRow && !afterRow ? line.replace(LAST_ROW, MASK) : masked;
  };
}

/** Masks a line that opens a key, closes one, or holds whole keys with their line ends escaped. */
function maskDelimited(line: string): { masked: string; isOpen: boolean } {
  const [before = '', ...keys] = line.split(BEGIN);
  const pieces = keys.map((key) => afterEnd(key) ?? (key.search(ROWS) < 0 ? key : ''));
  const rest = afterEnd(before);
  const last = keys.at(-1);
  return {
    masked: [rest === undefined ? before : MASK + rest, ...pieces].join(MASK),
    isOpen: last !== undefined && !END.test(last),
  };
}

function afterEnd(text: string): string | undefined {
  const pieces = text.split(END);
  return pieces.length > 1 ? pieces.at(-1) : undefined;
}

/** Masks a full row whose key began in a part of the log that was not kept. No name or path has so many capitals. */
function maskStrayRow(line: string): string {
  const start = line.lastIndexOf(' ') + 1;
  if (!FULL_ROW_LENGTHS.has(line.length - start)) return line;
  const word = line.slice(start);
  const isRow = /^[A-Za-z\d+/]+$/.test(word) && /[a-z]/.test(word) && word.replace(/[^A-Z]/g, '').length >= 15;
  return isRow ? line.slice(0, start) + MASK : line;
}
