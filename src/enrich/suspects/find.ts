import { groupBy, highestFirst } from '../../base/lists.js';
import type { Candidate } from '../../model/candidate.js';
import type { Suspect } from '../../model/suspect.js';
import type { Redactor } from '../../redact/redactor.js';
import { describe } from './describe.js';
import type { Inquiry } from './inquiry.js';
import { MAX_SPAN, joined } from './parts.js';
import { weigh, type Verdict } from './weigh.js';

const MAX_SUSPECTS = 3;
/** Each failure is set against every part, so a huge change leaves time for the first one only. */
const MAX_FAILURES = { most: 6, timesParts: 6000 };
/** Below `named`, a part is not worth a person's look. From `strong`, it proves that the change caused the failure. */
const SCORES = { named: 0.3, strong: 0.55 };
/** With this much of a part's score, another is a suspect too, or cannot be told from it. */
const RIVALS = { suspect: 0.65, equal: 0.92 };
/** The report describes the first failure, so the others count for less. Each adds a little to a part that it shares. */
const OTHERS = { alone: 0.7, agreeing: 0.05 };

/** The parts of a change that probably caused some failures, best first. None when nothing links them. */
export async function findSuspects(
  failures: readonly Candidate[],
  inquiry: Inquiry,
  redactor: Redactor,
): Promise<Suspect[]> {
  // The fewer parts there are, the less likely that one is linked by chance.
  const { length } = inquiry.parts.filter(({ effect, role }) => effect !== 'cosmetic' && role !== 'document');
  const least = SCORES.named * Math.max(length / (length + 1), 0.5);

  const weighed = Math.min(Math.ceil(MAX_FAILURES.timesParts / inquiry.parts.length), MAX_FAILURES.most);
  const verdicts: Verdict[] = [];
  for (const [index, failure] of failures.slice(0, weighed).entries()) {
    for (const [verdict] of groupBy(await weigh(failure, inquiry), keyOf)) {
      const score = verdict.score * (index === 0 ? 1 : OTHERS.alone);
      if (score >= least) verdicts.push({ ...verdict, score });
    }
  }
  const ranked = acrossFailures(verdicts);
  const chosen = leading(ranked.filter(({ score }) => score >= (ranked[0]?.score ?? 0) * RIVALS.suspect));
  return Promise.all(
    chosen.map(async (each) => ({ ...(await describe(each, inquiry, redactor)), strong: each.score >= SCORES.strong })),
  );
}

/** A package is one suspect, in however many manifests and lockfiles it moved. */
function keyOf({ part, link }: Verdict): string {
  return link.kind === 'package' ? link.name : `${part.line} ${part.file.path}`;
}

function acrossFailures(verdicts: readonly Verdict[]): Verdict[] {
  const byPart = groupBy(
    highestFirst(verdicts, ({ score }) => [score]),
    keyOf,
  );
  return highestFirst(byPart, ([{ score }, ...others]) => [score + (1 - score) * OTHERS.agreeing * others.length]).map(
    ([best]) => best,
  );
}

/** The first few. Neighbours that cannot be told apart are one suspect. */
function leading(ranked: readonly Verdict[]): Verdict[] {
  const chosen: Verdict[] = [];
  for (const verdict of ranked) {
    const index = chosen.findIndex((better) => areAlike(better, verdict));
    const better = chosen[index];
    if (better) chosen[index] = { ...better, part: joined(better.part, verdict.part) };
    else if (chosen.length < MAX_SUSPECTS) chosen.push(verdict);
  }
  return chosen;
}

function areAlike(better: Verdict, other: Verdict): boolean {
  const [a, b] = [better.part, other.part];
  const isNear = a.hunk === b.hunk && Math.max(a.end, b.end) - Math.min(a.line, b.line) < MAX_SPAN;
  return isNear && !better.line && !other.line && other.score >= better.score * RIVALS.equal;
}
