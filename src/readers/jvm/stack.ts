// Reads a Java stack trace.
import type { Frame, Thrown } from '../../model/facts/exception.js';
import type { LogLine } from '../../model/log.js';
import { capture, place } from '../lines.js';
import { textOf } from './tags.js';

/** One exception of a trace. */
export interface Traced {
  thrown: Thrown;
  line: LogLine;
  /** The message's further lines. */
  detail: LogLine[];
}

const THROWN =
  /^(?:Caused by: |Exception in thread "[^"]*" |=> )?(?<type>(?:[a-z_]\w*\.)+[A-Z][\w$]*|[A-Z]\w*(?:Exception|Error))(?::(?<message>.*)| at (?<file>[\w$-]+\.\w+):(?<number>\d+))?$/;
/** JUnit's launcher prints frames without `at`. */
const FRAME =
  /^(?:at )?(?:[\w.@-]*\/){0,2}(?<className>[\w$.]+)\.(?<method>[^.(]+)\((?:(?<file>[\w$ -]+\.\w+):(?<number>\d+)|Native Method|Unknown Source)\)/;
/** Package prefixes that many unrelated projects share. */
const SHARED_ROOT = /^(?:org\.(?:apache|eclipse|springframework|jetbrains)|com\.(?:github|google|sun)|io\.github)\./;
const MAX_DETAIL_LINES = 8;

/** The exceptions of a trace, outermost first. Lines before the first are skipped, and so are suppressed ones. */
export function readTrace(lines: readonly LogLine[]): Traced[] {
  const chain: (Traced & { thrown: { frames: Frame[] } })[] = [];
  for (const [index, line] of lines.entries()) {
    const text = textOf(line);
    const current = chain.at(-1);
    // Past the trace's last frame and a blank line, a `Caused by:` belongs to something that the program logged.
    // Gradle's full format is the exception: it leaves a blank line, and puts those two words on a line of their own.
    const isOver = text === '' && !lines[index + 1]?.body.endsWith('Caused by:');
    if (text.startsWith('Suppressed: ') || (isOver && current?.thrown.frames.some(({ name }) => name))) break;
    const mayOpen = !current || text.startsWith('Caused by:') || lines[index - 1]?.body.endsWith('Caused by:');
    const head = mayOpen && capture(THROWN, text);
    const frame = readFrame(line);
    if (head) {
      const [type, message, file, number] = head;
      // Gradle's short format is one line: `java.lang.AssertionError at CartTest.java:12`.
      const frames = file ? [place(file, number)] : [];
      chain.push({ line, detail: [], thrown: { type, message: message.trim(), frames } });
    } else if (frame) current?.thrown.frames.push(frame);
    else if (current?.thrown.frames.length === 0 && !/^(?:$|at |\.\.\. \d|Caused by:$)/.test(text)) {
      if (current.detail.push(line) <= MAX_DETAIL_LINES)
        current.thrown.message = `${current.thrown.message}\n${text}`.trim();
    }
  }
  return chain;
}

export function readFrame(line: LogLine): Frame | undefined {
  const captures = capture(FRAME, textOf(line));
  if (!captures) return undefined;
  const [className, method, file, number] = captures;
  const within = className.split('.').slice(0, -1).join('/') || undefined;
  return { ...place(file, number), within, name: `${className}.${method}` };
}

/** The leading segments that tell one project's packages from another's: `com.example`, `org.apache.kafka`. */
export function packageRoot(name: string): string {
  const segments = SHARED_ROOT.test(name) ? 3 : /^(?:com|org|net|dev|edu|app|[a-z]{2})\./.test(name) ? 2 : 1;
  return name.split('.').slice(0, segments).join('.');
}
