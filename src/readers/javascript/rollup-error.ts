// Rollup's errors, which Vite and VitePress pass on under headings of their own.
import type { Stated } from '../../model/finding.js';
import { after, capture, findFirst, place } from '../lines.js';
import type { Hit } from '../reader.js';
import { sourceError } from './source-error.js';
import { pathOf } from './stack.js';

/** The error whose message is at `hit`. */
export function rollupError(hit: Hit, tool: string, otherwise?: Stated['subtype']): Stated {
  const block = [hit.line, ...after(hit, 20)];
  const message = hit.line.body.replace(/^\[!\] /, '').replace(/^\S+ \(\d+:\d+\): /, '');
  const source =
    findFirst(block, /^file: (.{1,400}?)(?::(\d+):(\d+))?$/) ??
    findFirst(block, /^(\S{1,300}\.\w+) \((\d+):(\d+)\)|╭─\[ ?(\S{1,300}):(\d+):(\d+)/);
  const [path, line, column] = source?.captures.filter(Boolean) ?? capture(/" from "([^"]+)"/, message) ?? [];
  return {
    ...sourceError(hit, tool, message, path ? place(pathOf(path), line, column) : undefined, otherwise),
    evidence: [hit.line, source?.line],
    block,
  };
}

/** The first line with text after a heading. */
export function belowHeading(hit: Hit): Hit | undefined {
  const offset = after(hit, 5).findIndex(({ body }) => !/^$|Build failed with \d+ errors?:$/.test(body));
  const index = hit.index + 1 + offset;
  const line = hit.lines[index];
  return offset < 0 || !line ? undefined : { ...hit, line, index };
}
