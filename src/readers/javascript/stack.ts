// Stack frames as V8, Vitest, AVA, Firefox and Safari print them.
import { code } from '../../base/prose.js';
import { relativePath, baseName } from '../../model/paths.js';
import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { capture, place } from '../lines.js';
import type { Hit } from '../reader.js';

export interface Frame {
  line: LogLine;
  place: Place;
}

const FRAME = /^\s*(?:at (?:async )?|[❯›] |[\w$.<>/]{0,200}@)(\S.*)/;
const NOT_OWN =
  /node_modules[\\/]|^(?:node:|internal[\\/]|https?:|ext:|<)|^(?:module|events|timers|vm|fs|net|_\w+)\.js$/;

export function isFrame({ body }: LogLine): boolean {
  return FRAME.test(body) && /:\d+:\d/.test(body);
}

/** The frames in the project's own code, deepest first. */
export function ownFrames(lines: readonly LogLine[]): Frame[] {
  return lines.flatMap((line) => {
    const [call] = capture(FRAME, line.body) ?? [];
    const found = call === undefined ? undefined : placeOfCall(call);
    return found ? { line, place: found } : [];
  });
}

/** The place in `name (file:1:2)`, `name file:1:2` or `file:1:2`, when it is in the project's own code. */
export function placeOfCall(call: string): Place | undefined {
  const [source = ''] = call.split(' <- ');
  const start = source.includes(' (') ? source.indexOf(' (') + 2 : source.search(/(?<!\S)\S{1,400}:\d+:\d/);
  const [url, line, column] = capture(/^(.{1,400}?):(\d+):(\d+)/, source.slice(Math.max(start, 0))) ?? [];
  if (url === undefined) return undefined;
  const path = pathOf(url);
  return NOT_OWN.test(path) || !/[./\\]/.test(path) ? undefined : place(path, line, column);
}

/** The file behind a module's URL or a bundler's name for it. */
export function pathOf(url: string): string {
  return url
    .replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, '')
    .replace(/^.{0,100}?webpack(?:-internal)?:(?:\/\/[^/]*)?\//, '')
    .replace(/^\.\//, '')
    .replace(/\?[^?]*$/, '');
}

/** A file as prose names it: from the repository's root, or else by its last part. */
export function fileName(path: string, { facts }: Pick<Hit, 'facts'>): string {
  return code(relativePath(path, facts) ?? baseName(path));
}
