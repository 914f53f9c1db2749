// The order that causes are reported in, and how many a job gets.
import { groupBy, highestFirst, isNonEmpty } from '../base/lists.js';
import { allJobsOf, severityOfCause, subtypeOf, type Cause } from '../model/cause.js';
import { isNew } from '../model/proof.js';
import { SEVERITIES, confidenceBand, typeOf } from '../schema/taxonomy.js';
import { merged } from './group.js';

const BANDS = ['low', 'medium', 'high', 'very high'];
const MAX_CAUSES_OF_A_JOB = 5;

/**
 * New failures first, then known causes, by confidence band, severity and number of jobs. Jobs that were allowed to
 * fail come last. A job's own causes share out its places: its first failed step leads, and then what is new.
 */
export function inOrder(causes: readonly Cause[]): Cause[] {
  const queues = new Map(
    groupBy(causes, logOf).map((own) => [
      logOf(own[0]),
      highestFirst(own, ({ source, proof }) => [-(source?.turn ?? 0), Number(isNew(proof))]),
    ]),
  );
  return highestFirst(causes, importance).flatMap((cause) => queues.get(logOf(cause))?.shift() ?? []);
}

/** In order, and past five causes in a job, the last gathers the rest so that none is lost. */
export function gathered(causes: readonly Cause[]): Cause[] {
  const capped = groupBy(inOrder(causes), logOf).flatMap((own) => {
    const rest = own.slice(MAX_CAUSES_OF_A_JOB - 1);
    if (rest.length < 2 || !isNonEmpty(rest)) return own;
    const proof = rest.every((cause) => cause.proof?.kind === rest[0].proof?.kind) ? rest[0].proof : undefined;
    return [...own.slice(0, MAX_CAUSES_OF_A_JOB - 1), { ...merged(rest), mixed: true, proof }];
  });
  return inOrder(capped);
}

function logOf(cause: Cause): unknown {
  return cause.source?.log ?? cause;
}

function importance(cause: Cause): number[] {
  const jobs = allJobsOf(cause);
  return [
    Number(jobs.length === 0 || jobs.some((job) => !job.allowed_to_fail)),
    Number(isNew(cause.proof)),
    Number(typeOf(subtypeOf(cause)) !== 'unknown_error'),
    BANDS.indexOf(confidenceBand(cause.confidence)),
    SEVERITIES.indexOf(severityOfCause(cause)),
    jobs.length,
  ];
}
