import type { Diagnosis, DiagnosisSource } from '../../model/cause.js';
import { SURE, type Subtype } from '../../schema/taxonomy.js';
import type { PromptOptions } from './options.js';

/** A cause that has a log to show. */
export interface LoggedCause extends Diagnosis {
  source: DiagnosisSource;
}

/** Gates, and what the platform itself did to a job. No log says more about these. */
const NEVER_SENT: readonly Subtype[] = [
  'upstream_job_failed',
  'cancelled',
  'no_output',
  'runner_lost',
  'job_timeout',
  'billing',
  'invalid_workflow',
];

/** The causes to ask about, out of causes that are in order of importance. */
export function selectCauses(causes: readonly Diagnosis[], { mode, maxCalls }: PromptOptions): LoggedCause[] {
  return causes
    .filter(canBeSent)
    .filter(({ analysis }) => mode === 'always' || analysis.confidence < SURE)
    .slice(0, maxCalls);
}

function canBeSent(cause: Diagnosis): cause is LoggedCause {
  const hasOutput = cause.source?.step.lines.some(({ text }) => text !== '') ?? false;
  return hasOutput && !NEVER_SENT.some((subtype) => subtype === cause.analysis.subtype);
}
