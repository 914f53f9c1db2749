import type { Candidate } from '../../model/candidate.js';
import { surroundingsOf, type Stated } from '../../model/finding.js';
import type { JobFacts, LogLine, Step } from '../../model/log.js';
import { stepLabel } from '../../model/script.js';
import { nonBlank } from '../../readers/lines.js';
import { toCandidate } from '../scan.js';
import { withoutError } from './general.js';
import { isExitReport } from './wording.js';

type Meaning = Pick<Stated, 'subtype' | 'fix' | 'next'> & { means: string };

const crash = (signal: string): Meaning => ({
  subtype: 'crash',
  means: `the program crashed with ${signal}`,
  next: 'Run the command under a debugger or with core dumps on, and look first at native code or extensions that changed.',
});

/** Exit statuses that have a meaning of their own. */
const MEANINGS = new Map<number, Meaning>([
  [
    124,
    {
      subtype: 'job_timeout',
      means: '`timeout` ended the command',
      next: 'Find what made the command slow or stuck, or give `timeout` a longer limit.',
    },
  ],
  [
    126,
    {
      subtype: 'file_permission',
      means: 'a command could not be executed',
      fix: 'Give the script its execute bit with `git update-index --chmod=+x`.',
    },
  ],
  [
    127,
    {
      subtype: 'command_not_found',
      means: 'a command was not found',
      fix: 'Install the program in an earlier step, or correct its name.',
    },
  ],
  [132, crash('SIGILL')],
  [134, crash('SIGABRT')],
  [
    137,
    {
      subtype: 'out_of_memory',
      means: 'it was killed, most often for lack of memory',
      fix: 'Run fewer workers at once, cap the heap, or use a runner with more memory.',
    },
  ],
  [139, crash('SIGSEGV')],
  [
    143,
    {
      subtype: 'runner_lost',
      means: 'it was told to stop, as happens when the runner shuts down or runs out of memory',
      fix: 'Re-run the job. If it stops again at the same point, lower its memory use.',
    },
  ],
  [-1073741819, crash('an access violation')],
]);

/** What the exit status alone says: the answer when the output holds nothing better. */
export function exitStatusCandidate(
  step: Step,
  facts: JobFacts,
  likeliest: LogLine | undefined,
): Candidate | undefined {
  const output = nonBlank(step.lines);
  const report = output.findLast(isExitReport);
  const last = output.filter((line) => line !== report).slice(-4);
  const headline = report ?? last.at(-1);
  if (!headline) return undefined;
  const meaning = MEANINGS.get(step.exitCode ?? 0);
  const source = { tool: 'runner' };
  const seen = surroundingsOf(headline, step, facts);
  if (!meaning) return toCandidate({ ...withoutError(step, last.at(-1)), evidence: [headline, ...last] }, seen, source);
  const cause = `${stepLabel(step)} exited with status ${step.exitCode ?? 0}: ${meaning.means}.`;
  const evidence = [last.find((line) => line === likeliest), headline, ...last];
  return toCandidate({ ...meaning, strength: 'clue', cause, evidence }, seen, source);
}
