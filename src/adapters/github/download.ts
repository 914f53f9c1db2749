import { setImmediate as nextTurn } from 'node:timers/promises';
import { FaultlineError } from '../../schema/problem.js';
import { Stall } from '../../sources/log/stream.js';
import type { GitHubClient } from './client.js';
import { isOutOfTime, toFaultlineError, type Purpose } from './errors.js';

/** A response's body. It explains itself when it breaks off, and is given up when it falls silent. */
export async function* download(
  body: unknown,
  purpose: Purpose,
  { stallMs }: Pick<GitHubClient, 'stallMs'>,
): AsyncGenerator<Uint8Array> {
  if (!body) return;
  const reader = (body as ReadableStream<Uint8Array>).getReader();
  try {
    for (;;) {
      const next = await unlessSilent(reader.read(), stallMs);
      if (!next) throw new Stall(stallMs);
      if (next.done) return;
      yield next.value;
    }
  } catch (error) {
    if (error instanceof Stall || isOutOfTime(error)) throw toFaultlineError(error, purpose);
    throw new FaultlineError('logs_unavailable', `The download broke off when GitHub was asked to ${purpose.to}.`, {
      hint: 'Try again. If it keeps happening, look for a proxy that limits the size or length of downloads.',
      retryable: true,
    });
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** The answer, or nothing once the time is up. What arrived while the process was too busy to see it still counts. */
export function unlessSilent<T>(answer: Promise<T>, ms: number): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => void nextTurn(undefined).then(resolve), ms);
    void answer.then(resolve, reject).finally(() => {
      clearTimeout(timer);
    });
  });
}
