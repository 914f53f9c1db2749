// JSON that a tool printed into the log, on one line or pretty-printed.
import type * as z from 'zod';
import { indentOf } from '../../base/indent.js';
import type { Finding } from '../../model/finding.js';
import { after, before } from '../lines.js';
import { rule, type Cue, type Hit, type Rule } from '../reader.js';

const MAX_OBJECT_LINES = 1000;
const MAX_FINDINGS = 1000;

/**
 * A rule for a line of JSON that holds the cue, or for the pretty-printed object that has a key on such a line.
 * JSON that is cut off, or has another shape, gives nothing.
 */
export function jsonRule<Value>(
  cue: Cue,
  shape: z.ZodType<Value>,
  read: (hit: Hit, value: Value) => readonly (Finding | undefined)[],
): Rule {
  return rule(cue, (hit) => {
    const { data, success } = shape.safeParse(jsonAt(hit));
    const findings = success ? read(hit, data).filter((finding) => finding !== undefined) : [];
    // The line is no message to put beside the source.
    return findings.slice(0, MAX_FINDINGS).map((finding) => ({ ...finding, places: placesOf(finding) }));
  });
}

function placesOf(finding: Finding): Finding['places'] {
  const message = finding.kind === 'diagnostic' ? finding.message : undefined;
  return finding.places?.map((at) => at && { ...at, message });
}

function jsonAt(hit: Hit): unknown {
  const { body, whole } = hit.line;
  try {
    return JSON.parse(/^[[{]/.test(body) ? (whole ?? body) : objectAround(hit));
  } catch {
    return undefined;
  }
}

function objectAround(hit: Hit): string {
  const depth = indentOf(hit.line.body);
  const inside = (lines: Hit['lines']) =>
    lines.slice(
      0,
      Math.max(
        0,
        lines.findIndex(({ body }) => indentOf(body) < depth),
      ),
    );
  const members = [
    ...inside(before(hit, MAX_OBJECT_LINES)).toReversed(),
    hit.line,
    ...inside(after(hit, MAX_OBJECT_LINES)),
  ];
  return `{${members.map(({ body }) => body).join('')}}`;
}

/** The line to quote for a pretty-printed object: the one with its message, which is more telling than the cue's. */
export function lineWith(hit: Hit, message: string): Hit['line'] {
  const quoted = JSON.stringify(message);
  const nearestFirst = [hit.line, ...after(hit, 4), ...before(hit, 4), ...after(hit, 200)];
  return (/^[[{]/.test(hit.line.body) ? undefined : nearestFirst.find(({ body }) => body.includes(quoted))) ?? hit.line;
}
