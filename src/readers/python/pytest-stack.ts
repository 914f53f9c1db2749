// The exception in one section of pytest's report, in any `--tb` style.
import type { Frame } from '../../model/facts/exception.js';
import type { LogLine } from '../../model/log.js';
import { after, place } from '../lines.js';
import { FRAME, parseException, pythonFrames, readChain, readGroup, readTraceback, type Raised } from './stack.js';

/** `details` are the lines under the message, such as a diff of the two sides. */
export type Detailed = Raised & { details: LogLine[] };

const MARKED = /^E(?: |$)/;
const LOCATION = /^(?<path>(?:[A-Z]:)?[^\s:]+\.\w+|<[^>]+>):(?<line>\d+):(?: in (?<name>\S+)| \w+)?$/;
const FIXTURE_USER = /^file (?<path>\S+), line (?<line>\d+)$/;

/** Reads Python's own tracebacks too, which are pytest's `native` style. */
export function readSection(lines: readonly LogLine[]): Detailed | undefined {
  const marked = readChain(lines, readMarked);
  if (marked) return marked;
  const native = readGroup(lines) ?? readChain(lines, readTraceback);
  return native && { ...native, details: after({ lines, index: lines.indexOf(native.line) }, 40, /^[-=]{10}/) };
}

/** The exception that a message stands for. pytest leaves the type off a plain `assert`. */
export function parseMessage(text: string): ReturnType<typeof parseException> {
  return text.startsWith('assert ') ? { type: 'AssertionError', message: text } : parseException(text);
}

export function unmarked({ body }: LogLine): string {
  return body.replace(MARKED, '').trim();
}

function readMarked(lines: readonly LogLine[]): Detailed | undefined {
  const marked = lines.filter(({ body }) => MARKED.test(body) && body !== 'E');
  // A child process's traceback is quoted inside its parent's exception, and says more than the parent does.
  const lastFrame = marked.findLastIndex(({ body }) => FRAME.test(body));
  const quoted = marked.slice(lastFrame + 1).find(({ body }) => /^E +[\w.]+(?:Error|Exception): /.test(body));
  const first = (lastFrame < 0 ? undefined : quoted) ?? marked[0];
  if (!first) return undefined;

  const exception = parseMessage(unmarked(first)) ?? { type: 'AssertionError', message: unmarked(first) };
  const details = marked.slice(marked.indexOf(first) + 1);
  const [next] = details;
  const said = exception.message === '' && next ? { message: unmarked(next), line: next } : { line: first };
  // The long style names a frame below its source, so the frames quoted after `E` are deeper still.
  const frames = [...pytestFrames(lines.filter(({ body }) => !MARKED.test(body))), ...pythonFrames(marked)];
  return { ...exception, ...said, frames: frames.reverse(), details };
}

/** The short style quotes a frame's source below its place, and the long style above it, marked `>`. */
function pytestFrames(lines: readonly LogLine[]): Frame[] {
  const frames: Frame[] = [];
  let pointed: string | undefined;
  for (const [index, { body }] of lines.entries()) {
    if (body.startsWith('> ')) pointed = body.slice(1).trim();
    const { path, line, name } = (LOCATION.exec(body) ?? FRAME.exec(body) ?? FIXTURE_USER.exec(body))?.groups ?? {};
    if (!path) continue;
    frames.push({ ...place(path, line), name, source: name ? lines[index + 1]?.body.trim() : pointed });
    pointed = undefined;
  }
  return frames;
}
