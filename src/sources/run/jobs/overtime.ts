import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';

const OVERTIME_MS = 300;

/** The little time after the deadline in which logs that have arrived are still worked on. */
export interface Overtime {
  /** It starts when this is first asked, so that at least one log is finished. */
  isOver: () => boolean;
  /** Runs the work in its turn, or gives nothing when the time is over. The first is always run. */
  run: <T>(work: () => T) => Promise<T | undefined>;
}

export function overtimeAfter(deadline: AbortSignal | undefined): Overtime {
  const inTurn = pLimit(1);
  let start: number | undefined;
  let turns = 0;
  const isOver = () => deadline?.aborted === true && performance.now() - (start ??= performance.now()) > OVERTIME_MS;
  return {
    isOver,
    run: (work) =>
      inTurn(async () => {
        // The deadline's timer cannot fire while one piece of work runs into the next.
        await sleep(0);
        const isFirst = turns++ === 0;
        return isOver() && !isFirst ? undefined : work();
      }),
  };
}
