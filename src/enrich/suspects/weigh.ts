import { groupBy, highestFirst } from '../../base/lists.js';
import type { Candidate } from '../../model/candidate.js';
import { typeOf, type Subtype } from '../../schema/taxonomy.js';
import { cluesOf, type Clues } from './clues.js';
import type { Inquiry, Lead } from './inquiry.js';
import { byCall } from './links/call.js';
import { byFile } from './links/file.js';
import { byName } from './links/name.js';
import { byPackage } from './links/package.js';
import { byPlace } from './links/place.js';
import { bySetup } from './links/setup.js';
import { byTopic } from './links/topic.js';
import { byValue } from './links/value.js';

const LINKS = [byPlace, byName, byValue, byCall, byPackage, bySetup, byFile, byTopic];

/** What a link counts for, by what its part does and by how seldom code causes such a failure. */
const SHARES = { cosmetic: 0.15, renaming: 0.4, other: 1, logic: 1.2, document: 0.15, circumstantial: 0.4 };
/** A weaker link may narrow a part to one line, if it has this much of the best one's weight. */
const POINTING = 0.7;
const MAX_WEIGHT = 0.97;
/** Only a link to the very line, test or package ties these to a change. */
const CIRCUMSTANTIAL = new Set<Subtype>([
  'test_timeout',
  'job_timeout',
  'out_of_memory',
  'disk_full',
  'security_audit',
  'broken_links',
  'checksum_mismatch',
]);
const ABOUT_TEXT = new Set<Subtype>(['lint', 'format', 'syntax', 'docs_build', 'policy_check']);

/** A part, its best lead, and what all its leads add up to. */
export interface Verdict extends Lead {
  score: number;
}

/** The parts that are linked to one failure, likeliest first. */
export async function weigh(failure: Candidate, inquiry: Inquiry): Promise<Verdict[]> {
  const clues = await cluesOf(failure, inquiry);
  const found: Lead[][] = [];
  // One after another, so that the surer links have first use of the cause's few reads.
  for (const link of LINKS) {
    const leads = (await link(clues, inquiry)).map((lead) => ({
      ...lead,
      weight: Math.min(lead.weight * shareOf(lead, clues), MAX_WEIGHT),
    }));
    found.push(byPart(leads).map(([best]) => best));
  }
  // Links of different kinds are taken as independent witnesses.
  const verdicts = byPart(found.flat()).map((leads) => ({
    ...leads[0],
    line: leads.find(({ line, weight }) => line && weight >= leads[0].weight * POINTING)?.line,
    score: 1 - leads.reduce((doubt, { weight }) => doubt * (1 - weight), 1),
  }));
  return highestFirst(verdicts, ({ score, part }) => [score, part.added.length]);
}

function byPart(leads: readonly Lead[]) {
  const strongest = highestFirst(
    leads.filter(({ weight }) => weight > 0),
    ({ weight }) => [weight],
  );
  return groupBy(strongest, ({ part }) => part);
}

function shareOf({ part, link }: Lead, { failure: { subtype }, ran }: Clues): number {
  const isNamed = link.kind === 'place' || link.kind === 'file' || link.kind === 'moved';
  const isExact = 'exact' in link && link.exact;
  const isDirect = isExact || link.kind === 'test' || (link.kind === 'package' && link.tie === 'named');
  const isOutside = CIRCUMSTANTIAL.has(subtype) || ['network_timeout', 'permission_error'].includes(typeOf(subtype));
  // A check of the text minds comments and names too, and a renaming is to blame for the uses that it missed.
  const mindsAll = (isNamed && ABOUT_TEXT.has(subtype)) || link.kind === 'renamed' || link.kind === 'name';
  const ofEffect =
    mindsAll || (part.effect === 'logic' && !ran) || (part.effect === 'cosmetic' && isExact && !ran)
      ? 1
      : SHARES[part.effect];
  const isDocument = part.role === 'document' || part.role === 'generated';
  return (
    ofEffect * (isDocument && !isNamed ? SHARES.document : 1) * (isOutside && !isDirect ? SHARES.circumstantial : 1)
  );
}
