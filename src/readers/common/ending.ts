import type { Strength, Surroundings } from '../../model/finding.js';
import { runsCheck, runsTests } from '../../model/purpose.js';
import type { Subtype } from '../../schema/taxonomy.js';
import { after, before, nonBlank } from '../lines.js';
import { weighed, type Cue, type Hit, type Rule } from '../reader.js';
import { complains, isReport, quotedFrom } from './complaints.js';

/** Room for a hint, a wrapper's last word and the runner's exit code. */
const CLOSING_LINES = 5;

const PASSES_ON =
  /fail|error|exit|abort|unable|could|cannot|not (?:found|set)|missing|retries|attempts|time.{0,2}out|please/i;

/** Whether the step printed next to nothing after the hit. */
export function endsStep(hit: Hit, closingLines = CLOSING_LINES): boolean {
  return nonBlank(after(hit, closingLines * 4)).length <= closingLines;
}

/** For an error that scripts also survive, as with `|| true`: it is the verdict only if the step ended there. */
export function verdictIfLast(hit: Hit, closingLines = CLOSING_LINES): Strength {
  return endsStep(hit, closingLines) && !complainsAnew(hit) ? 'verdict' : 'clue';
}

/** Whether a script went on from the hit, and stopped over something else. A wrapper's "it failed" is nothing else. */
export function complainsAnew(hit: Surroundings): boolean {
  if (hit.step.kind !== 'run') return false;
  return after(hit, 20).some(({ body, level }) => {
    const opening = /^(?:❌|ERROR:|FAIL:|[A-Z][a-z]{2,20}Error:) /.exec(body)?.[0];
    if (opening === undefined && (level !== 'error' || hit.line.level === 'error')) return false;
    return !PASSES_ON.test(body.slice(opening?.length));
  });
}

/** Whether the step gave up with this line: little follows it but its own stack and fields. */
export function isLastWord(hit: Hit): boolean {
  const { line, lines, index, step } = hit;
  if (lines.length - index > 150 || line.body.length > 1000 || !isReport(line)) return false;
  if (runsTests(step) || runsCheck(step)) return false;
  const later = after(hit, 150).filter(({ body }) => /^[^\s}\]]/.test(body));
  return later.length <= (complains(line) ? 9 : 2);
}

/** Whether the step ended with no word of trouble, so that only its script and exit code can say what failed. */
export function endsQuietly(exit: Hit): boolean {
  return !before(exit, 30).some(
    (line) =>
      complains(line) ||
      /\b(?:no|not|cannot|unable|invalid|unknown|undefined|missing|denied|expected)\b|n't\b|\.\w+:\d/i.test(line.body),
  );
}

/** A kind of rule for an error that scripts also survive. The tool prints up to `closingLines` more before it exits. */
export function survivableWithin(closingLines: number) {
  return weighed((hit) => isReport(hit.line) && verdictIfLast(hit, closingLines));
}

export const survivable = survivableWithin(CLOSING_LINES);

/** A rule for words that mean the same whichever program prints them, and that a program may survive. */
export const anywhere = weighed(({ line }) => isReport(line) && 'clue');

/** A rule for a way of wording that many programs share. It is too loose to count anywhere but in a step's last word. */
export const lastWord = weighed((hit) => isLastWord(hit) && 'clue');

/** A last word that means one thing. The cause ends by quoting it. */
export function stopsWith(cue: Cue, subtype: Subtype, cause: string, fix: string, pattern = /\w/): Rule {
  return lastWord(cue, pattern, ({ line }) => ({ subtype, cause: `${cause}: ${quotedFrom(line)}`, fix }));
}
