import { clip } from '../base/clip.js';
import { unique } from '../base/lists.js';
import type { Cause } from '../model/cause.js';
import type { LogLine } from '../model/log.js';
import { MAX_EVIDENCE_LINES } from '../schema/analysis.js';

const MAX_LINES = 12;
const MAX_LINE_CHARS = 240;
/** Longer stretches between two quoted lines are left out. */
const MAX_BRIDGE_LINES = 6;
/** Below this confidence, the likeliest other lines are shown too. */
const DOUBTFUL = 0.6;
const MAX_DOUBTS = 2;
const CARET = /^[\s|│]{0,200}\^/;
const GAP = '…';
/** A blank line or a rule, perhaps after pytest's `E`. */
const RULE_LINE = /^E?[\s\-=_*~─━═⎯]{0,300}$/;
/** What a runner puts before a value, and above its own diff. */
const VALUE_MARK = /^(?:E\s+)?(?:[-+]\s*|(?:expected|received|actual|left|right|got|want)[\w ]{0,10}:\s*)?/i;
const DIFF_LEGEND = /^[-+] ?(?:expected|received|actual|snapshot)(?: {1,3}[-+] ?\w+)?$/i;

/** The failure's lines in the log's order, with what stands between them. What `diff` shows is not said twice. */
export function passageOf(cause: Cause, diff: readonly string[] = []): string[] {
  const {
    failures: [first],
    source,
    opinion,
    confidence,
  } = cause;
  const { lines } = first.seen;
  const own = opinion?.evidence ?? first.evidence.flatMap((line) => [line, ...caretUnder(line, lines)]);
  const doubts = opinion || confidence >= DOUBTFUL ? [] : (source?.doubts.slice(0, MAX_DOUBTS) ?? []);
  const quoted = [...own, ...doubts];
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

  let room = MAX_LINES - anchors.length;
  const rows = anchors.flatMap((line, at) => {
    const previous = anchors[at - 1];
    const [from, to] = [previous ? lines.indexOf(previous) : -1, lines.indexOf(line)];
    if (from < 0 || to < 0) return line.body;
    const between = lines.slice(from + 1, Math.min(to, from + 4 * MAX_BRIDGE_LINES)).filter(isShown);
    const most = doubts.some((doubt) => doubt === line || doubt === previous) ? 0 : Math.min(room, MAX_BRIDGE_LINES);
    const isBridged = to < from + 4 * MAX_BRIDGE_LINES && between.length <= most;
    if (!isBridged) return [GAP, line.body];
    room -= between.length;
    return [...between, line].map(({ body }) => body);
  });
  return dedented(rows).map((row) => clip(row.trimEnd(), MAX_LINE_CHARS));
}

function caretUnder(line: LogLine, lines: readonly LogLine[]): LogLine[] {
  const next = lines[lines.indexOf(line) + 1];
  return next && CARET.test(next.body) ? [next] : [];
}

function dedented(rows: readonly string[]): string[] {
  const indent = Math.min(...rows.filter((row) => row !== GAP).map((row) => row.length - row.trimStart().length));
  return rows.map((row) => (row === GAP ? row : row.slice(indent)));
}
