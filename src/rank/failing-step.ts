import type { JobLog, Step } from '../model/log.js';
import { isExitReport } from './general/wording.js';
import { nonBlank } from '../readers/lines.js';

/** The steps to diagnose, in the order in which they failed. */
export function stepsToBlame(log: JobLog): Step[] {
  const steps = log.failedSteps;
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
