import { FaultlineError } from '../../schema/problem.js';
import type { Bytes } from '../../model/log.js';

const SAMPLE_BYTES = 4096;

/**
 * Windows PowerShell reads a program's UTF-8 in code page 437 or 850 before it saves it, so `✕` becomes `Γ£ò` and a
 * byte-order mark `∩╗┐`. Such symbols are restored, as readers go by them. These are each page's bytes 0xE2 and 0xEF,
 * and 0x80 to 0xBF.
 */
const CODE_PAGES = [
  { leads: 'Γ∩', rest: 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' },
  { leads: 'Ô´', rest: 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' },
];
const GARBLED = /[Γ∩Ô´][\xa1-\u0192₧⌐\u2500-\u2593]{2}/g;
const GARBLED_START = /[Γ∩Ô´][\xa1-\u0192₧⌐\u2500-\u2593]?$/;
const GARBLED_MARK = /[∩´]╗┐/;

type Converter = (chunk: Buffer) => Buffer;

/** Passes UTF-8 and Latin-1 through, turns UTF-16 into UTF-8, and ends lines with `\n`. Refuses what is not text. */
export async function* normalized(bytes: Bytes, name: string): AsyncGenerator<Buffer> {
  let sample = Buffer.alloc(0);
  let convert: Converter | undefined;
  for await (const piece of bytes) {
    const chunk = Buffer.from(piece.buffer, piece.byteOffset, piece.byteLength);
    if (convert) {
      yield convert(chunk);
      continue;
    }
    sample = Buffer.concat([sample, chunk]);
    if (sample.length < SAMPLE_BYTES) continue;
    convert = converterFor(sample.subarray(0, SAMPLE_BYTES), name);
    yield convert(sample);
  }
  if (!convert) yield converterFor(sample, name)(sample);
}

function converterFor(sample: Buffer, name: string): Converter {
  const encoding = utf16Of(sample);
  const text = encoding ? new TextDecoder(encoding).decode(sample) : sample.toString();
  if (sample.length < SAMPLE_BYTES && text.trim() === '') {
    throw new FaultlineError('invalid_input', `${name} is empty.`, {
      hint: 'Check that the command wrote its output there. `2>&1 | tee FILE` captures errors too.',
    });
  }
  if (isBinary(text)) {
    throw new FaultlineError('invalid_input', `${name} is a binary file, not a log.`, {
      hint: "Give a text log, a .gz of one, or a run's .zip.",
    });
  }
  const toUtf8 = encoding || GARBLED_MARK.test(text) ? transcoder(encoding ?? 'utf-8') : (chunk: Buffer) => chunk;
  if (text.includes('\n') || !text.includes('\r')) return toUtf8;
  const toLineFeeds = lineEndConverter();
  return (chunk) => toLineFeeds(toUtf8(chunk));
}

function transcoder(encoding: string): Converter {
  const decoder = new TextDecoder(encoding);
  let held = '';
  return (chunk) => {
    const text = held + decoder.decode(chunk, { stream: true });
    held = GARBLED_START.exec(text.slice(-2))?.[0] ?? '';
    return Buffer.from(text.slice(0, text.length - held.length).replace(GARBLED, ungarbled));
  };
}

function ungarbled(characters: string): string {
  const [lead = '', ...rest] = characters.split('');
  const page = CODE_PAGES.find(({ leads }) => leads.includes(lead));
  const bytes = rest.map((character) => 0x80 + (page?.rest.indexOf(character) ?? -1));
  return bytes.includes(0x7f)
    ? characters
    : Buffer.from([page?.leads.startsWith(lead) ? 0xe2 : 0xef, ...bytes]).toString();
}

/** For a file whose lines end in a carriage return alone. */
function lineEndConverter(): Converter {
  let afterReturn = false;
  return (chunk) => {
    const raw = chunk.toString('latin1');
    const fresh = afterReturn && raw.startsWith('\n') ? raw.slice(1) : raw;
    if (raw !== '') afterReturn = raw.endsWith('\r');
    return Buffer.from(fresh.replace(/\r\n?/g, '\n'), 'latin1');
  };
}

export function utf16Of(sample: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, mostly-ASCII text shows as a zero in every other byte.
  const zeros = (parity: number) => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (!sample.includes(0)) return undefined;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < sample.length * 0.3 || Math.min(even, odd) > sample.length * 0.05) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Logs do hold stray control characters, but not one in every twenty-five. Those that terminals use do not count. */
function isBinary(text: string): boolean {
  let controls = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit < 7 || (unit > 13 && unit < 32 && unit !== 27)) controls++;
  }
  return controls > 2 && controls * 25 > text.length;
}
