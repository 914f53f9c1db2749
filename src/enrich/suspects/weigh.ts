import { groupBy, highestFirst } from '../../base/lists.js';
import type { Candidate } from '../../model/candidate.js';
import type { Link } from '../../model/suspect.js';
import { typeOf, type Subtype } from '../../schema/taxonomy.js';
import { cluesOf, type Clues } from './clues.js';
import type { Inquiry, Lead } from './inquiry.js';
import { byCall } from './links/call.js';
import { byFile } from './links/file.js';
import { byName } from './links/name.js';
import { byPackage } from './links/package.js';
import { byPlace } from './links/place.js';
import { bySetup } from './links/setup.js';
import { byValue } from './links/value.js';
import { textOf, type Part } from './parts.js';
import { stemsOf } from './words.js';

const LINKS = [byPlace, byName, byValue, byCall, byPackage, bySetup, byFile];

/** What is left of a link to a part that cannot change what a program does, or to a failure that code seldom causes. */
const SHARES = { document: 0.3, cosmetic: 0.15, circumstantial: 0.4 };
/** The most that it adds when a part's words are those of the test's name or the message. */
const KINSHIP = 0.2;
/** Only a link to the very line, name or package ties these to a change. */
const CIRCUMSTANTIAL = new Set<Subtype>(['test_timeout', 'job_timeout', 'out_of_memory', 'disk_full', 'security_audit', 'broken_links', 'checksum_mismatch']);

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
    const leads = (await link(clues, inquiry)).map((lead) => ({ ...lead, weight: lead.weight * shareOf(lead, clues) }));
    const strongest = highestFirst(leads, ({ weight }) => [weight]).filter(({ weight }) => weight > 0);
    found.push(groupBy(strongest, ({ part }) => part).map(([best]) => best));
  }

  const topic = new Set(stemsOf(`${failure.test?.name ?? ''} ${clues.message}`));
  const verdicts = groupBy(highestFirst(found.flat(), ({ weight }) => [weight]), ({ part }) => part).map((leads) => {
    const [best] = leads;
    const linked = 1 - leads.reduce((doubt, { weight }) => doubt * (1 - weight), 1);
    const score = linked + (1 - linked) * Math.min(linked * 2, 1) * KINSHIP * kinship(best.part, topic);
    return { ...best, line: best.line ?? leads.find(({ line }) => line)?.line, score };
  });
  return highestFirst(verdicts, ({ score, part }) => [score, part.added.length]);
}

function shareOf({ part, link }: Lead, { failure: { subtype }, ran }: Clues): number {
  const isAboutIt = !ran && (['place', 'file'] as Link['kind'][]).includes(link.kind);
  const isAboutStyle = isAboutIt && (['lint', 'format', 'docs_build', 'policy_check'].includes(subtype) || ('exact' in link && link.exact));
  const isDirect = link.kind === 'package' ? link.tie === 'named' : link.kind === 'test' || ('exact' in link && link.exact);
  const isOutside = CIRCUMSTANTIAL.has(subtype) || ['network_timeout', 'permission_error'].includes(typeOf(subtype));
  return (
    (['document', 'generated'].includes(part.role) && link.kind !== 'file' && link.kind !== 'moved' && !isAboutIt ? SHARES.document : 1) *
    (part.cosmetic && !isAboutStyle ? SHARES.cosmetic : 1) *
    (isOutside && !isDirect ? SHARES.circumstantial : 1)
  );
}

/** From 0 to 1, by how many of the failure's words a part has. */
function kinship({ removed, added }: Part, topic: ReadonlySet<string>): number {
  const shared = new Set(stemsOf(textOf([...removed, ...added])).filter((stem) => topic.has(stem)));
  return 1 - 0.6 ** shared.size;
}
