import { peekAt, type Peeked } from '../../base/peek.js';
import type { Bytes } from '../../model/log.js';
import { utf16Of } from '../log/encoding.js';

const SAMPLE_BYTES = 16 * 1024;
const MAY_OPEN = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\0?[\s<{]/;

export type Format = 'xml' | 'ctrf' | 'sarif';

export interface Sniffed extends Peeked {
  /** Absent for what is no report. */
  format: Format | undefined;
  encoding: string;
}

/** Tells a report by its first bytes, whatever its name. */
export async function sniff(bytes: Bytes): Promise<Sniffed> {
  // A log may trickle in, and is not held up for a whole sample.
  const opening = await peekAt(bytes, 4);
  if (!MAY_OPEN.test(opening.start.toString('latin1', 0, 4)))
    return { ...opening, encoding: 'utf-8', format: undefined };
  const peeked = await peekAt(opening.whole, SAMPLE_BYTES);
  const sample = peeked.start.subarray(0, SAMPLE_BYTES);
  const isLatin = /^<\?xml [^>]{0,60}encoding=["'](?:iso-8859-1|windows-1252)/i.test(sample.toString('latin1', 0, 100));
  const encoding = utf16Of(sample) ?? (isLatin ? 'latin1' : 'utf-8');
  return { ...peeked, encoding, format: formatOf(new TextDecoder(encoding).decode(sample).trimStart()) };
}

function formatOf(start: string): Format | undefined {
  if (start.startsWith('<')) return /^(?:testsuites?|TestRun)$/.test(rootOf(start)) ? 'xml' : undefined;
  // A log of JSON lines opens with a brace too.
  if (!start.startsWith('{') || /\}\r?\n\{/.test(start)) return undefined;
  const opensRuns =
    /"runs"\s*:\s*(?:null|\[\s*(?:\]|\{\s*"(?:tool|results|invocations|artifacts|columnKind|automationDetails)"))/.test(
      start,
    );
  if (opensRuns || /"\$schema"\s*:\s*"[^"]{0,200}sarif/i.test(start)) return 'sarif';
  if (/"version"\s*:\s*"2\.1\.0"/.test(start) && /"runs"\s*:/.test(start)) return 'sarif';
  return /"reportFormat"\s*:\s*"CTRF"|"results"\s*:\s*\{\s*"(?:tool|summary|tests)"/.test(start) ? 'ctrf' : undefined;
}

/** The first element, past the declaration, comments and a DTD. */
function rootOf(xml: string): string {
  for (const [, name] of xml.matchAll(/<!--.*?(?:-->|$)|"[^"]*(?:"|$)|<(\w+)/gs)) if (name) return name;
  return '';
}
