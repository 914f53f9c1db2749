import { groupBy, highestFirst } from '../../base/lists.js';
import type { Candidate } from '../../model/candidate.js';
import type { DiffLine } from '../../model/change.js';
import { isPrivateFile } from '../../model/private-files.js';
import type { Suspect } from '../../model/suspect.js';
import type { Redactor } from '../../redact/redactor.js';
import { editBetween } from './edit.js';
import { ownerOf, type Inquiry } from './inquiry.js';
import { textOf } from './parts.js';
import { isCode } from './roles.js';
import { weigh, type Verdict } from './weigh.js';

const MAX_SUSPECTS = 3;
const MAX_FAILURES = 6;
/** Below `named`, a part is not worth a person's look. From `strong`, it proves that the change caused the failure. */
const SCORES = { named: 0.3, strong: 0.55 };
/** A further suspect needs this much of the first one's score. */
const RIVAL = 0.55;
/** The report describes the first failure, so the others count for less. Each adds a little to a part that it shares. */
const OTHERS = { alone: 0.8, agreeing: 0.05 };
const HUNK = { context: 2, lines: 12 };

/** The parts of a change that probably caused some failures, best first. None when nothing links them. */
export async function findSuspects(failures: readonly Candidate[], inquiry: Inquiry, redactor: Redactor): Promise<Suspect[]> {
  const verdicts: Verdict[] = [];
  for (const [index, failure] of failures.slice(0, MAX_FAILURES).entries()) {
    const linked = (await weigh(failure, inquiry)).filter(({ score }) => score >= SCORES.named);
    for (const each of linked) verdicts.push(index === 0 ? each : { ...each, score: each.score * OTHERS.alone });
  }
  const byPart = groupBy(highestFirst(verdicts, ({ score }) => [score]), ({ part }) => `${part.line} ${part.file.path}`);
  const ranked = highestFirst(byPart, ([best, ...others]) => [best.score + (1 - best.score) * OTHERS.agreeing * others.length]).map(([best]) => best);
  const floor = Math.max(SCORES.named, (ranked[0]?.score ?? 0) * RIVAL);
  const chosen = ranked.filter(({ score }) => score >= floor).slice(0, MAX_SUSPECTS);
  return Promise.all(chosen.map((verdict) => toSuspect(verdict, inquiry, redactor)));
}

async function toSuspect({ part, link, line, score }: Verdict, inquiry: Inquiry, redactor: Redactor): Promise<Suspect> {
  const { file, added, removed } = part;
  const isWhole = part.line === 0 || file.status === 'removed';
  const [from, to] = line ? [line, line] : [part.line, part.end];
  // Redacted before they are cut, since a secret is known by what stands around it.
  const texts = isPrivateFile(file.path) || part.line === 0 ? [] : redactor.lines(part.hunk.lines.map(({ text }) => text));
  const lines = part.hunk.lines.slice(0, texts.length).map((each, index) => ({ ...each, text: texts[index] ?? '' }));
  const sideOf = (side: readonly DiffLine[]) =>
    textOf(lines.filter((each) => side.some(({ kind, line }) => kind === each.kind && line === each.line)));
  const owner = isCode(file.path) && !isWhole ? ownerOf(part, await inquiry.source(file.path)) : undefined;
  const action = added.length > 0 === removed.length > 0 ? 'changed' : added.length > 0 ? 'added' : 'removed';
  return {
    file: file.path,
    line: isWhole ? undefined : from,
    endLine: isWhole || to === from ? undefined : to,
    link,
    strong: score >= SCORES.strong,
    action,
    edit: action === 'changed' ? editBetween(sideOf(removed), sideOf(added)) : undefined,
    within: owner && /^[\w$]+$/.test(owner.name) ? { name: owner.name, callable: owner.callable } : undefined,
    hunk: excerpt(lines, from, to),
  };
}

/** The lines around some of the head's. Where they are too many, removed ones give way first. */
function excerpt(lines: readonly DiffLine[], from: number, to: number): DiffLine[] {
  const near = lines.filter(({ line }) => line >= from - HUNK.context && line <= to + HUNK.context);
  const surplus = new Set(near.filter(({ kind }) => kind === 'removed').slice(HUNK.lines / 2));
  return near.filter((line) => !surplus.has(line)).slice(0, HUNK.lines);
}
