// What test reports may cost. docs/test-reports.md states these for users.
import { FaultlineError } from '../../schema/problem.js';

const KB = 1024;
const MB = 1024 * KB;

export const MAX_DOWNLOAD_BYTES = 128 * MB;
/** For an artifact that may or may not hold a report. */
export const MAX_GUESSED_BYTES = 10 * MB;
export const MAX_ARTIFACTS_OF_A_JOB = 10;
/** One report, or all those of one artifact, unpacked. */
export const MAX_REPORT_BYTES = 512 * MB;
/** A parser holds an attribute, a CDATA section or a JSON string whole. */
export const MAX_VALUE_BYTES = 32 * MB;
export const MAX_DEPTH = 200;

/** Failures past these are only counted. */
export const MAX_FAILURES = 200;
/** Of a failure's text, this much of the start and of the end is kept. */
export const TEXT_END_CHARS = 8 * KB;

export function pastLimit(what: string): FaultlineError {
  return new FaultlineError('input_too_large', what, { hint: 'Split the report, or leave captured output out of it.' });
}
