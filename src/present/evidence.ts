import { unique } from '../base/lists.js';
import { clip } from '../base/clip.js';
import type { LogLine } from '../model/log.js';
import { MAX_EVIDENCE_CHARS, MAX_EVIDENCE_LINES } from '../schema/analysis.js';
import { SURE } from '../schema/taxonomy.js';
import type { DiagnosisSource } from '../model/cause.js';
import type { Candidate } from '../model/candidate.js';
import { SUSPECT, isExitReport } from '../rank/general/wording.js';

const OWN_LINES = 6;
/** A rival that scores less than this is noise. */
const WORTH_QUOTING = 35;

/** The first instance's lines, then the headlines of the others, then the nearest rivals as far as there is doubt. */
export function evidenceOf({ instances, rivals, step }: DiagnosisSource, confidence: number): string[] {
  const [first, ...others] = instances;
  const own = [...first.evidence.slice(0, OWN_LINES), ...headlines(others), ...first.evidence.slice(OWN_LINES)];
  // Without the runner's markers there is no step to name, so the evidence also shows how the command ended.
  const isPlain = step.kind === 'plain';
  const room = confidence < 0.7 ? 6 : confidence < SURE || isPlain ? 2 : 0;
  const doubts = headlines(room > 0 ? rivals(WORTH_QUOTING) : [])
    .filter(({ body }) => confidence < 0.5 || SUSPECT.test(body))
    .slice(0, room);
  const rest = [...doubts, ...(isPlain ? step.lines.slice(-1).filter(isExitReport) : [])];
  return unique([...quoted(own).slice(0, MAX_EVIDENCE_LINES - rest.length), ...quoted(rest)]);
}

function headlines(candidates: readonly Candidate[]): LogLine[] {
  return candidates.map(({ evidence }) => evidence[0]);
}

/** Lines in the form that `evidence` holds them. */
export function quoted(lines: readonly LogLine[]): string[] {
  return unique(lines.map(({ text }) => clip(text.trim(), MAX_EVIDENCE_CHARS)));
}
