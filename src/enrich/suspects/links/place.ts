import type { Clues } from '../clues.js';
import { ownerOf, type Inquiry, type Lead } from '../inquiry.js';
import { declarationAt } from '../outline.js';
import { distanceTo } from '../parts.js';
import { titleOf, type Spot } from '../spots.js';

/** How many lines away still counts as beside. */
const NEAR = 3;
const WEIGHTS = {
  reported: { on: 0.95, beside: 0.5, inFunction: 0.4, inFile: 0 },
  frame: { on: 0.8, beside: 0.6, inFunction: 0.5, inFile: 0.1 },
  test: { on: 0.65, beside: 0.5, inFunction: 0.5, inFile: 0.2 },
};
/** Each frame counts for this much of the one inside it, down to a floor. */
const OUTWARD = { step: 0.9, floor: 0.7 };

/** The parts in or beside a logged place, a frame of the stack, or the failed test. */
export async function byPlace(clues: Clues, inquiry: Inquiry): Promise<Lead[]> {
  const leads: Lead[] = [];
  for (const [depth, spot] of clues.spots.entries()) {
    if (inquiry.partsIn(spot.path).length === 0) continue;
    const share = Math.max(OUTWARD.step ** depth, OUTWARD.floor);
    for (const lead of await around(spot, clues, inquiry)) leads.push({ ...lead, weight: lead.weight * share });
  }
  return leads;
}

async function around({ path, line }: Spot, { failure, ran }: Clues, inquiry: Inquiry): Promise<Lead[]> {
  if (line === undefined) return [];
  const source = await inquiry.source(path);
  const title = failure.test && titleOf(failure.test);
  const scope = declarationAt(source.declarations, line);

  return inquiry.partsIn(path).map((part): Lead => {
    // A formatter's or parser's complaint may be about a comment or a blank line.
    const exact = ran
      ? distanceTo(part, line) === 0
      : part.lines.some((each) => each.line === line && each.kind === 'added');
    const owner = ownerOf(part, source);
    const isTest = ran && title !== undefined && (part.role === 'test' || scope?.name === title);
    const weights = isTest ? WEIGHTS.test : ran ? WEIGHTS.frame : WEIGHTS.reported;
    const isBeside = distanceTo(part, line) <= NEAR && (!ran || owner === scope);
    const nearness = exact ? 'on' : isBeside ? 'beside' : scope && owner === scope ? 'inFunction' : 'inFile';
    const lead = { part, weight: weights[nearness], line: exact && !isTest ? line : undefined };
    if (nearness === 'inFile') return { ...lead, link: { kind: 'file' } };
    if (isTest)
      return { ...lead, link: { kind: 'test', isNew: part.removed.length === 0 && part.line === scope?.line } };
    return { ...lead, link: { kind: ran ? 'frame' : 'place', exact } };
  });
}
