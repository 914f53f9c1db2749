import type { JobLog, Step } from '../model/log.js';
import { isExitReport } from './general/wording.js';
import { nonBlank } from '../readers/lines.js';

/** What jobs run with `if: always()`: reporting, collecting and tidying up. */
const AFTERMATH =
  /upload|artifact|report|results?\b|codecov|coveralls|coverage|junit|summary|comment|notif|slack|annotat|github-script|\blogs?\b|clean|tear-?down|\b(?:down|stop|kill|rm|cat|tail|ls|cp|mv|tar|zip|destroy)\b/i;

/**
 * The steps to diagnose, the one that failed the job first. A log does not say which steps were allowed to fail. But
 * when the job went on to more work of its own and failed there, the failure before it was one of those.
 */
export function stepsToBlame(log: JobLog): Step[] {
  const { failedSteps } = log;
  const ownWork = failedSteps.findLastIndex(
    (step) => step.kind !== 'plain' && !AFTERMATH.test(step.title) && !onlyPassesOn(step),
  );
  const steps = failedSteps.slice(Math.max(0, ownWork));
  if (!steps[0] || !onlyPassesOn(steps[0])) return steps;
  const deferred = log.earlierSteps.findLast(({ exitCode }) => exitCode !== undefined);
  return deferred ? [deferred] : steps;
}

/** A step such as `echo "Tests failed"; exit 1`, which fails the job for an earlier step that was let through. */
function onlyPassesOn({ script, lines }: Step): boolean {
  const said = nonBlank(lines).filter((line) => !isExitReport(line));
  const isBare = script.every((line) => /^\s*(?:$|#|echo |exit \d|if |fi$|else$)/.test(line));
  return (
    isBare &&
    script.some((line) => line.includes('exit 1')) &&
    said.length <= 3 &&
    (said.length === 0 || said.some(({ body }) => /\bfailed\b/i.test(body)))
  );
}
