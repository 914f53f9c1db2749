// The only ways for untrusted text to enter Markdown. Each result is text or code, whatever went in.
import { clip } from '../base/clip.js';
import { oneLine } from './harmless.js';

const MAX_PROSE_CHARS = 2000;

/**
 * What GitHub turns into a link, a mention, an issue reference or an emoji. It looks for most of these after parsing,
 * where a backslash no longer protects them, but it leaves code alone.
 */
const ACTIVE_WORD = /:\/\/|www\.|@|#\d|GH-\d|:[a-z\d_+-]{1,40}:/i;
const WORD_PARTS = /^([("']{0,3})(?![("'])(\S{1,2000}?)([.,;:!?)"']{0,3})$/;

interface Piece {
  text: string;
  isCode: boolean;
}

/** An analysis's prose on one line: its code spans are kept, and all else is escaped. */
export function prose(text: string): string {
  const pieces = oneLine(clip(text, MAX_PROSE_CHARS))
    .trim()
    .split(/`([^`]{1,2000})`/)
    .flatMap((part, index) => (index % 2 === 1 ? [{ text: part, isCode: true }] : wordsOf(part)));
  return joined(pieces)
    .map((piece) => (piece.isCode ? span(piece.text) : escaped(piece.text)))
    .join('')
    .replace(/^(\d{1,9})([.)])/, '$1\\$2')
    .replace(/^[-+=#:]/, '\\$&');
}

function wordsOf(text: string): Piece[] {
  return text
    .replaceAll('`', "'")
    .split(/(\s+)/)
    .flatMap((word) => {
      if (!ACTIVE_WORD.test(word)) return [{ text: word, isCode: false }];
      const [, before = '', core = word, after = ''] = WORD_PARTS.exec(word) ?? [];
      return [before, core, after].map((part, index) => ({ text: part, isCode: index === 1 }));
    });
}

/** Two spans that touched would read as one run of backticks, so neighbours of a kind become one piece. */
function joined(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  for (const piece of pieces.filter(({ text }) => text !== '')) {
    const last = result.at(-1);
    if (last?.isCode === piece.isCode) last.text += piece.text;
    else result.push({ ...piece });
  }
  return result;
}

/** An underscore inside a word is not markup. Left as it is, the runner still recognises a secret that holds one. */
function escaped(text: string): string {
  return text.replace(/[\\*[\]<>&|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
}

function longestBackticks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** Text as a code span, verbatim. */
export function span(text: string): string {
  const content = oneLine(clip(text, MAX_PROSE_CHARS)) || ' ';
  const ticks = '`'.repeat(longestBackticks(content) + 1);
  const padding = ticks.length > 1 ? ' ' : '';
  return `${ticks}${padding}${content}${padding}${ticks}`;
}

/** Lines as a code block, in a fence that none of them can close. */
export function fenced(language: string, lines: readonly string[]): string {
  const content = lines.map(oneLine);
  const fence = '`'.repeat(Math.max(3, longestBackticks(content.join('\n')) + 1));
  return [fence + language, ...content, fence].join('\n');
}

/** A link around Markdown, or the Markdown alone when there is no web address. */
export function link(markdown: string, url: string | null | undefined): string {
  if (!url || !/^https?:\/\//.test(url) || !URL.canParse(url)) return markdown;
  const target = new URL(url).href.replace(/[()<>`\\ ]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
  return `[${markdown}](${target})`;
}

export function bullets(items: readonly string[], max = 20): string {
  const rest = items.length > max ? [`and ${items.length - max} more`] : [];
  return [...items.slice(0, max), ...rest].map((item) => `- ${item}`).join('\n');
}

/** Cells of Markdown. A table splits its rows at every `|` before it parses them, even inside a code span. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const escape = (cell: string) => cell.replace(/\\.|\|/g, (text) => (text === '|' ? '\\|' : text));
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.map(escape).join(' | ')} |`).join('\n');
}

/** Markdown blocks that open on a click. The label is HTML, so it must be Faultline's own words. */
export function folded(label: string, content: readonly string[]): string {
  return content.length === 0 ? '' : blocks(`<details><summary>${label}</summary>`, ...content, '</details>');
}

/** Joins the blocks that are there. */
export function blocks(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
