// A secret is still one when it is escaped or encoded.
import { MASK, mayHoldRandomText } from './values.js';

/** As a URL, JSON or HTML escapes a character, once or twice. */
const ESCAPE =
  /%25[2-7][\dA-Fa-f]|(?:%(?!25[2-7][\dA-Fa-f])[\dA-Fa-f]{2}){1,200}|\\u[\dA-Fa-f]{4}|\\{1,3}\/|\\[nrt]|&(?:amp|quot|#34|#39);/g;
const NAMED: Record<string, string> = { '&amp;': '&', '&quot;': '"', '&#34;': '"', '&#39;': "'" };
const BASE64 = /\b[A-Za-z\d+/]{24}[A-Za-z\d+/]*/g;
/** Base64 of text starts each group of four with one of these, which few paths do. */
const OF_TEXT = /^(?:[CDI-Za-f].{3}){6}/;
/** How much of the text after a mask is looked for, to find where the hidden part ends. */
const ANCHOR_CHARS = 40;
const MAX_HIDDEN_CHARS = 2000;

type Mask = (text: string) => string;

/** Masks what `mask` would find in a line if it were decoded. The rest stays as it was written. */
export function maskEncoded(line: string, mask: Mask): string {
  const masked = maskEscaped(line, mask);
  if (!mayHoldRandomText(masked)) return masked;
  return masked.replace(BASE64, (run) => {
    if (!OF_TEXT.test(run)) return run;
    const text = Buffer.from(run, 'base64').toString('latin1');
    return /^[\s -~]+$/.test(text) && mask(text) !== text ? MASK : run;
  });
}

function maskEscaped(line: string, mask: Mask): string {
  if (line.search(ESCAPE) < 0) return line;
  const plain = line.replace(ESCAPE, unescaped);
  const masked = mask(plain);
  if (masked === plain) return line;

  const written = asWritten(line);
  const [first = '', ...rest] = masked.split(MASK);
  let at = first.length;
  const kept = rest.map((piece, index) => {
    const isLast = index === rest.length - 1;
    const hidden = plain.slice(at, at + MAX_HIDDEN_CHARS).indexOf(piece.slice(0, ANCHOR_CHARS), 1);
    const start = isLast ? plain.length - piece.length : at + hidden;
    // The text after a mask may also occur inside the secret. Then the decoded text is kept, which is safe.
    if (!plain.startsWith(piece, start)) return piece;
    at = start + piece.length;
    return written.slice(start, at).join('');
  });
  return [written.slice(0, first.length).join(''), ...kept].join(MASK);
}

/** For each character of the decoded line, the text that stands for it. */
function asWritten(line: string): string[] {
  const written: string[][] = [];
  let copiedTo = 0;
  for (const { 0: escape, index } of line.matchAll(ESCAPE)) {
    const characters = unescaped(escape).split('');
    const width = escape.length / characters.length;
    // Characters of several bytes do not divide a run evenly, and are kept decoded.
    const isEven = characters.length === 1 || width === '%20'.length;
    const pieces = characters.map((character, at) => (isEven ? escape.slice(at * width, (at + 1) * width) : character));
    written.push(line.slice(copiedTo, index).split(''), pieces);
    copiedTo = index + escape.length;
  }
  return [...written, line.slice(copiedTo).split('')].flat();
}

function unescaped(escape: string): string {
  if (escape.startsWith('%')) return Buffer.from(escape.replace(/^%25(?=\w)|%/g, ''), 'hex').toString();
  if (escape.startsWith('\\u')) return String.fromCharCode(parseInt(escape.slice(2), 16));
  return escape.endsWith('/') ? '/' : (NAMED[escape] ?? ' ');
}

/** What base64 makes of a value at each of the three places where it may fall in a longer text. */
export function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const inside = [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    // The characters at either end also depend on the neighbours.
    return encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
  });
  const forms = [bytes.toString('base64').replaceAll('=', ''), ...inside];
  return forms.flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')]);
}
