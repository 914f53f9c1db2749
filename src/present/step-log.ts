import { plural } from '../base/prose.js';
import { clip } from '../base/clip.js';
import type { Report } from '../schema/report.js';
import { commandFree, oneLine } from './harmless.js';
import { fixLabel, placeName, placeOf, titleOf } from './labels.js';

const MAX_CAUSES = 10;
const MAX_LINE_CHARS = 1000;

/**
 * A few lines for the step's own log. They quote no evidence, and put no place in a compiler's `file:line:` form,
 * because the job's problem matchers read them too.
 */
export function stepLogLines({ analyses }: Report): string[] {
  if (analyses.length === 0) return ['No failures.'];
  const lines = analyses.slice(0, MAX_CAUSES).flatMap((analysis) => {
    const place = placeOf(analysis);
    return [
      place ? `${titleOf(analysis)} in ${placeName(place)}` : titleOf(analysis),
      `  Cause: ${analysis.root_cause}`,
      `  ${`${fixLabel(analysis)}:`.padEnd(6)} ${analysis.fix_summary}`,
    ];
  });
  const rest = analyses.length - MAX_CAUSES;
  if (rest > 0) lines.push(`The job summary has ${plural(rest, 'more cause')}.`);
  return lines.map((line) => commandFree(oneLine(clip(line, MAX_LINE_CHARS))));
}
