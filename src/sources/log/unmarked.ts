// Finds the steps in a log that has none of the runner's markers.
import type { JobLog, LogLine, Step } from '../../model/log.js';
import { JOB_END, POST_STEP, isActionReference, isRunnerFailure } from './markers.js';
import { withoutFraming } from './other-ci.js';
import { EARLIER_STEPS, MAX_FAILED_STEPS } from './step-picker.js';
import { exitCodeOf, parseHeader } from './step.js';
import { suggestsJobWentOn } from './tolerance.js';
import { unwrap } from './unwrap.js';

export type Steps = Pick<JobLog, 'outcome' | 'failedSteps' | 'earlierSteps'>;

export const PASSED: Steps = { outcome: 'passed', failedSteps: [], earlierSteps: [] };

const TRAVIS_RESULT = /^(?:The command ".*|.*)" (?:failed and )?exited with (\d+)(?: during [\w ]*)?\.$/;
/** A browser shows `##[error]` as `Error: `. Before these, that word cannot be the program's own. */
const MARKED_MESSAGE = /^(?:\s+\d+:\d+ |\S{1,300}\.\w{1,10}[:(]\d|\w*Error: )/;

/** `isComplete` says that the log runs from a job's first line to its last. */
export function stepsOfUnmarked(whole: Step, isComplete: boolean): Steps {
  const { step, hasFailed } = withoutFraming(whole);
  const outcome = hasFailed ? 'failed' : 'unknown';
  return fromBrowser(whole, isComplete) ?? fromTravis(whole) ?? { outcome, failedSteps: [step], earlierSteps: [] };
}

/** Text copied from a job's page: `Run …` lines, headers indented if they were unfolded, and `Error: ` for errors. */
function fromBrowser(whole: Step, isComplete: boolean): Steps | undefined {
  const isCopied = ({ text }: LogLine) =>
    text.startsWith('Error: Process completed') || (text.startsWith('Run ') && isActionReference(text.slice(4)));
  if (!isComplete && !whole.lines.some(isCopied)) return undefined;
  const cleanUp = whole.lines.findIndex(({ text }) => text === POST_STEP || text === JOB_END);
  const lines = cleanUp <= 0 ? whole.lines : whole.lines.slice(0, cleanUp);
  const starts = lines.flatMap((line, index) => (index === 0 || opensCopiedStep(line, lines[index + 1]) ? index : []));
  const steps = starts.map((start, n) => copiedStep(lines.slice(start, starts[n + 1]), whole));
  const failed = steps.filter(showsFailure);
  const [first] = failed;
  if (!first) return isComplete ? PASSED : { outcome: 'unknown', failedSteps: steps.slice(-1), earlierSteps: [] };
  const earlierSteps = steps.slice(0, steps.indexOf(first)).slice(-EARLIER_STEPS);
  const failedSteps = failed.slice(0, MAX_FAILED_STEPS).map((step) => ({
    ...step,
    mayBeTolerated: steps.slice(steps.indexOf(step) + 1).some(({ title }) => suggestsJobWentOn(title, step.title)),
  }));
  return { outcome: 'failed', failedSteps, earlierSteps };
}

function showsFailure({ kind, exitCode, lines }: Step): boolean {
  // In a script's output, `Error: ` may be the program's own word.
  const isFailure = ({ level, text }: LogLine) => level === 'error' && (kind !== 'run' || isRunnerFailure(text));
  return exitCode !== undefined || lines.some(isFailure);
}

function opensCopiedStep({ text }: LogLine, next: LogLine | undefined): boolean {
  if (!text.startsWith('Run ')) return false;
  const title = text.slice(4);
  // Tools start sentences with the same word: "Run `npm audit` for details."
  return (
    isActionReference(title) || next?.text.trim() === title || !/^[`'"]|^with |^options| (?:to|for) |[.:]$/.test(title)
  );
}

function copiedStep(lines: LogLine[], whole: Step): Step {
  const title = lines[0]?.text.startsWith('Run ') ? lines[0].text.slice(4) : '';
  const isAction = isActionReference(title) && lines[1]?.text.trim() !== title;
  const rest = title ? lines.slice(1) : lines;
  const header = rest.slice(0, title ? copiedHeaderLength(rest) : 0).map(({ text }) => text);
  const indent = /^ */.exec(header[0] ?? '')?.[0].length ?? 0;
  const output = rest.slice(header.length).map((line) => asMarked(line, isAction || !title));
  return {
    ...whole,
    kind: !title ? 'plain' : isAction ? 'action' : 'run',
    title,
    ...parseHeader(header.map((text) => text.slice(indent))),
    exitCode: exitCodeOf(output),
    lines: output,
  };
}

function copiedHeaderLength(lines: readonly LogLine[]): number {
  const shell = lines.slice(0, 300).findIndex(({ text }) => /^ {0,2}shell: \S/.test(text));
  let length = shell + 1;
  const indent = /^( {0,2})(?:with|env):$/.exec(lines[length]?.text ?? '')?.[1];
  if (indent === undefined) return length;
  const isSetting = ({ text }: LogLine) => text.startsWith(`${indent}  `) || /^ {0,2}(?:with|env):$/.test(text);
  for (const line of lines.slice(length)) {
    if (!isSetting(line)) break;
    length++;
  }
  return length;
}

function asMarked(line: LogLine, everyErrorIsMarked: boolean): LogLine {
  const [, word, text = ''] = /^(Error|Warning): (.*)/s.exec(line.text) ?? [];
  if (word === undefined) return line;
  const level = word === 'Error' ? 'error' : 'warning';
  const unwrapped = unwrap(text);
  if (everyErrorIsMarked || MARKED_MESSAGE.test(unwrapped.body) || isRunnerFailure(text))
    return { ...line, text, ...unwrapped, level };
  return level === 'warning' ? { ...line, level } : line;
}

/** Travis CI echoes each command after `$ `, and reports its exit status. */
function fromTravis(whole: Step): Steps | undefined {
  const steps: Step[] = [];
  let start = 0;
  whole.lines.forEach((line, index) => {
    const status = line.text.includes(' exited with ') ? TRAVIS_RESULT.exec(line.text)?.[1] : undefined;
    if (status === undefined) return;
    const section = whole.lines.slice(start, index);
    const echo = section.findLastIndex(
      ({ text }) => text.startsWith('$ ') && line.text.includes(`"${text.slice(2, 40)}`),
    );
    const title = section[echo]?.text.slice(2) ?? '';
    const lines = [...section.slice(echo + 1), { ...line, level: 'error' as const }];
    steps.push({ ...whole, title, script: [title], exitCode: Number(status), lines });
    start = index + 1;
  });
  const failedSteps = steps.filter(({ exitCode }) => exitCode !== 0).slice(0, MAX_FAILED_STEPS);
  const firstLine = failedSteps[0]?.lines[0]?.number;
  if (firstLine === undefined) return undefined;
  const leadUp = { ...whole, lines: whole.lines.filter(({ number }) => number < firstLine) };
  return { outcome: 'failed', failedSteps, earlierSteps: [leadUp] };
}
