import { problem, type Warn } from '../../schema/problem.js';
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

/** A log's blocks, up to the deadline or the size limit. Stopping at either is a warning, and what was read counts. */
export function boundedBlocks(bytes: Bytes, options: StreamOptions, onStop?: () => void): AsyncGenerator<string> {
  const { name, warn, signal, maxBytes = MAX_LOG_BYTES } = options;
  const stop = (reason: string, hint: string) => {
    warn(problem('truncated', `Only the start of ${name} was read: ${reason}.`, { hint }));
    onStop?.();
  };
  async function* limited() {
    let read = 0;
    for await (const chunk of bytes) {
      yield chunk.subarray(0, maxBytes - read);
      read += chunk.length;
      if (read > maxBytes) stop(`it is larger than ${maxBytes} bytes`, 'Split the log, or make the job print less.');
      else if (signal?.aborted) stop('time ran out', 'Raise `timeout-seconds`.');
      else continue;
      return;
    }
  }
  return withoutPrefixes(blocksOf(normalized(limited(), name)));
}
