// Rollup's errors, which Vite and VitePress pass on under headings of their own.
import type { Said } from '../common/checker.js';
import { after, place, pointerIn } from '../lines.js';
import type { Hit } from '../reader.js';
import { pathOf } from './stack.js';

const SOURCES = [
  /^file: (?<path>.{1,400}?)(?::(?<line>\d+):(?<column>\d+))?$/,
  /^(?<path>\S{1,300}\.\w+) \((?<line>\d+):(?<column>\d+)\)/,
  /╭─\[ ?(?<path>\S{1,300}):(?<line>\d+):(?<column>\d+)/,
];

/** The error whose message is at `hit`. */
export function rollupError(hit: Hit): Said {
  const block = [hit.line, ...after(hit, 20)];
  const message = hit.line.body.replace(/^\[!\] /, '').replace(/^\S+ \(\d+:\d+\): /, '');
  const source = SOURCES.map((pattern) => pointerIn(block, pattern)).find(Boolean);
  const importer = /" from "([^"]+)"/.exec(message)?.[1];
  const at = source?.at ?? (importer ? place(importer) : undefined);
  return { message, at: at && { ...at, path: pathOf(at.path) }, evidence: [hit.line, source?.line], block };
}

/** The first line with text after a heading. */
export function belowHeading(hit: Hit): Hit | undefined {
  const offset = after(hit, 5).findIndex(({ body }) => !/^$|Build failed with \d+ errors?:$/.test(body));
  const index = hit.index + 1 + offset;
  const line = hit.lines[index];
  return offset < 0 || !line ? undefined : { ...hit, line, index };
}
