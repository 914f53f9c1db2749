// Python's own way of printing an exception, which every test runner repeats.
import { indentOf } from '../../base/indent.js';
import type { Frame, Thrown } from '../../model/facts/exception.js';
import type { LogLine } from '../../model/log.js';
import { after, findAll, place } from '../lines.js';
import type { Hit } from '../reader.js';

export interface Raised extends Thrown {
  type: string;
  /** The line that carries the message. */
  line: LogLine;
  cause?: Raised | undefined;
}

type Stack = Raised & { stack: LogLine[] };

export const FRAME = /^[\sE|]*File "(?<path>[^"]+)", line (?<line>\d+)(?:,? in (?<name>\S+))?/;
export const CHAINED = /^[\s|]*(?:During handling of the above exception|The above exception was the direct cause)/;
export const TRACEBACK = 'Traceback (most recent call last):';

const EXCEPTION = /^(?<type>(?:[\w<>]+\.)*_?[A-Z]\w*|(?:[a-z_]\w*\.)+[a-z]*(?:error|timeout))(?::(?<message>.*))?$/;
/** Code catches these to choose its way, so a later error in the handler has a cause of its own. */
const CONTROL_FLOW = /^(?:Key|Index|Attribute|Lookup|Value|Type)Error$|^StopIteration$|Empty$|DoesNotExist$/;
const MAX_STACK_LINES = 600;

export function parseException(text: string): Pick<Raised, 'type' | 'message' | 'unparsed'> | undefined {
  const { type, message = '' } = EXCEPTION.exec(text.trim())?.groups ?? {};
  return type ? { type, message: message.trim(), unparsed: /^(?:Syntax|Indentation|Tab)Error$/.test(type) } : undefined;
}

/** The frames among `lines`, in the order printed. */
export function pythonFrames(lines: readonly LogLine[]): Frame[] {
  return lines.flatMap(({ body }, index) => {
    const { path, line, name } = FRAME.exec(body)?.groups ?? {};
    const next = lines[index + 1]?.body ?? '';
    const source = /^[E|]? {2}/.test(next) && !FRAME.test(next) ? next.replace(/^E?[\s|]*/, '') : undefined;
    return path ? { ...place(path, line), name, source } : [];
  });
}

/** Reads the stack that follows the line at `index`, up to its exception. */
export function readStack(at: Pick<Hit, 'lines' | 'index'>): Stack | undefined {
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
  const goesOn = line.body.endsWith(':') && next && /^\s*[\w'"]/.test(next.body) && !next.level;
  const whole = goesOn && {
    message: `${exception.message} ${next.body.trim()}`.trim(),
    line: exception.message ? line : next,
  };
  return { ...exception, line, ...whole, frames: pythonFrames(stack).reverse(), stack };
}

/** An exception group draws a margin of `|` down its left side. Its first member says what went wrong. */
export function readGroup(lines: readonly LogLine[]): Raised | undefined {
  const start = lines.findIndex(({ body }) => body.includes('Exception Group Traceback'));
  if (start < 0) return undefined;
  const members = findAll(lines.slice(start), /^ {4,}\| (\S.*)/);
  for (const { line, captures } of members) {
    const exception = captures[0].includes('ExceptionGroup: ') ? undefined : parseException(captures[0]);
    if (exception)
      return { ...exception, line, frames: pythonFrames(lines.slice(start, lines.indexOf(line))).reverse() };
  }
  return undefined;
}

/** The last exception among `lines`, with those behind it. `read` reads the part that shows one of them. */
export function readChain<T extends Raised>(
  lines: readonly LogLine[],
  read: (part: readonly LogLine[]) => T | undefined,
): T | undefined {
  const links = lines.flatMap(({ body }, index) => (CHAINED.test(body) ? [index] : []));
  let last: T | undefined;
  for (const [nth, start] of [0, ...links].entries()) {
    const raised = read(lines.slice(start, links[nth]));
    if (!raised) continue;
    const isIncidental =
      lines[start]?.body.includes('During handling') && CONTROL_FLOW.test(last?.type ?? '') && !isEnviron(last);
    last = { ...raised, cause: isIncidental ? undefined : last };
  }
  return last;
}

/** The first traceback among `lines`. */
export function readTraceback(lines: readonly LogLine[]): Stack | undefined {
  const index = lines.findIndex(({ body }) => body.endsWith(TRACEBACK));
  return index < 0 ? undefined : readStack({ lines, index });
}

/** Whether it is the `KeyError` of a variable that `os.environ` lacks. */
export function isEnviron(raised: Thrown | undefined): boolean {
  const inEnviron = ({ path, source }: Frame) =>
    /^<frozen os>$|[\\/]os\.py$/.test(path) || source?.includes('environ[');
  return raised?.type === 'KeyError' && raised.frames.slice(0, 2).some(inEnviron);
}
