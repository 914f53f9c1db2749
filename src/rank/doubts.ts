import type { CauseSource } from '../model/cause.js';
import type { LogLine, Step } from '../model/log.js';
import { SURE } from '../schema/taxonomy.js';
import { SUSPECT, isExitReport } from './general/wording.js';

/** A rival that scores less than this is noise. */
const WORTH_QUOTING = 25;

/** The headlines of the nearest rivals: the more of them, the less sure the answer is. */
export function doubtsAbout(step: Step, rivals: CauseSource['rivals'], confidence: number): LogLine[] {
  // Without the runner's markers there is no step to name, so the evidence also shows how the command ended.
  const isPlain = step.kind === 'plain';
  const room = confidence < 0.7 ? 6 : confidence < SURE || isPlain ? 2 : 0;
  const headlines = (room > 0 ? rivals(WORTH_QUOTING) : [])
    .map(({ evidence }) => evidence[0])
    .filter(({ body }) => confidence < 0.5 || SUSPECT.test(body));
  return [...headlines.slice(0, room), ...(isPlain ? step.lines.slice(-1).filter(isExitReport) : [])];
}
