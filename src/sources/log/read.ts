import { problem } from '../../schema/problem.js';
import { Jobs } from './jobs.js';
import { MAX_JOBS_PER_LOG } from './limits.js';
import { boundedBlocks, type StreamOptions } from './stream.js';
import type { Bytes, JobLog, StepHint } from '../../model/log.js';

export interface ReadOptions extends StreamOptions {
  hint?: StepHint | undefined;
  workspace?: string | undefined;
  /** Asked of a log that was cut short. If so, it is not worth finishing, and no job is returned. */
  isAbandoned?: (() => boolean) | undefined;
}

/**
 * Reads a log in one pass and bounded memory. The output of `gh run view`, or logs joined into one file, may hold
 * several jobs: the result is those that did not pass, or else one that did.
 */
export async function readLog(bytes: Bytes, options: ReadOptions): Promise<JobLog[]> {
  let isLossy = false as boolean;
  const jobs = new Jobs({ ...options, onLoss: () => (isLossy = true) });
  let isWhole = true as boolean;
  for await (const block of boundedBlocks(bytes, options, () => (isWhole = false))) {
    jobs.add(block);
    if (jobs.isOverfull) break;
  }
  if (!isWhole && options.isAbandoned?.()) return [];
  const found = jobs.end(isWhole);
  if (isLossy) {
    const message = `A step of ${options.name} is too long to keep whole, and errors in its middle may have been left out.`;
    options.warn(problem('truncated', message, { hint: 'Make the step print less, or split it into several.' }));
  }
  if (jobs.isOverfull) {
    const message = `Only the first ${MAX_JOBS_PER_LOG} failed jobs of ${options.name} were read.`;
    options.warn(problem('truncated', message, { hint: 'Save the other jobs to a file of their own.' }));
  }
  return found.slice(0, MAX_JOBS_PER_LOG);
}
