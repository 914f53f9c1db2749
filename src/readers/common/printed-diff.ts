// A unified diff that a tool printed.
import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { after, capture, place } from '../lines.js';
import type { Hit } from '../reader.js';
import type { Remedy } from '../../model/remedy.js';
import type { Said } from './checker.js';

export interface PrintedDiff {
  /** From the `---` header to the end of the file's last hunk. */
  block: LogLine[];
  /** The first few lines that differ. */
  changes: LogLine[];
  /** The first line that differs. */
  place: Place;
  remedy: Extract<Remedy, { kind: 'diff' }>;
}

const HUNK = /^@@ -(?<start>\d+)(?:,(?<removed>\d+))? \+\d+(?:,(?<added>\d+))? @@/;

/** Reads one file's diff. `at` is its `---` line. */
export function readDiff(at: Pick<Hit, 'lines' | 'index'>, path: string): PrintedDiff | undefined {
  const header = at.lines[at.index];
  const [second, ...rest] = after(at, 2000);
  const start = capture(HUNK, rest[0]?.body)?.[0];
  if (!header || !second?.body.startsWith('+++ ') || start === undefined) return undefined;

  const hunks = takeHunks(rest);
  const block = [header, second, ...hunks];
  const isChange = ({ body }: LogLine) => /^[+-]/.test(body);
  return {
    block,
    changes: hunks.filter(isChange).slice(0, 4),
    place: place(path, String(Math.max(1, Number(start) + hunks.findIndex(isChange) - 1))),
    remedy: { kind: 'diff', lines: block.map(({ body }) => body || ' ') },
  };
}

/** A formatter's diff, under the line that names its file. */
export function saidBy(headline: LogLine, { place: at, changes, block, remedy }: PrintedDiff): Said {
  return { message: '', at, evidence: [headline, ...changes], block: [headline, ...block], diff: remedy.lines };
}

/** Goes by each hunk's own line counts, since a removed line can look like the next file's header. */
function takeHunks(lines: readonly LogLine[]): LogLine[] {
  let remaining = 0;
  for (const [index, { body }] of lines.entries()) {
    if (body.startsWith('\\ ')) continue;
    if (remaining > 0 && /^(?:[ +-]|$)/.test(body)) {
      remaining -= /^[+-]/.test(body) ? 1 : 2;
      continue;
    }
    const hunk = capture(HUNK, body);
    if (!hunk) return lines.slice(0, index);
    remaining = Number(hunk[1] || 1) + Number(hunk[2] || 1);
  }
  return [...lines];
}
