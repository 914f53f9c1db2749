// The two sides of a failed assertion, in each form that JavaScript's assertion libraries print them.
import { indentOf } from '../../base/indent.js';
import type { Comparison } from '../../model/facts/test.js';
import type { LogLine } from '../../model/log.js';
import { findFirst, nonBlank } from '../lines.js';
import { CODE_FRAME, isFrame } from './stack.js';

export interface Compared {
  comparison: Comparison;
  /** The lines that show each side. */
  lines: (LogLine | undefined)[];
}

/** A diff's heading. `flipped` diffs mark the expected side with `+`, and `tight` ones put no space after the mark. */
const DIFF =
  /^\s*(?:\+ Received(?: +\+ \d+)?|\+ actual - expected.*|(?<flipped>(?<tight>\+ expected - actual)|Difference \(- actual, \+ expected\):|\[Diff\] Actual \/ Expected))$/;
const EXPECTED = /^(?:>>)?\s*(?:[Ee]xpected(?: [a-z]+){0,3}|Snapshot): +(\S.*)/;
const ACTUAL = /^(?:>>)?\s*(?:Received(?: [a-z]+){0,3}|[Aa]ctual): +(\S.*)/;
const INLINE =
  /^[Ee]xpected (?<actual>.{1,300}?) to (?:be|(?:deeply |strictly )?equal) (?<expected>[^a-z].{0,300}?|true|false|null|undefined)(?:\.| \/\/ .{1,30})?$/;
/** A value that goes on over several lines, that Node.js did not print, or that is a screenshot. */
const UNSHOWN = /^(?:[[{|]-?|\[(?:Object|Array)\])$|\.png$/;

export function opensComparison({ body }: LogLine): boolean {
  return /^\s*- (?:Expected|Snapshot)\b/.test(body) || DIFF.test(body) || EXPECTED.test(body) || ACTUAL.test(body);
}

export function printedComparison(lines: readonly LogLine[]): Compared | undefined {
  return fromDiff(lines) ?? fromLabels(lines);
}

/** Chai's and Jasmine's `expected 3 to equal 4`. */
export function inlineComparison(message: string): Comparison | undefined {
  const { expected, actual } = INLINE.exec(message)?.groups ?? {};
  return expected && actual ? { expected, actual } : undefined;
}

function fromLabels(lines: readonly LogLine[]): Compared | undefined {
  const found = [findFirst(lines, EXPECTED), findFirst(lines, ACTUAL)];
  const [expected, actual] = found.map((each) => each?.captures[0].replace(/,$/, ''));
  if (!expected || !actual || UNSHOWN.test(expected) || UNSHOWN.test(actual)) return undefined;
  return { comparison: { expected, actual }, lines: found.map((each) => each?.line) };
}

function fromDiff(lines: readonly LogLine[]): Compared | undefined {
  const heading = lines.findIndex(({ body }) => DIFF.test(body));
  if (heading < 0) return undefined;
  const { flipped, tight } = DIFF.exec(lines[heading]?.body ?? '')?.groups ?? {};
  const rest = nonBlank(lines.slice(heading + 1));
  const end = rest.findIndex(
    (line) => isFrame(line) || CODE_FRAME.test(line.body) || /^\s*(?:Call log:|code: ')/.test(line.body),
  );
  const shown = rest.slice(0, end < 0 ? undefined : end).filter(({ body }) => !/^\s*(?:@@ |\^$)/.test(body));
  const margin = Math.min(...shown.filter(({ body }) => /^\s*[+-]/.test(body)).map(({ body }) => indentOf(body)));
  if (margin === Infinity) return undefined;

  const marks: Record<string, string> = flipped ? { '+': '-', '-': '+' } : { '+': '+', '-': '-' };
  const rows = shown
    .filter(({ body }) => indentOf(body) >= margin)
    .map((line) => ({
      line,
      mark: marks[line.body.charAt(margin)] ?? ' ',
      text: line.body.slice(margin + (tight ? 1 : 2)),
    }));
  const without = (mark: string) => rows.flatMap((row) => (row.mark === mark ? [] : row.text)).join('\n');
  return {
    comparison: {
      expected: without('+'),
      actual: without('-'),
      diff: rows.map(({ mark, text }) => mark + text).join('\n'),
    },
    lines: ['-', '+'].map((mark) => rows.find((row) => row.mark === mark)?.line),
  };
}
