// The runner's structure, as it looks in raw text.
import { lineStart, nextLineStart } from './blocks.js';

/** What may stand before a marker on its line: the labels of `gh run view`, a byte-order mark, colour, a timestamp. */
// `gh run view` keeps each step's byte-order mark. A Windows console garbles it, and in Chinese the next digit too.
const LINE_PREFIX =
  /^(?:\xef\xbb\xbf)?(?:[^\t]{1,600}\t[^\t]{1,2000}\t)??[\x80-\xff]{0,9}(?:\x1b\[[\d;]{0,20}m)?(?:([\d?]\d{3}-\d\d-\d\dT[\d:.]+Z)(?: |\xc2?\xa0))?$/;
const STAMP = /^\d{4}-\d\d-\d\dT[\d:.]+Z/;
const LABELLED_LINE = /^(?:\xef\xbb\xbf)?([^\t\n]{1,600})\t([^\t\n]{1,2000})\t[\x80-\xff]{0,9}[\d?]\d{3}-\d\d-\d\dT/;
const ACTION_REFERENCE = /^(?:[\w.-]+\/[^\s@]+@\S+|\.\/\S*|\/\.\/\S*|docker:\/\/\S+)$/;
const MAX_PREFIX_BYTES = 2700;
/** A saved log may open with the command that fetched it, or with a tool's notices. */
const MAX_PREAMBLE_LINES = 10;

/** How the runner words a failure. A script's own `::error::`, or a problem matcher's hit, fails nothing by itself. */
const RUNNER_FAILURES = [
  /^(?:Process completed with exit code|The operation was canceled|The (?:action|background step) .{0,300}timed out|The runner has received)/,
  // The step could not start, or left something that the runner could not take.
  /^(?:An error occurred trying to start|[\w.]{1,20}: command not found|Executing the custom container|Docker \w+ fail)/,
  /^(?:Unable to process (?:file )?command|System\.[\w.]+Exception|No space left on device|Could not find (?:a part of|file '))/,
  // The next step could not be prepared, and so has no header of its own.
  /^(?:The template is not valid|Error when evaluating|Can't find 'action|Unable to resolve action|Failed to load \S+action\.y)/,
  /^[^\n]{0,200}\(Line: \d+, Col: \d+\)/,
];

export const JOB_START = /Current runner version: /g;
export const HEADER = '##[group]Run ';
export const HEADER_END = '##[endgroup]';
export const ERROR = '##[error]';
export const POST_STEP = 'Post job cleanup.';
export const JOB_END = 'Cleaning up orphan processes';

/** Whether the text at `at` opens its line, rather than being quoted in a program's output. */
export function opensLine(raw: string, at: number): boolean {
  const start = lineStart(raw, at);
  return at - start < MAX_PREFIX_BYTES && LINE_PREFIX.test(raw.slice(start, at));
}

/** The next match of a global pattern that opens its line. */
export function findMarker(pattern: RegExp, raw: string, from: number): RegExpExecArray | undefined {
  pattern.lastIndex = from;
  for (let match = pattern.exec(raw); match; match = pattern.exec(raw)) {
    if (opensLine(raw, match.index)) return match;
    pattern.lastIndex = nextLineStart(raw, match.index);
  }
  return undefined;
}

/** When the line that `at` opens was written, in milliseconds since the epoch. */
export function timeAt(raw: string, at: number): number | undefined {
  const stamp = LINE_PREFIX.exec(raw.slice(lineStart(raw, at), at))?.[1];
  return stamp === undefined ? undefined : Date.parse(stamp) || undefined;
}

/** When the line that starts at `start` was written. */
export function timeOfLine(raw: string, start: number): number | undefined {
  return Date.parse(STAMP.exec(raw.slice(start, start + 40))?.[0] ?? '') || undefined;
}

/** The job and step at the start of a line from `gh run view`, as raw text. */
export function labelsOf(rawLine: string): { job: string; step: string } | undefined {
  const [, job, step] = LABELLED_LINE.exec(rawLine) ?? [];
  return job === undefined || step === undefined ? undefined : { job, step };
}

/** The first job of text from `gh run view`. Nothing for any other text. */
export function firstJobLabel(raw: string): string | undefined {
  return raw
    .split('\n', MAX_PREAMBLE_LINES)
    .map((line) => labelsOf(line)?.job)
    .find(Boolean);
}

export function isActionReference(title: string): boolean {
  return ACTION_REFERENCE.test(title);
}

export function isRunnerFailure(message: string): boolean {
  // A copy may have no-break spaces, which are two characters in raw text.
  const text = message.replace(/\xc2?\xa0/g, ' ');
  return RUNNER_FAILURES.some((wording) => wording.test(text));
}
