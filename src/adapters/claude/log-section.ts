import type { LoggedCause } from '../../model/cause.js';
import type { LogLine } from '../../model/log.js';
import { excerptsOf } from '../../rank/excerpt.js';
import type { Redactor } from '../../redact/redactor.js';
import { GAP, section } from './section.js';

/** Blank lines are left out of an excerpt, and are not worth a mark. */
const MAX_UNMARKED_STEP = 2;
const SHRINK = 0.95;

export interface LogSection {
  text: string;
  /** Our own copy of each line that was shown, uncut. The line numbered `n` in the margin is at `n - 1`. */
  lines: LogLine[];
}

/** The excerpt, numbered from 1: a log's own numbers repeat where a progress bar split a line. */
export function logSection(cause: LoggedCause, maxChars: number, redactor: Redactor): LogSection {
  const excerpt = excerptsOf(cause);
  // The margins and gaps take room too, and how much is known only afterwards.
  for (let room = maxChars * SHRINK; ; room *= SHRINK) {
    const shown = excerpt(Math.floor(room));
    const rows = shown.flatMap(({ number, text }, index) => {
      const follows = number - (shown[index - 1]?.number ?? number) <= MAX_UNMARKED_STEP;
      return [...(follows ? [] : [GAP]), { margin: index + 1, text }];
    });
    const text = section('Log', rows, Infinity, redactor);
    if (text.length <= maxChars) return { text, lines: shown.map((line) => uncut(line, cause.source.step.lines)) };
  }
}

function uncut(shown: LogLine, lines: readonly LogLine[]): LogLine {
  return lines.find(({ number, body }) => number === shown.number && body === shown.body) ?? shown;
}
