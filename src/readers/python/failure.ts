// What the text of a failed test says, whichever runner or report holds it.
import type { Comparison, FailureText } from '../../model/facts/test.js';
import type { JobFacts, LogLine } from '../../model/log.js';
import { causeOf } from './causes.js';
import { readSection, unmarked, type Detailed } from './pytest-stack.js';

const MAX_DETAIL_LINES = 3;
const MAX_TERSE_CHARS = 60;
/** pytest puts the actual value first, as most tests do. unittest's own messages are in the order of the arguments. */
const SIDES = [
  /^assert (?<actual>.{1,600}?) (?:==|is(?! not)) (?<expected>.{1,600})$/,
  /^(?!assert )(?:\w+s differ: )?(?<actual>.{1,600}?) (?:!=|is not(?= None| True| False)) (?<expected>.{1,600}?)(?: : .*)?$/,
];

export function readFailure(lines: readonly LogLine[], facts: JobFacts): FailureText {
  const raised = readSection(lines);
  return raised ? failureOf(raised, facts) : {};
}

export function failureOf({ details, ...raised }: Detailed, facts: JobFacts): FailureText {
  const said = details.map(unmarked).filter((text) => text !== '' && text !== raised.message);
  if (!/(?:^|\.)(?:AssertionError|Failed)$/.test(raised.type)) {
    const rest = said.slice(0, MAX_DETAIL_LINES).filter((text) => !/^assert |^\+ +where /.test(text));
    const isMarked = details[0]?.body.startsWith('E');
    const thrown = isMarked ? { ...raised, message: [raised.message, ...rest].join('\n') } : raised;
    return { ending: 'test_error', thrown, because: causeOf(raised, facts) };
  }
  // The check is the failure, whatever its handler had caught.
  const thrown = { ...raised, cause: undefined };
  if (/^assert .{0,300}== snapshot|\[- snapshot\]/.test(raised.message)) return { ending: 'snapshot', thrown };

  // A test's own message comes before pytest's `assert`. Without pytest, a bare `assert` has only its source.
  const check = [raised.message, ...said].find((text) => text.startsWith('assert ')) ?? raised.message;
  const source = raised.frames.find((frame) => frame.source?.startsWith('assert '))?.source;
  const comparison = labelledSides(said) ?? sidesOf(check, said);
  const message = comparison ? raised.message : [raised.message || source, ...explanation(said, check)].join(' ');
  return { thrown, comparison, message };
}

/** `unittest.mock`, NumPy, `pytest.raises(match=…)` and `approx` give the two sides on lines of their own. */
function labelledSides(said: readonly string[]): Comparison | undefined {
  const value = (pattern: RegExp) => said.map((text) => pattern.exec(text)?.[1]).find(Boolean);
  const expected = value(/^(?:Expected(?: regex)?|Regex|DESIRED|y): (.+)/);
  const actual = value(/^(?:Actual(?: message)?|Input|Obtained|ACTUAL|x): (.+)/);
  // NumPy's arrays go on over several lines.
  return expected && actual && !actual.endsWith(',') ? { expected, actual } : undefined;
}

function sidesOf(check: string, said: readonly string[]): Comparison | undefined {
  const { expected, actual } = SIDES.map((pattern) => pattern.exec(check)?.groups).find(Boolean) ?? {};
  if (!expected || !actual || !isWhole(actual) || expected.includes(' == ')) return undefined;
  // pytest marks the right side with `-`, and unittest the left.
  const flip = (mark: string) => (check.startsWith('assert ') ? mark : mark === '-' ? '+' : '-');
  const changed = said.filter((text) => /^[+-] (?! {0,12}(?:where|and) )/.test(text));
  const diff = changed.map((text) => flip(text.charAt(0)) + text.slice(2)).join('\n');
  return { expected, actual, diff: diff || differingItems(said) };
}

/** An operator inside a string or brackets does not part the two sides. */
function isWhole(side: string): boolean {
  // A value that the runner shortened may have lost a quote.
  if (/\.{3}| chars\]/.test(side)) return true;
  const bare = side.replace(/'[^']{0,600}'|"[^"]{0,600}"/g, '');
  return !/['"]/.test(bare) && bare.split('(').length === bare.split(')').length;
}

/** With no room for a diff, a runner shortens two containers, and then names the items that differ. */
function differingItems(said: readonly string[]): string | undefined {
  const first = said.findIndex((text) => text.startsWith('First differing element'));
  if (first >= 0) return `-${said[first + 2] ?? ''}\n+${said[first + 1] ?? ''}`;
  const item = /^(?:At index \d+ diff: |(?=\{))(?<actual>.{1,600}?) != (?<expected>.+)/;
  const pairs = said.map((text) => item.exec(text)?.groups).filter((sides) => sides !== undefined);
  return pairs.map(({ expected = '', actual = '' }) => `-${expected}\n+${actual}`).join('\n') || undefined;
}

/** What follows a message that two values do not sum up: the `assert` itself, or where its value came from. */
function explanation(said: readonly string[], check: string): string[] {
  if (said.includes(check)) return [`(${check})`];
  const origins = said.filter((text) => /^\+ +where /.test(text)).map((text) => text.replace(/^\+ +/, ''));
  return origins.length > 0 ? origins.slice(0, check.length > MAX_TERSE_CHARS ? 0 : 1) : said.slice(0, 2);
}
