// The remedy that a tool printed with its failure. It is untrusted, and so is only ever quoted.
import type { Candidate } from './candidate.js';
import type { LogLine } from './log.js';

const LINES_AFTER = 8;
const MAX_PASSAGE_LINES = 60;
/** Further down, or after its stack, a test's passage is whatever the program logged. */
const MAX_TEST_LINES = 20;
const MAX_LINE_CHARS = 400;
const MAX_CONTINUATIONS = 3;

/** Marks, levels and a tool's name before the words. */
const LEAD_IN = /^[^\p{L}`'"]{0,12}(?:(?:npm )?(?:error|ERR!|fatal|info|note)\]?:? {1,4})?/iu;
const LABEL = /^(?:help|hint|tip|fix|suggestion|(?:possible )?solution|recommendation|remedy|how to fix) ?: ?/i;
const REQUEST =
  /^(?:please|(?:did|do) you (?:mean|forget)|(?:maybe|perhaps) you|try(?= (?:\w+ing|to|an?|the|with|one)\b| [`'"]|:)|consider|make sure|ensure|you (?:(?:may|might|probably|will) )?(?:need|want|have) to|you (?:should|must|can (?:fix|run|use|install|set))|to (?:fix|resolve|correct|solve|update|regenerate|continue)\b.{0,60}[,:]|(?:re-?)?run(?= [`'"]| \S.{0,100} (?:to|and|first|locally|before)\b)|use(?= \S.{0,100} (?:to|instead)\b))(?![\w-])/i;
/** A bare imperative is advice only as a whole sentence: steps announce their work in the same words. */
const IMPERATIVE =
  /^(?:Add|Build with|Change|Commit|Configure|Delete|Enable|Install|Move|Pass|Provide|Refactor|Regenerate|Remove|Rename|Replace|Run|Set|Specify|Split|Update|Upgrade|Use) \S/;
/** What tools print with every failure, and what only asks for more output or another try. */
const BOILERPLATE =
  /--(?:stacktrace|scan|info|debug|verbose|help|explain|trace)|\s-[eXvh]\b|backtrace|debug (?:log|mode|output)|(?:more|full|further|additional) (?:info|detail|log|output|help)|for (?:details|help|usage)|\b(?:see|read|refer|visit|consult|report|contact|file an?|open an?|submit|wait|note|review|check (?:the )?(?:logs?|output|above|errors?|messages?)|fix (?:the|them|all|these|any))\b|try again|npm fund|upgrade pip|not (?:a problem|an issue) with/i;
/** Advice to run what a stranger serves is not passed on, even as a quotation. */
const RUNS_DOWNLOAD = /\| ?(?:sudo )?(?:(?:ba|z)?sh|iex|python3?|node)\b|[$<]\((?:curl|wget)/i;
const NAMES_COMMAND = /\b(?:run|running|execute)\b:? (?:[`'"]|\S{1,40} \S)/i;

export interface PrintedRemedy {
  words: string;
  /** It names a command to run. */
  isCommand: boolean;
}

/** The reader's find, or else the first piece of advice in the failure's passage or just after it. */
export function remedyPrintedWith(failure: Candidate): PrintedRemedy | undefined {
  const lines = linesNear(failure);
  const found = [failure.help, ...lines.map((_, at) => adviceAt(lines, at))]
    .flatMap((words) => (words && !RUNS_DOWNLOAD.test(words) ? words : []))
    .map((words) => ({ words, isCommand: NAMES_COMMAND.test(words) }));
  return failure.help ? found[0] : (found.find(({ isCommand }) => isCommand) ?? found[0]);
}

function linesNear({ evidence, block, test, fact, seen }: Candidate): readonly LogLine[] {
  const start = seen.lines.indexOf(evidence[0]);
  if (start < 0) return evidence;
  // What follows a failed test or a diagnostic is the next one's.
  const isOneOfMany = test !== undefined || fact.kind === 'diagnostic';
  const own = new Set([...evidence, ...block]);
  const below = seen.lines.slice(start, start + (test ? MAX_TEST_LINES : MAX_PASSAGE_LINES));
  const stack = test ? below.findIndex(({ body }) => /^\s{1,40}at \S/.test(body)) : -1;
  const passage = stack < 0 ? below : below.slice(0, stack);
  const end = passage.findLastIndex((line) => own.has(line)) + 1;
  return isOneOfMany ? passage.filter((line) => own.has(line)) : seen.lines.slice(start, start + end + LINES_AFTER);
}

function adviceAt(lines: readonly LogLine[], at: number): string | undefined {
  const body = lines[at]?.body ?? '';
  // A code frame quotes the project's source, and not the tool.
  if (body.length > MAX_LINE_CHARS || /^[\s>]{0,12}\d+ ?[|│]|^\s{0,40}(?:\/\/|#|\*|try ?[:{(])/.test(body))
    return undefined;
  const text = body.trim().replace(LEAD_IN, '');
  const sentences = text.split(/(?<=[.!?;]) {1,3}(?=\p{L})/u);
  const first = LABEL.test(text) ? 0 : sentences.findIndex(isAdvice);
  if (first < 0) return undefined;
  const opening = sentences.slice(first).join(' ').replace(LABEL, '');
  const advice = [opening, ...continuation(opening === '' ? '' : text, lines.slice(at + 1))]
    .join(' ')
    .trim()
    .replace(/(?<=\.) {1,3}\p{Lu}\p{L}{0,20}$/u, '');
  return advice.includes(' ') && !advice.endsWith(':') && !BOILERPLATE.test(opening) ? advice : undefined;
}

function isAdvice(sentence: string, position: number): boolean {
  return (
    REQUEST.test(sentence) ||
    (IMPERATIVE.test(sentence) && (position > 0 || / \S{1,100} .{0,300}[^.]\.$/.test(sentence)))
  );
}

/** After a colon comes the command, and a wrapped sentence goes on in lower case. */
function continuation(opening: string, later: readonly LogLine[]): string[] {
  const rest = later.map(({ body }) => body.trim().replace(/^(?:hint:|npm (?:error|ERR!)|[$>]) {0,8}/, ''));
  if (opening === '' || opening.endsWith(':')) return rest.filter((text) => /\w/.test(text)).slice(0, 1);
  const parts: string[] = [];
  for (const text of rest.slice(0, MAX_CONTINUATIONS)) {
    const previous = parts.at(-1) ?? opening;
    const goesOn = /^[a-z`'"][^:]*$/.test(text) || / (?:the|an?|to|of|and|or|in|with)$/.test(previous);
    if (previous.length < 50 || /[.!?]$/.test(previous) || !goesOn) break;
    parts.push(text);
  }
  return parts;
}
