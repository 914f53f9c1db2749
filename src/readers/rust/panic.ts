// What a Rust program or test printed as it failed.
import type { Frame, Thrown } from '../../model/facts/exception.js';
import type { LogLine } from '../../model/log.js';
import { lacksVariable } from '../common/credentials.js';
import { chained, compared, type Account } from '../common/failures.js';
import {
  after,
  below,
  capture,
  findAll,
  findFirst,
  linesLike,
  opening,
  place,
  placesIn,
  unwrapped,
  valueIn,
} from '../lines.js';

const END_OF_PANIC = /^\s*(?:note: (?:[Rr]un with|Some details)|thread '|---- |failures:|test \S+ \.\.\. |error: )/;
/** Panics that the standard library raises, as opposed to a test's own checks. */
const RAISED =
  /^called `|^index out of bounds|^attempt to |^not (?:yet )?implemented|^internal error|: (?:Os|Error|Custom) ?[{(]/;

/** `lines` begins with the one that says `panicked at`. */
export function readPanic([first, ...lines]: readonly LogLine[]): Account & { thrown: Thrown; block: LogLine[] } {
  const rest = after({ lines, index: -1 }, 120, END_OF_PANIC);
  const text = after({ lines: rest, index: -1 }, 40, /^\s*stack backtrace:/);
  const block = first ? [first, ...rest] : [];
  // Before Rust 1.73 the message was quoted ahead of the place; since then it follows on its own lines.
  const quoted = capture(/panicked at '(.*)/, first?.body)?.[0];
  const said = opening(text);
  const [at] = placesIn(block, /(?:panicked at|',) (?<path>\S+\.rs):(?<line>\d+)(?::(?<column>\d+))?:?$/);
  const message = quoted?.replace(/', \S+$/, '') ?? unwrapped(said, /[:{(]$/.test(said[0]?.body ?? '') ? 3 : 1);
  const thrown = { message, frames: [...(at ? [at] : []), ...backtrace(rest)] };
  const evidence =
    quoted === undefined
      ? [said[0], first, ...said.slice(1), ...linesLike(text, /https?:\/\//, 1)]
      : [first, ...linesLike(said, /^ *(?:left|right): /)];

  if (message.includes('left == right')) {
    const side = (pattern: RegExp) => valueIn(text, pattern)?.replace(/^`|`(?:,|', \S+|: .*)?$/g, '');
    const comparison = compared(side(/^ *right: (.+)/), side(/^ *left: (.+)/));
    const own = capture(/` failed: (.+)/, message)?.[0] ?? '';
    return { thrown, evidence, block, ending: 'assertion', comparison, message: comparison && own };
  }
  const threw = RAISED.test(message) || at?.path.startsWith('/rustc/');
  const ending = message.startsWith('snapshot assertion') ? 'snapshot' : threw ? 'test_error' : 'assertion';
  return { thrown, evidence, block, ending, because: lacksVariable(message) };
}

/** A test fails by a panic, by returning an error, or by not panicking when it should. */
export function rustFailure(output: readonly LogLine[]): Account {
  const start = output.findIndex(({ body }) => body.includes(' panicked at '));
  if (start >= 0) return readPanic(output.slice(start));
  const returned = findFirst(output, /^ *Error: (.+)/);
  if (!returned) {
    const note = findFirst(output, /^ *note: (.+)/);
    const places = placesIn(output, /as expected at (?<path>\S+\.rs):(?<line>\d+):(?<column>\d+)/);
    return { message: note?.captures[0], evidence: [note?.line], places };
  }
  // As `anyhow` and `eyre` print the errors behind one.
  const heading = findFirst(output, /^ *Caused by:$/);
  const behind = heading ? findAll(below(output, heading.line, 10, /^(?! {4})/), /^ +(?:\d+: )?(\S.*)/) : [];
  const errors = [returned, ...behind];
  return {
    thrown: chained(errors.map(({ captures: [message] }) => ({ message, frames: [] }))),
    evidence: errors.map(({ line }) => line),
  };
}

/** Each frame has its function on the line above. */
function backtrace(lines: readonly LogLine[]): Frame[] {
  return lines.flatMap(({ body }, index) => {
    const [path, line, column] = capture(/^ +at (?<path>\S+\.rs):(?<line>\d+)(?::(?<column>\d+))?$/, body) ?? [];
    const name = capture(/^ *\d+: +(?:0x\w+ - )?(\S.*)/, lines[index - 1]?.body)?.[0];
    return path ? { ...place(path, line, column), name } : [];
  });
}
