// Stack frames as V8, Vitest, AVA, Firefox and Safari print them.
import { code } from '../../base/prose.js';
import type { Frame } from '../../model/facts/exception.js';
import { isProjects } from '../../model/frames.js';
import type { LogLine } from '../../model/log.js';
import { baseName, relativePath } from '../../model/paths.js';
import { place } from '../lines.js';
import type { Hit } from '../reader.js';

export interface PrintedFrame {
  line: LogLine;
  place: Frame;
}

const FRAME = /^\s*(?:at (?:async )?|[❯›] |[\w$.<>/]{0,200}@)(\S.*)/;
/** A numbered line of source, or the caret under one. */
export const CODE_FRAME = /^\s*(?<mark>> *)?(?:(?<number>\d+) ?)?\|(?<source>.*)/;

export function isFrame({ body }: LogLine): boolean {
  return FRAME.test(body) && /:\d+:\d/.test(body);
}

/** Every frame that names a file, innermost first. */
export function printedFrames(lines: readonly LogLine[]): PrintedFrame[] {
  const quoted = markedSource(lines);
  const frames = lines.flatMap((line) => {
    const found = frameOfCall(FRAME.exec(line.body)?.[1] ?? '');
    return found ? { line, place: found } : [];
  });
  const shown = frames.find((frame) => frame.place.line === quoted?.line);
  if (shown && quoted) shown.place.source = quoted.source;
  return frames;
}

export function ownFrames(lines: readonly LogLine[]): PrintedFrame[] {
  return printedFrames(lines).filter((frame) => isProjects(frame.place));
}

/** The frame in `name (file:1:2)`, `name file:1:2` or `file:1:2`. */
export function frameOfCall(text: string): Frame | undefined {
  const [call = ''] = text.split(' <- ');
  const start = call.includes(' (') ? call.indexOf(' (') + 2 : Math.max(call.search(/(?<!\S)\S{1,400}:\d+:\d/), 0);
  const { url, line, column } = /^(?<url>.{1,400}?):(?<line>\d+):(?<column>\d+)/.exec(call.slice(start))?.groups ?? {};
  if (url === undefined || !/[./\\]|^node:/.test(url)) return undefined;
  const name = call.slice(0, start).replace(/ \(?$/, '');
  return { ...place(pathOf(url), line, column), name: name || undefined };
}

/** The line of a source listing that has an arrow before it, or a caret under it. */
function markedSource(lines: readonly LogLine[]): { line: number; source: string } | undefined {
  for (const [index, { body }] of lines.entries()) {
    const { mark, number, source = '' } = CODE_FRAME.exec(body)?.groups ?? {};
    if (number && (mark || /^[\s|]*\^+$/.test(lines[index + 1]?.body ?? '')))
      return { line: Number(number), source: source.trim() };
  }
  return undefined;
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
