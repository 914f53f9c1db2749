import type { Redactor } from '../../redact/redactor.js';
import { clip } from '../../base/clip.js';

const MAX_ROW_CHARS = 300;
const LINE_BREAKS_AND_CONTROLS = /[^\P{Cc}\t]|[\u2028\u2029]/gu;

/** One line of data. Its margin holds a line number, or nothing. */
export interface Row {
  margin?: number | undefined;
  text: string;
}

export const GAP: Row = { text: '…' };

export function rowsOf(lines: readonly string[]): Row[] {
  return lines.map((text) => ({ text }));
}

/**
 * A part of the prompt, of at most `maxChars`, or `''` when no row fits. All untrusted text enters the prompt here:
 * it is redacted before it is cut, and kept behind a `|` so that it cannot pose as a heading or an instruction.
 */
export function section(heading: string, rows: readonly Row[], maxChars: number, redactor: Redactor): string {
  const texts = redactor.lines(rows.map(({ text }) => text));
  let body = '';
  for (const [index, text] of texts.entries()) {
    const line = `${rows[index]?.margin ?? ''}|${clip(text, MAX_ROW_CHARS).replace(LINE_BREAKS_AND_CONTROLS, ' ')}\n`;
    if (`# ${heading}\n\n`.length + body.length + line.length > maxChars) break;
    body += line;
  }
  return body && `# ${heading}\n${body}\n`;
}
