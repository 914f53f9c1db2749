// 100,000 errors must cost no more than 200 do.
import type { Finding } from '../model/finding.js';
import type { Hit } from '../readers/reader.js';

/** A rule is shown this many of its first and last matches. */
export const FIRST_MATCHES = 150;
const LAST_MATCHES = 50;
/** Past this many matches, any sample is a small part of them, so it stops at fewer findings. */
const FLOOD = 1000;
const FINDINGS_IN_FLOOD = { first: 45, last: 15 };

type Read = (hit: Hit) => Finding[];
type Found = [Hit, Finding];

/** What a rule makes of its matches, in order, and whether any were passed over. */
export function sample(hits: readonly Hit[], read: Read): { readings: Found[]; sampled: boolean } {
  const enough = hits.length > FLOOD ? FINDINGS_IN_FLOOD : { first: Infinity, last: Infinity };
  const first = readUpTo(enough.first, hits.slice(0, FIRST_MATCHES), read);
  const last = readUpTo(enough.last, hits.slice(FIRST_MATCHES).slice(-LAST_MATCHES).reverse(), read);
  const readings = [...first, ...last].sort(([a], [b]) => a.index - b.index);
  return { readings, sampled: hits.length > FIRST_MATCHES + LAST_MATCHES };
}

function readUpTo(enough: number, hits: readonly Hit[], read: Read): Found[] {
  const readings: Found[] = [];
  for (const hit of hits) {
    if (readings.length >= enough) break;
    for (const finding of read(hit)) readings.push([hit, finding]);
  }
  return readings;
}
