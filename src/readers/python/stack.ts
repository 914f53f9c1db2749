// Python's own way of printing an exception, which every test runner repeats.
import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { after, capture, findAll, indentOf, place } from '../lines.js';
import type { Hit } from '../reader.js';

export interface Raised {
  /** As printed, which may include its module: `json.decoder.JSONDecodeError`. */
  type: string;
  message: string;
  /** The line that carries the message. */
  line: LogLine;
  /** Deepest first. */
  frames: Place[];
  /** The source lines that the frames show, deepest first. */
  source: string[];
  /** The first exception of the chain that this one ends. */
  origin?: Raised | undefined;
}

export const FRAME = /^[\sE|]*File "([^"]+)", line (\d+)/;
export const CHAINED = /^[\s|]*(?:During handling of the above exception|The above exception was the direct cause)/;
export const TRACEBACK = 'Traceback (most recent call last):';

const EXCEPTION = /^((?:[\w<>]+\.)*_?[A-Z]\w*|(?:[a-z_]\w*\.)+[a-z]*(?:error|timeout))(?::(.*))?$/;
const INSTALLED =
  /(?:site|dist)-packages|[\\/]lib[\\/](?:python|pypy)\d|[\\/]Lib[\\/]|^<|\.pyx$|envs?[\\/].{0,100}bin[\\/]\w+$/;
const MAX_STACK_LINES = 600;

export function isInstalled(path: string): boolean {
  return INSTALLED.test(path);
}

export function ownFrame({ frames }: Raised): Place | undefined {
  return frames.find(({ path }) => !isInstalled(path));
}

export function parseException(text: string): Pick<Raised, 'type' | 'message'> | undefined {
  const found = capture(EXCEPTION, text.trim());
  return found && { type: found[0], message: found[1].trim() };
}

export function shortType({ type }: Pick<Raised, 'type'>): string {
  return type.slice(type.lastIndexOf('.') + 1);
}

/** The frames among `lines`, in the order printed. */
export function framesIn(lines: readonly LogLine[]): Place[] {
  return findAll(lines, FRAME).map(({ captures: [path, line] }) => place(path, line));
}

/** Reads the stack that follows the line at `index`, up to its exception. */
export function readStack(at: Pick<Hit, 'lines' | 'index'>): (Raised & { stack: LogLine[] }) | undefined {
  const rest = after(at, MAX_STACK_LINES);
  const margin = indentOf(rest.find(({ body }) => FRAME.test(body))?.body ?? '') - 2;
  // Other output can land inside a stack, so the end is the first unindented line that reads as an exception.
  const end = rest.findIndex(
    ({ body }) => indentOf(body) <= Math.max(margin, 0) && !/^[A-Z]+\b/.test(body) && parseException(body),
  );
  const [line, next] = [rest[end], rest[end + 1]];
  const exception = line && parseException(line.body);
  if (!exception) return undefined;

  const stack = rest.slice(0, end + 1);
  const source = stack.filter((_, index) => FRAME.test(stack[index - 1]?.body ?? '')).map(({ body }) => body.trim());
  const continues = exception.message === '' && line.body.endsWith(':') && next && /^\s*\w/.test(next.body);
  const wrapped = continues ? { message: next.body.trim(), line: next } : { line };
  return { ...exception, ...wrapped, frames: framesIn(stack).reverse(), source: source.reverse(), stack };
}

/** An exception group draws a margin of `|` down its left side. Its first member says what went wrong. */
export function readGroup(lines: readonly LogLine[]): Raised | undefined {
  const start = lines.findIndex(({ body }) => body.includes('Exception Group Traceback'));
  if (start < 0) return undefined;
  const members = findAll(lines.slice(start), /^ {4,}\| (\S.*)/);
  for (const { line, captures } of members) {
    const exception = captures[0].includes('ExceptionGroup: ') ? undefined : parseException(captures[0]);
    const frames = framesIn(lines.slice(start, lines.indexOf(line))).reverse();
    if (exception) return { ...exception, line, frames, source: [] };
  }
  return undefined;
}

/** The last exception among `lines`, with the first as its origin when they are chained. */
export function readChain(lines: readonly LogLine[]): Raised | undefined {
  const starts = lines.flatMap(({ body }, index) => (body.endsWith(TRACEBACK) ? [index] : []));
  const [first] = starts;
  const last = starts.findLast((index) => CHAINED.test(lines[index - 2]?.body ?? ''));
  if (first === undefined) return undefined;
  const origin = readStack({ lines, index: first });
  const final = last === undefined || last === first ? undefined : readStack({ lines, index: last });
  return final ? { ...final, origin } : origin;
}
