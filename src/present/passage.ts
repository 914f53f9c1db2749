import { clip } from '../base/clip.js';
import { unique } from '../base/lists.js';
import type { Cause } from '../model/cause.js';
import type { LogLine } from '../model/log.js';
import { MAX_EVIDENCE_LINES } from '../schema/analysis.js';

const MAX_LINES = 12;
const MAX_LINE_CHARS = 240;
/** Longer stretches between two quoted lines are left out. */
const MAX_BRIDGE_LINES = 6;
const GAP = '…';
const RULE_LINE = /^[\s\-=_*~─━═⎯]{0,300}$/;
/** What a runner puts before a value, and above its own diff. */
const VALUE_MARK = /^(?:E\s+)?(?:[-+]\s*|(?:expected|received|actual|left|right|got|want)[\w ]{0,10}:\s*)?/i;
const DIFF_LEGEND = /^[-+] ?(?:expected|received|actual|snapshot)(?: {1,3}[-+] ?\w+)?$/i;

/** The failure's lines in the log's order, with what stands between them. What `diff` shows is not said twice. */
export function passageOf({ failures: [first], source, opinion }: Cause, diff: readonly string[] = []): string[] {
  const quoted = opinion?.evidence ?? [...first.evidence, ...(source?.doubts ?? [])];
  const values = new Set(diff.map((row) => row.slice(1).trim()));
  const isShown = (line: LogLine) => {
    const body = line.body.trim();
    if (line === quoted[0]) return true;
    const isValue = values.has(body.replace(VALUE_MARK, '')) || (diff.length > 0 && DIFF_LEGEND.test(body));
    return !isValue && !RULE_LINE.test(body) && !line.whole;
  };
  const anchors = unique(quoted)
    .filter(isShown)
    .slice(0, MAX_EVIDENCE_LINES)
    .sort((a, b) => a.number - b.number);

  const { lines } = first.seen;
  let room = MAX_LINES - anchors.length;
  const rows = anchors.flatMap((line, at) => {
    const previous = anchors[at - 1];
    const [from, to] = [previous ? lines.indexOf(previous) : -1, lines.indexOf(line)];
    if (from < 0 || to < 0) return line.body;
    const between = lines.slice(from + 1, Math.min(to, from + 4 * MAX_BRIDGE_LINES)).filter(isShown);
    const isBridged = to < from + 4 * MAX_BRIDGE_LINES && between.length <= Math.min(room, MAX_BRIDGE_LINES);
    if (!isBridged) return [GAP, line.body];
    room -= between.length;
    return [...between, line].map(({ body }) => body);
  });
  return dedented(rows).map((row) => clip(row.trimEnd(), MAX_LINE_CHARS));
}

function dedented(rows: readonly string[]): string[] {
  const indent = Math.min(...rows.filter((row) => row !== GAP).map((row) => row.length - row.trimStart().length));
  return rows.map((row) => (row === GAP ? row : row.slice(indent)));
}
