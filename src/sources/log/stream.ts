import { FaultlineError, problem, type Warn } from '../../schema/problem.js';
import { blocksOf } from './blocks.js';
import { normalized } from './encoding.js';
import { MAX_LOG_BYTES } from './limits.js';
import { withoutPrefixes } from './other-ci.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Bytes } from '../../model/log.js';

export interface StreamOptions {
  /** What messages call the log. */
  name: string;
  redactor: Redactor;
  warn: Warn;
  signal?: AbortSignal | undefined;
  maxBytes?: number | undefined;
}

/** A download that fell silent, and was given up. */
export class Stall extends FaultlineError {
  constructor(ms: number) {
    super('logs_unavailable', `The download was given up after ${ms / 1000} s of silence.`, {
      hint: 'Try again. A `timeout-seconds` under 120 shortens that wait.',
      retryable: true,
    });
  }
}

/** A log's blocks, up to the deadline, a stall or the size limit. Stopping at any is a warning, and what was read counts. */
export function boundedBlocks(bytes: Bytes, options: StreamOptions, onStop?: () => void): AsyncGenerator<string> {
  const { name, warn, signal, maxBytes = MAX_LOG_BYTES } = options;
  const stop = (reason: string, hint: string) => {
    warn(problem('truncated', `Only the start of ${name} was read: ${reason}.`, { hint }));
    onStop?.();
  };
  const outOfTime = () => {
    stop('time ran out', 'Raise `timeout-seconds`.');
  };
  async function* limited() {
    let read = 0;
    try {
      for await (const chunk of bytes) {
        yield chunk.subarray(0, maxBytes - read);
        read += chunk.length;
        if (read > maxBytes) stop(`it is larger than ${maxBytes} bytes`, 'Split the log, or make the job print less.');
        else if (signal?.aborted) outOfTime();
        else continue;
        return;
      }
    } catch (error) {
      if (read > 0 && signal?.aborted) outOfTime();
      else if (read > 0 && error instanceof Stall) stop('the download stalled', error.problem.hint);
      else throw error;
    }
  }
  return withoutPrefixes(blocksOf(normalized(limited(), name)));
}
