// The look-ups into other runs and issues. All are optional: whichever fails, the analysis goes out without it.
import type { Diagnosis } from '../model/cause.js';
import type { Baseline } from '../model/log.js';
import { toProblem, type Warn } from '../schema/problem.js';
import type { RunApi } from '../sources/run/api.js';
import type { Cause } from '../enrich/run-causes.js';
import { withChangesSince } from './moves.js';
import { fingerprint } from '../model/identity.js';
import { isConsequence } from '../enrich/group.js';
import type { Attempt } from '../sources/run/jobs/find.js';
import { rereadAgainst, type JobReading } from '../sources/run/jobs/read.js';
import type { Changes, RunRecord } from '../model/run.js';
import { withRelatedIssues } from './issues.js';
import { findProof, type Proof } from './origin.js';
import { openPast, type Past, type PastOptions } from './past.js';

export interface HistoryOptions extends PastOptions {
  warn: Warn;
  /** Groups the readings anew, most important first. */
  regroup: (readings: readonly JobReading[]) => Cause[];
  changesSince: (base: RunRecord) => Promise<Changes>;
}

export interface History {
  causes: Cause[];
  /** By fingerprint. */
  proofs: ReadonlyMap<string, Proof>;
}

interface Green {
  baseline: Baseline;
  sameCode: boolean;
}

/** The origins come first, then the baselines, then the issues, so the last are the first to go when requests run out. */
export async function consultHistory(
  api: RunApi,
  attempt: Attempt,
  readings: readonly JobReading[],
  options: HistoryOptions,
): Promise<History> {
  const past = openPast(api, attempt, options);
  const optional = tolerating(options.warn);
  const before = options.regroup(readings).filter(({ diagnosis }) => !isConsequence(diagnosis));

  const proofs = new Map<string, Proof>();
  await Promise.all(
    before.map(async (cause) => {
      const proof = await optional(findProof(cause, past, options.changesSince));
      if (proof) proofs.set(fingerprintOf(cause.diagnosis), proof);
    }),
  );

  // Only the job that a cause describes is compared, and the other jobs of that cause go along with it.
  const greens = new Map<number, Green>();
  const reread = new Map<JobReading, JobReading>();
  await Promise.all(
    before.map(async ({ readings: own }) => {
      const [first] = own;
      const green = first?.log && (await optional(findGreen(first, attempt.run, past)));
      if (!green) return;
      greens.set(first.job.id, green);
      const again = (reading: JobReading) => rereadAgainst(reading, green.baseline, options.projectRules);
      if (verdictOf(again(first)) === verdictOf(first)) return;
      for (const reading of own) reread.set(reading, again(reading));
    }),
  );
  const after = options.regroup(readings.map((reading) => reread.get(reading) ?? reading));
  const compared = after.map(({ diagnosis, readings: [first] }) => {
    const green = first && greens.get(first.job.id);
    return green ? withChangesSince(diagnosis, green.baseline, green) : diagnosis;
  });

  const related = (await optional(withRelatedIssues(api, compared))) ?? compared;
  return { causes: after.map((cause, index) => ({ ...cause, diagnosis: related[index] ?? cause.diagnosis })), proofs };
}

export function fingerprintOf({ analysis }: Diagnosis): string {
  return analysis.metadata?.fingerprint ?? '';
}

function verdictOf({ diagnoses }: JobReading): string {
  return diagnoses.map((diagnosis) => `${fingerprint(diagnosis)} ${diagnosis.analysis.confidence}`).join();
}

async function findGreen({ job }: JobReading, run: RunRecord, past: Past): Promise<Green | undefined> {
  const green = await past.lastGreen(job.name);
  if (!green) return undefined;
  // Two runs of a pull request's head may each have merged it into a different base.
  const builtHead = ({ event }: RunRecord) => !event.startsWith('pull_request');
  const sameCode = green.run === run || (green.run.headSha === run.headSha && builtHead(run) && builtHead(green.run));
  return { baseline: await past.baselineOf(green.job), sameCode };
}

/** Turns a failed look-up into nothing. Running out of requests, and an old log that is gone, are not worth a warning. */
function tolerating(warn: Warn): <T>(lookUp: Promise<T>) => Promise<T | undefined> {
  let warned = false;
  return (lookUp) =>
    lookUp.catch((error: unknown) => {
      const failure = toProblem(error);
      if (warned || failure.code === 'truncated' || failure.code === 'logs_unavailable') return undefined;
      warned = true;
      warn({
        ...failure,
        message: `Part of the history was left out. ${failure.message}`,
        hint: `${failure.retryable ? 'Try again.' : failure.hint} \`history: false\` turns these look-ups off.`,
      });
      return undefined;
    });
}
