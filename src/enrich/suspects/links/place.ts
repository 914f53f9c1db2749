import type { Clues } from '../clues.js';
import { isImport } from '../imports.js';
import { declarationAround, type Inquiry, type Lead } from '../inquiry.js';
import { declarationAt, isSetup, type Declaration } from '../declarations.js';
import { distanceTo, type Part } from '../parts.js';
import { testTitleOf, type Spot } from '../spots.js';

/** How many lines away still counts as beside. */
const NEAR = 3;
const WEIGHTS = {
  reported: { on: 0.95, beside: 0.5, inFunction: 0.4, inFile: 0 },
  frame: { on: 0.8, beside: 0.6, inFunction: 0.5, inFile: 0.1 },
  test: { on: 0.65, beside: 0.5, inFunction: 0.45, inFile: 0.3 },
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

async function around({ path, line = Infinity }: Spot, { failure, ran }: Clues, inquiry: Inquiry): Promise<Lead[]> {
  const source = await inquiry.source(path);
  const title = failure.test && testTitleOf(failure.test);
  const scope = declarationAt(source.declarations, line);

  return inquiry.partsIn(path).flatMap((part): Lead | [] => {
    const owner = declarationAround(part, source);
    const isTest = ran && title !== undefined && (part.role === 'test' || scope?.name === title);
    const weights = isTest ? WEIGHTS.test : ran ? WEIGHTS.frame : WEIGHTS.reported;
    // A formatter's or parser's complaint may be about a comment or a blank line.
    const exact = ran
      ? distanceTo(part, line) === 0
      : part.lines.some((each) => each.line === line && each.kind === 'added');
    const isBeside = distanceTo(part, line) <= NEAR && (!ran || owner === scope);
    if (!exact && !isBeside && (!scope || owner !== scope)) {
      return isTest && !setsUp(part, owner, scope) ? [] : { part, link: { kind: 'file' }, weight: weights.inFile };
    }

    const weight = exact ? weights.on : isBeside ? weights.beside : weights.inFunction;
    if (isTest)
      return {
        part,
        link: { kind: 'test', isNew: part.removed.length === 0 && part.line === scope?.rows[0]?.line },
        weight,
      };
    return { part, link: { kind: ran ? 'frame' : 'place', exact }, weight, line: exact ? line : undefined };
  });
}

/** Whether a part of a test's file is shared by its tests, and is not just another of them. */
function setsUp(
  { role, added, removed }: Part,
  owner: Declaration | undefined,
  test: Declaration | undefined,
): boolean {
  const isShared = !owner?.callable || isSetup(owner) || owner === test?.parent;
  return role === 'test' && isShared && (removed.length > 0 || !added.every(isImport));
}
