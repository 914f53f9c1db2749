// Maven, sbt and Ant put a tag before the lines of the tools that they run: `[ERROR]`, `[info]`, `[javac]`.
import type { LogLine } from '../../model/log.js';
import { after, capture, type Found } from '../lines.js';
import type { Hit } from '../reader.js';

/** A time or thread that Maven was told to print may come first. GitHub's web view shows `[ERROR]` as `Error: `. */
const TAG =
  /^(?:[\d:.,T -]{2,30} )?(?:\[[\w -]{1,30}\] )?\[(?:ERROR|FATAL|WARNING|WARN|INFO|error|warn|info)\](?: |$)|^ {0,9}\[(?:ant:)?[a-z][a-z0-9]{2,13}\](?: |$)|^(?:Error|Warning): {2}/;

export function untag(text: string): string {
  return text.replace(TAG, '');
}

/** What a line says, without its tag or indentation. */
export function textOf(line: LogLine): string {
  return untag(line.body).trim();
}

/** A rule's pattern, matched against what the line says. */
export function untagged(pattern: RegExp): Pick<RegExp, 'exec'> {
  return { exec: (text) => pattern.exec(untag(text).trim()) };
}

export function findText(lines: readonly LogLine[], pattern: RegExp): Found | undefined {
  for (const line of lines) {
    const captures = capture(pattern, textOf(line));
    if (captures) return { line, captures };
  }
  return undefined;
}

/** Up to `max` lines after the hit, ending before the first whose text matches `until`. */
export function textAfter(hit: Pick<Hit, 'lines' | 'index'>, max: number, until: RegExp): LogLine[] {
  const lines = after(hit, max);
  const end = lines.findIndex((line) => until.test(textOf(line)));
  return end < 0 ? lines : lines.slice(0, end);
}
