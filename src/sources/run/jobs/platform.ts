// Causes that only GitHub's own annotations show. Their wording is not documented, so it is matched loosely.
import { code, listOf } from '../../../base/prose.js';
import type { Cause } from '../../../model/cause.js';
import { legOf } from '../../../model/legs.js';
import type { JobLog } from '../../../model/log.js';
import type { JobAnnotation, RunJob } from '../../../model/run.js';
import { platformCause, type Statement } from '../../../rank/stated.js';
import { failedStep, isFailure } from './job.js';

const LAST_LINES = 5;
const CONFIDENCE = 0.95;
const FAIL_FAST = /^The (?:strategy configuration|job) was cancell?ed because "/;
const STOPPED = /^The run was cancell?ed by|^Cancell?ing since a higher priority/;
const RUNNER_GOODBYE = /^(?:The operation was cancell?ed|Terminate orphan process)/;

interface Scene {
  job: RunJob;
  message: string;
  log: JobLog | undefined;
}

interface PlatformFault {
  pattern: RegExp;
  /** Whether the log adds to the story. Otherwise there is none, or it holds nothing. */
  wantsLog?: boolean;
  explain(scene: Scene): Pick<Statement, 'subtype' | 'cause' | 'fix'> & Partial<Statement>;
}

const TIMEOUT: PlatformFault = {
  pattern: /^The job .{0,200}has exceeded the maximum execution time/,
  wantsLog: true,
  explain: timeout,
};

/** The first that matches wins: a wait for a runner is also worded as a timeout. */
const FAULTS: readonly PlatformFault[] = [
  {
    pattern: /^The job has exceeded the maximum execution time while awaiting a runner/,
    explain: ({ job }) => ({
      subtype: 'runner_lost',
      severity: 'High',
      cause: `No runner${labelled(job)} took the job before it gave up waiting.`,
      fix: 'Correct `runs-on` if a label is misspelled or retired, or bring a runner with those labels online.',
    }),
  },
  TIMEOUT,
  {
    pattern: /^The hosted runner.{0,200} lost communication with the server/,
    explain: () => ({
      subtype: 'runner_lost',
      transient: true,
      cause: 'The hosted runner lost contact with GitHub while the job was running.',
      fix: 'Re-run the job. If it dies in the same step again, that step is using up the memory or disk of the machine.',
    }),
  },
  {
    pattern: /^The self-hosted runner.{0,200} lost communication with the server/,
    explain: ({ job }) => ({
      subtype: 'runner_lost',
      transient: true,
      cause: `The self-hosted runner${labelled(job)} lost contact with GitHub while the job was running.`,
      fix: 'Re-run the job, and check whether the machine was shut down, reclaimed, cut off or short of memory.',
    }),
  },
  {
    pattern: /^The job was not acquired by Runner/,
    explain: ({ job }) => ({
      subtype: 'runner_lost',
      transient: true,
      cause: `GitHub could not hand the job to a runner${labelled(job)}, so it never started.`,
      fix: 'Re-run the job. If that fails too, see https://www.githubstatus.com for an outage of Actions.',
    }),
  },
  {
    pattern: /^The job was not started because .{0,200}(?:payments|spending limit|budget|billing)/,
    explain: ({ message }) => ({
      subtype: 'billing',
      cause: message.includes('budget')
        ? "GitHub did not start the job, because the account's Actions budget is used up."
        : 'GitHub did not start the job, because of a failed payment or a spending limit.',
      fix: 'An owner of the account must settle the payment or raise the limit under Settings, Billing. Then re-run the job.',
    }),
  },
];

export interface Verdict {
  wantsLog: boolean;
  diagnose(log: JobLog | undefined): Cause;
}

/** What GitHub itself gives as the reason that a job ended, if that is a fault or fail-fast. */
export function platformVerdict(
  job: RunJob,
  annotations: readonly JobAnnotation[],
  others: readonly RunJob[],
): Verdict | undefined {
  const messages = annotations.map(({ message }) => message);
  for (const fault of FAULTS) {
    const message = messages.find((text) => fault.pattern.test(text));
    if (message !== undefined) return verdictOf(fault, job, message);
  }
  if (job.conclusion === 'timed_out') return verdictOf(TIMEOUT, job, '');
  if (job.conclusion !== 'cancelled') return undefined;

  const said = messages.filter((text) => FAIL_FAST.test(text));
  const { matrix } = legOf(job.name);
  const hasFailedLeg = others.some(({ name, conclusion }) => isFailure(conclusion) && legOf(name).matrix === matrix);
  const isFailFast = said.length > 0 || (hasFailedLeg && !messages.some((text) => STOPPED.test(text)));
  return isFailFast ? { wantsLog: false, diagnose: () => cancelledByFailFast(matrix, said) } : undefined;
}

function verdictOf(fault: PlatformFault, job: RunJob, message: string): Verdict {
  return {
    wantsLog: fault.wantsLog ?? false,
    diagnose: (log) =>
      platformCause({ confidence: CONFIDENCE, evidence: [message], ...fault.explain({ job, message, log }) }),
  };
}

function cancelledByFailFast(matrix: string, evidence: readonly string[]): Cause {
  return platformCause({
    subtype: 'cancelled',
    confidence: CONFIDENCE,
    evidence,
    cause: `Fail-fast cancelled ${code(matrix)}, because another leg of its matrix failed.`,
    fix: 'Fix the leg that failed. To let the others finish, set `fail-fast: false` under `strategy`.',
  });
}

function timeout({ job, message, log }: Scene): ReturnType<PlatformFault['explain']> {
  const limit = /execution time of (\d[\dhms]{0,12}(?: minutes)?)/
    .exec(message)?.[1]
    ?.replace(/(?<=[hm])(?:0m)?0s$/, '');
  const [logged] = log?.failedSteps ?? [];
  const step = failedStep(job)?.name ?? logged?.title;
  const output = logged?.lines.filter(({ body }) => body.trim() !== '' && !RUNNER_GOODBYE.test(body)) ?? [];
  const stopped = `${code(legOf(job.name).matrix)} was stopped at its time limit${limit ? ` of ${limit}` : ''}`;
  return {
    subtype: 'job_timeout',
    cause: step ? `${stopped}, while ${code(step)} was still running.` : `${stopped}.`,
    fix:
      output.length > 0
        ? 'Find what the step was waiting for after the last lines that it printed. Raise `timeout-minutes` only if it was making progress.'
        : 'Find what the step was waiting for, such as a prompt or a server. Raise `timeout-minutes` only if it needs longer.',
    evidence: [message, ...output.slice(-LAST_LINES).map(({ text }) => text)],
  };
}

function labelled({ labels }: RunJob): string {
  return labels.length > 0
    ? ` labelled ${listOf(
        labels.map((label) => code(label)),
        5,
      )}`
    : '';
}
