// What the text of a failed test says, whichever runner or report holds it.
import type { Thrown } from '../../model/facts/exception.js';
import type { FailureText } from '../../model/facts/test.js';
import type { Fact } from '../../model/finding.js';
import { chainOf, originOf, throwingPackage } from '../../model/frames.js';
import type { LogLine } from '../../model/log.js';
import { lacksVariable } from '../common/credentials.js';
import { misuseIn } from '../common/failures.js';
import { nonBlank } from '../lines.js';
import { inlineComparison, printedComparison } from './comparison.js';
import { knownException } from './exception.js';
import { RUNNER_MISUSES } from './misuse.js';
import { CODE_FRAME, isFrame } from './stack.js';
import { readThrown } from './thrown.js';

/** A message's first line, and its text without what the runner put before it. */
export interface Opening {
  line: LogLine;
  text: string;
}

export interface ReadFailure extends FailureText {
  /** The line of the message, and then those that say most about it. */
  lines: (LogLine | undefined)[];
}

const SNAPSHOT =
  /\.to\w{0,30}(?:Snapshot|Screenshot)\(|Snapshot .{0,300}mismatched|(?:Screenshot|Snapshot) comparison failed|snapshot doesn't exist|not match (?:stored )?snapshot/;
const ASSERTION =
  /Assertion(?:Error| failed)|expect[(.]|^(?:Error: )?[Ee]xpected |^assert[.(]|TestingLibraryElementError/;
/** Messages that say only that two values differ. */
const NOT_EQUAL =
  /^(?:expect\(received\)\.to(?:Be|Equal|StrictEqual)\(|Expected values to be \w+ [\w-]+:|Values are not (?:strictly )?equal\.|expected .{1,300} to (?:deeply |strictly )?equal )/;
const PREAMBLE = /^\s*(?:The error below may be caused by|Consider using the "|Configuration error:$)/;

export function readFailure(details: readonly LogLine[], opening = openingOf(details)): ReadFailure {
  if (!opening) return { lines: [] };
  const { line, text } = opening;
  const rest = details.slice(details.indexOf(line) + 1);
  const thrown = readThrown(text.replace(/^thrown: "/, ''), rest);
  const compared = printedComparison(details);
  const lines = [line, ...(compared?.lines ?? nonBlank(rest).filter(isSaid).slice(0, 2))];

  if (SNAPSHOT.test(text)) return { ending: 'snapshot', thrown, comparison: compared?.comparison, lines };
  if (!compared && !ASSERTION.test(text))
    return { thrown, because: misuseIn(text, RUNNER_MISUSES) ?? causeOf(thrown), lines };
  const comparison = compared?.comparison ?? inlineComparison(thrown.message);
  const message =
    comparison && NOT_EQUAL.test(thrown.message)
      ? ''
      : thrown.message.replace(/ \/\/ (?:Object\.is|deep) equality/, '');
  return { ending: 'assertion', thrown, comparison, message, lines };
}

/** What an exception, or one behind it, shows to be the real trouble. */
export function causeOf(thrown: Thrown): Fact | undefined {
  const texts = chainOf(thrown).map(({ type, message }) => `${type ?? 'Error'}: ${message}`);
  const importer = throwingPackage(originOf(thrown))?.name;
  return texts.map((text) => knownException(text, importer) ?? lacksVariable(text)).find(Boolean);
}

function openingOf(details: readonly LogLine[]): Opening | undefined {
  const line = nonBlank(details).find(isSaid);
  return line && { line, text: line.body.trim() };
}

function isSaid(line: LogLine): boolean {
  return !isFrame(line) && !CODE_FRAME.test(line.body) && !PREAMBLE.test(line.body);
}
