// What the history file keeps of an attempt's causes: the analysis's own words and ids, and no log.
import { clip } from '../base/clip.js';
import { groupBy } from '../base/lists.js';
import { MINUTE_MS, rounded } from '../base/time.js';
import { inOrder } from '../enrich/order.js';
import { versionsOf } from '../history/flakes.js';
import { canFlake, isTransient, type Cause } from '../model/cause.js';
import { digest, failureId, fingerprintOf, mannerOf } from '../model/identity.js';
import type { RunRecord } from '../model/run.js';
import { toAnalysis } from '../present/analysis.js';
import { scan } from '../rank/scan.js';
import type { CauseRecord, HistoryRecord, JobRecord } from '../schema/history.js';
import { describeJob, durationOf } from '../sources/run/jobs/job.js';
import type { JobReading } from '../sources/run/jobs/read.js';
import type { Ports } from './options.js';

const MAX_CAUSES = 20;
const MAX_FAILURES = 50;
const MAX_CHARS = 500;

type Redacting = Pick<Ports, 'redactor'>;

export function toCauseRecords(
  causes: readonly Cause[],
  { fromFork }: RunRecord,
  readings: readonly JobReading[],
  ports: Redacting,
): CauseRecord[] {
  return inOrder(causes)
    .slice(0, MAX_CAUSES)
    .map((cause) => {
      const { failure_type, subtype, root_cause, fix_summary, metadata } = toAnalysis(cause);
      const file = metadata?.locations?.[0]?.file;
      const own = readings.filter(({ job }) => cause.jobs.some(({ id }) => id === job.id));
      // A job that checks out its branch's latest commit may have built another one when it passed.
      const isProvable = own.length > 0 && own.every(({ partial, log }) => !partial && !log?.facts.followsBranch);
      return {
        fingerprint: cause.fingerprint ?? fingerprintOf(cause.failures),
        failure_type,
        subtype: subtype ?? undefined,
        root_cause: kept(root_cause, ports),
        fix_summary: kept(fix_summary, ports),
        file: file && kept(file, ports),
        transient: isTransient(cause),
        can_flake: !fromFork && isProvable && canFlake(cause),
        flaky: false,
        jobs: own.map((reading) => toJobRecord(reading, cause, ports)),
        failures: cause.failures.slice(0, MAX_FAILURES).map((failure) => ({
          id: failureId(failure),
          test: failure.test && kept(failure.test.name, ports),
          manner: digest(mannerOf(failure)),
        })),
      };
    });
}

/** The tests that passed on a retry in a job that something else failed. A job that passed is never read. */
export function toRetried(readings: readonly JobReading[], ports: Redacting): NonNullable<HistoryRecord['retried']> {
  const found = readings.flatMap(({ job, log, causes, retried: reported = [] }) => {
    const scanned = log?.failedSteps.flatMap((step) => scan(step, log.facts).retried) ?? [];
    const logged = scanned.map((each) => ({ id: failureId(each), name: each.test?.name ?? '' }));
    // A name can stand for several tests, as in Playwright's projects, and one of them may have failed for good.
    const failed = new Set(causes.flatMap(({ failures }) => failures.map(failureId)));
    return [...logged, ...reported]
      .filter(({ id }) => !failed.has(id))
      .map(({ id, name }) => ({ id, test: kept(name, ports), url: job.url }));
  });
  return groupBy(found, ({ id }) => id)
    .map(([first]) => first)
    .slice(0, MAX_FAILURES);
}

function toJobRecord({ job, log }: JobReading, cause: Cause, ports: Redacting): JobRecord {
  const { name, step, url } = describeJob(job);
  return {
    name: kept(name, ports),
    step: step ? kept(step, ports) : undefined,
    url: url ?? '',
    minutes: rounded(durationOf(job) / MINUTE_MS),
    // An outage passes whatever the versions are.
    versions: log && canFlake(cause) && !isTransient(cause) ? versionsOf(log.facts) : undefined,
  };
}

function kept(text: string, { redactor }: Redacting): string {
  return clip(redactor.text(text), MAX_CHARS);
}
