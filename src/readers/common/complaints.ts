// What one line of output amounts to, whichever program printed it.
import { sentence } from '../../base/prose.js';
import type { Surroundings } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';

/** A passing test's title, a traced command, a comment, or a numbered line of source. */
const NOT_OUTPUT =
  /^\s*(?:[✓✔√] |ok \d|--- PASS|=== RUN|PASS\b|\+{1,3} |\/\/|\* |(?:> *)?\d+ +\|)|(?: PASSED\b|\.\.\. ok$)/;

/** Source as a traceback, a test report or a diff quotes it. */
const SOURCE =
  /^(?:> )?\s*(?:raise|throw|except|catch|if|elif|assert|return|echo|expect|print|class|def|import|with|case)[ (]|^\s+at \S+(?: ?\(|$)|^(?:> )?[+-]\s{4}|^[<>] {2,}"/;

/** Whether a line reports something that happened, rather than merely holding the words for it. */
export function isReport({ body, level }: LogLine): boolean {
  return level !== 'warning' && !/[a-z]Warning: /.test(body) && !NOT_OUTPUT.test(body) && !SOURCE.test(body);
}

/** Whether a line is marked or worded as an error. */
export function complains({ body, level }: LogLine): boolean {
  return level === 'error' || /error|exception|fatal|panic|fail|abort|[❌✘✖]/i.test(body);
}

/** Whether a line says that the program did without. */
export function carriesOn({ body }: LogLine): boolean {
  return /\b(?:warn(?:ing)?|skip\w*|default\w*|fall(?:ing|s)? ?back|optional|ignor\w+|disabl\w+|(?<!when |are |'re )using|continuing|info|debug|notice)\b/i.test(
    body.replace(/https?:\S+|more info/g, ''),
  );
}

/** A line's message without its level, ready to end a sentence. */
export function quotedFrom({ body }: LogLine): string {
  return sentence(withoutLevel(body));
}

export function withoutLevel(text: string): string {
  return text.trim().replace(/^(?:[❌✘✗›|E] {1,12})?(?:(?:error[:!]|fatal:|\[error\]) ){0,2}/i, '');
}

/** Whether a tool could have run: the step names it, or the output around the line does. */
export function ran(tool: string, { step, lines, index }: Surroundings): boolean {
  const output = lines.slice(Math.max(0, index - 30), index + 10).map(({ body }) => body);
  const texts = [step.title, ...step.script, ...Object.keys(step.env), ...output];
  return texts.some((text) => text.toLowerCase().includes(tool));
}
