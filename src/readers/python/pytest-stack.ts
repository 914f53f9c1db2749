// The exception in one section of pytest's report, in any `--tb` style.
import type { LogLine } from '../../model/log.js';
import { capture, place } from '../lines.js';
import { CHAINED, FRAME, parseException, readChain, readGroup, type Raised } from './stack.js';

const MARKED = /^E(?: |$)/;
const LOCATION = /^((?:[A-Z]:)?[^\s:]+\.\w+|<[^>]+>):(\d+):(?: in \S+| \w+)?$/;
const FIXTURE_USER = /^file (\S+), line (\d+)$/;

/** `details` are the lines that pytest adds under the message, such as a diff of the two sides. */
export function readSection(lines: readonly LogLine[]): (Raised & { details: LogLine[] }) | undefined {
  const firstLink = lines.findIndex(({ body }) => CHAINED.test(body));
  const lastLink = lines.findLastIndex(({ body }) => CHAINED.test(body));
  const final = readMarked(lines.slice(lastLink + 1));
  if (final) return { ...final, origin: firstLink < 0 ? undefined : readMarked(lines.slice(0, firstLink)) };
  const native = readGroup(lines) ?? readChain(lines);
  return native && { ...native, details: [] };
}

/** The exception that a message stands for. pytest leaves the type off a plain `assert`. */
export function parseMessage(text: string): Pick<Raised, 'type' | 'message'> | undefined {
  return text.startsWith('assert ') ? { type: 'AssertionError', message: text } : parseException(text);
}

function readMarked(lines: readonly LogLine[]): (Raised & { details: LogLine[] }) | undefined {
  const marked = lines.filter(({ body }) => MARKED.test(body) && body !== 'E');
  // A child process's traceback is quoted inside its parent's exception, and says more than the parent does.
  const lastFrame = marked.findLastIndex(({ body }) => FRAME.test(body));
  const quoted =
    lastFrame < 0
      ? []
      : marked.slice(lastFrame + 1).filter((line) => /^E +[\w.]+(?:Error|Exception): /.test(line.body));
  const first = quoted[0] ?? marked[0];
  if (!first) return undefined;

  const exception = parseMessage(unmarked(first)) ?? { type: 'AssertionError', message: unmarked(first) };
  const details = marked.slice(marked.indexOf(first) + 1);
  const [next] = details;
  const said = exception.message === '' && next ? { message: unmarked(next), line: next } : { line: first };
  // The long style names a frame below its source, so the frames quoted after `E` are deeper still.
  const frames = [lines.filter(({ body }) => !MARKED.test(body)), marked].flat().flatMap(({ body }) => {
    const found = capture(LOCATION, body) ?? capture(FRAME, body) ?? capture(FIXTURE_USER, body);
    return found ? [place(found[0], found[1])] : [];
  });
  const source = lines.filter(
    ({ body }, index) => body.startsWith('>') || / in \S+$/.test(lines[index - 1]?.body ?? ''),
  );
  return {
    ...exception,
    ...said,
    frames: frames.reverse(),
    source: source.map(({ body }) => body).reverse(),
    details,
  };
}

function unmarked({ body }: LogLine): string {
  return body.slice(1).trim();
}
