// Reads a Java stack trace: what was thrown, its innermost cause, and the frames in the project's own code.
import { code, sentence } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { capture, place } from '../lines.js';
import { textOf } from './tags.js';

export interface Thrown {
  line: LogLine;
  /** Without its package. */
  type: string;
  /** The first line of the message, which may stand on the line below the type. */
  message: string;
  /** The message's further lines. */
  detail: LogLine[];
  frames: Frame[];
}

export interface Frame {
  line: LogLine;
  /** With its package, where the trace shows one. */
  className: string;
  place: Place;
}

const THROWN =
  /^(?:Caused by: |Exception in thread "[^"]*" )?(?:(?:[a-z_]\w*\.)+([A-Z][\w$]*)|([A-Z]\w*(?:Exception|Error)))(?::(.*)| at ([\w$-]+\.\w+):(\d+))?$/;
const FRAME = /^at (?:[\w.@-]*\/){0,2}([\w$.]+)\.[^.(]+\(([\w$ -]+\.\w+):(\d+)\)/;
const FRAMEWORK =
  /^(?:javax?|jakarta|jdk|sun|com\.sun|kotlinx?|scala|groovy|clojure|junit|android|androidx|sbt|munit|reactor|worker|io\.(?:kotest|mockk|netty)|net\.bytebuddy|com\.google\.common|com\.fasterxml|org\.(?:junit|opentest4j|testng|assertj|hamcrest|mockito|spockframework|scalatest|gradle|codehaus|springframework|hibernate|awaitility|robolectric|testcontainers|apache\.(?:maven|tools)))\./;
/** Package prefixes that many unrelated projects share. */
const SHARED_ROOT = /^(?:org\.(?:apache|eclipse|springframework|jetbrains)|com\.(?:github|google)|io\.github)\./;

/** The exceptions of a trace, outermost first. Lines before the first are skipped, and so are suppressed ones. */
export function readTrace(lines: readonly LogLine[]): Thrown[] {
  const chain: Thrown[] = [];
  for (const [index, line] of lines.entries()) {
    const text = textOf(line);
    const current = chain.at(-1);
    // Past the trace's last frame and a blank line, a `Caused by:` belongs to something that the program logged.
    // Gradle's full format is the exception: it leaves a blank line, and puts those two words on a line of their own.
    const isOver = text === '' && !lines[index + 1]?.body.endsWith('Caused by:');
    if (text.startsWith('Suppressed: ') || (isOver && current?.frames.some((frame) => frame.className))) break;
    const head =
      !current || text.startsWith('Caused by:') || lines[index - 1]?.body.endsWith('Caused by:')
        ? readHead(line)
        : undefined;
    const frame = readFrame(line);
    if (head) chain.push(head);
    else if (frame) current?.frames.push(frame);
    else if (current?.frames.length === 0 && text !== '' && !/^(?:at |\.\.\. \d|Caused by:$)/.test(text))
      current.detail.push(line);
  }
  return chain;
}

function readHead(line: LogLine): Thrown | undefined {
  const captures = capture(THROWN, textOf(line));
  if (!captures) return undefined;
  const [qualified, bare, message, file, number] = captures;
  // Gradle's short format is one line: `java.lang.AssertionError at CartTest.java:12`.
  const frames = file ? [{ line, className: '', place: place(file, number) }] : [];
  return { line, type: qualified || bare, message: message.trim(), detail: [], frames };
}

export function readFrame(line: LogLine): Frame | undefined {
  const captures = capture(FRAME, textOf(line));
  if (!captures) return undefined;
  const [className, file, number] = captures;
  const within = className.split('.').slice(0, -1).join('/') || undefined;
  return { line, className, place: { ...place(file, number), within } };
}

/** The leading segments that tell one project's packages from another's: `com.example`, `org.apache.kafka`. */
export function packageRoot(name: string): string {
  const segments = SHARED_ROOT.test(name) ? 3 : /^(?:com|org|net|dev|edu|app|[a-z]{2})\./.test(name) ? 2 : 1;
  return name.split('.').slice(0, segments).join('.');
}

/** Frames in the project's own code: in the packages of `ownClass` when that is known, else outside the common frameworks. */
export function ownFrames(frames: readonly Frame[], ownClass = ''): Frame[] {
  const root = ownClass.includes('.') ? `${packageRoot(ownClass)}.` : undefined;
  const own = root ? frames.filter(({ className }) => className.startsWith(root)) : [];
  return own.length > 0 ? own : frames.filter(({ className }) => !FRAMEWORK.test(className));
}

/** `NullPointerException: the message.`, to end a sentence. */
export function describeThrown({ type, message }: Thrown): string {
  return message ? `${code(type)}: ${sentence(message)}` : `${code(type)}.`;
}
