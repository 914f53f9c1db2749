import { isUtf8 } from 'node:buffer';
import { countLines, opensWithJson, type Passage } from './blocks.js';
import { MAX_LINE_CHARS } from './limits.js';
import type { Redactor } from '../../redact/redactor.js';
import { clip } from '../../base/clip.js';
import type { LogLine } from '../../model/log.js';
import { unwrap } from './unwrap.js';

/** The runner's timestamp, after the job and step that `gh run view` puts first. */
const STAMP =
  /^(?:[^\t]{1,600}\t[^\t]{1,2000}\t)??[\u0080-\uffff]{0,3}[\d?]\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d+Z[ \u00a0]?/;
const LABELS = /^[^\t]{1,600}\t[^\t]{1,2000}\t/;
const MARKER = /^##\[([a-z-]+)(?:\]| )/;
const SILENT_MARKERS = new Set(['endgroup', 'debug', 'start-action', 'end-action']);
const TRAVIS_MARKER = /^travis_(?:fold|time):/;

/** Colour and cursor sequences (`gh` spells their escape `^[`), titles and links, then any other control character. */
const INVISIBLE =
  /(?:\x1b|\^\[)\[[\d;:?]{0,40}[A-Za-z]|\x1b\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)|\x1b\(B|[\0-\x08\x0b-\x1f\x7f-\x9f\uFEFF]/g;

export interface CleanOptions {
  redactor: Redactor;
  /** Every line starts with a job and a step, as `gh run view` prints them. */
  labelled: boolean;
}

/** The one place where log bytes become text: decoded, stripped of the runner's additions, and redacted. */
export function cleanLines(passages: readonly Passage[], { redactor, labelled }: CleanOptions): LogLine[] {
  const lines = joined(passages).flatMap((passage) => strippedLines(passage, labelled));
  const redacted = redactor.lines(lines.map(({ text }) => text));
  return lines.map(({ number, level }, index) => {
    const uncut = redacted[index] ?? '';
    const text = clip(uncut, MAX_LINE_CHARS);
    // Browsers and chat tools copy spaces as no-break spaces.
    const { body, directory } = unwrap(text.replaceAll('\u00a0', ' '));
    const line = { number, text, body, level, directory };
    return text !== uncut && opensWithJson(uncut) ? { ...line, whole: unwrap(uncut).body } : line;
  });
}

/** One raw line as text, for a look at the log's structure. It is not redacted, so it must not be kept. */
export function peek(raw: string): string {
  return decode(raw).replace(INVISIBLE, '').replace(STAMP, '').trim();
}

/** Joins passages that follow each other, so that a message of several lines is never cut where a block ended. */
function joined(passages: readonly Passage[]): Passage[] {
  const runs: Passage[] = [];
  let nextLine = 0;
  for (const { line, raw } of passages) {
    const last = runs.at(-1);
    if (last && line === nextLine) last.raw += raw;
    else runs.push({ line, raw });
    nextLine = line + countLines(raw);
  }
  return runs;
}

type Stripped = Pick<LogLine, 'number' | 'text' | 'level'>;

function strippedLines({ line, raw }: Passage, labelled: boolean): Stripped[] {
  const lines: Stripped[] = [];
  let level: LogLine['level'];
  let stamped = false;
  rowsOf(raw).forEach((row, offset) => {
    // The runner ends a line at a lone carriage return, so a teed log's progress bar is read the same way.
    const parts = row.includes('\r') ? row.split('\r').filter((part, at) => at === 0 || part !== '') : [row];
    for (const part of parts.map((each) => each.replace(INVISIBLE, ''))) {
      const prefix = STAMP.exec(part) ?? (labelled ? LABELS.exec(part) : null);
      const hasStamp = prefix !== null && !prefix[0].endsWith('\t');
      // A message of several lines is stamped once, and keeps its level until the next stamp.
      if (hasStamp || !stamped) level = undefined;
      stamped ||= hasStamp;
      const start = prefix?.[0].length ?? 0;
      // Cut long enough after the limit that a secret which straddles it is still recognised.
      const end = start + MAX_LINE_CHARS * 4;
      let text = part.slice(start, part.length > end && !opensWithJson(part) ? end : undefined).trimEnd();
      const marker = MARKER.exec(text);
      if (marker) {
        const [whole, name = ''] = marker;
        if (SILENT_MARKERS.has(name)) continue;
        if (name === 'error' || name === 'warning') level = name;
        text = text.slice(whole.length);
      } else if (TRAVIS_MARKER.test(text) || (text === '' && parts.length > 1)) continue;
      lines.push({ number: line + offset, text, level });
    }
  });
  return lines;
}

/** Each line is a string of its own: a slice would keep its whole passage alive for as long as a cause quotes it. */
function rowsOf(raw: string): string[] {
  const bytes = Buffer.from(raw, 'latin1');
  const isValid = isUtf8(bytes);
  const rows: string[] = [];
  for (let start = 0; start < raw.length;) {
    const lineFeed = raw.indexOf('\n', start);
    const end = lineFeed < 0 ? raw.length : lineFeed;
    rows.push(bytes.toString(isValid ? 'utf8' : encodingOf(raw.slice(start, end)), start, end));
    start = end + 1;
  }
  return rows;
}

export function decode(raw: string): string {
  return Buffer.from(raw, 'latin1').toString(encodingOf(raw));
}

/** A line with no valid multi-byte character is Latin-1, which raw text already is. */
function encodingOf(row: string): 'utf8' | 'latin1' {
  return /[\xc2-\xf4][\x80-\xbf]/.test(row) ? 'utf8' : 'latin1';
}
