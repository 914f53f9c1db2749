import { clip } from '../base/clip.js';
import { unique } from '../base/lists.js';
import type { Cause } from '../model/cause.js';
import type { LogLine } from '../model/log.js';
import { MAX_EVIDENCE_CHARS, MAX_EVIDENCE_LINES } from '../schema/analysis.js';

const OWN_LINES = 6;

/** The first failure's lines, then the headlines of the others, then the doubts. */
export function evidenceOf({ failures: [first, ...others], source, opinion }: Cause): string[] {
  if (opinion) return quoted(opinion.evidence);
  const headlines = others.map(({ evidence }) => evidence[0]);
  const own = quoted([...first.evidence.slice(0, OWN_LINES), ...headlines, ...first.evidence.slice(OWN_LINES)]);
  const doubts = quoted(source?.doubts ?? []);
  return unique([...own.slice(0, MAX_EVIDENCE_LINES - doubts.length), ...doubts]);
}

function quoted(lines: readonly LogLine[]): string[] {
  return unique(lines.map(({ text }) => clip(text.trim(), MAX_EVIDENCE_CHARS))).filter(Boolean);
}
