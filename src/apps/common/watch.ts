import { setTimeout as sleep } from 'node:timers/promises';
import { isGoing, type Standing } from '../../model/standing.js';
import { statesOf } from '../../present/standing.js';
import { toProblem } from '../../schema/problem.js';
import type { Host } from './host.js';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;
/** How long after a push GitHub may take to list its runs. */
const START_MS = 30_000;
const MAX_FAILED_LOOKS = 5;

/** Looks until every run has ended, or the host's signal aborts. */
export async function watch<S extends Pick<Standing, 'runs' | 'local'>>(
  look: () => Promise<S>,
  { waiting, signal }: Host,
): Promise<S> {
  const started = Date.now();
  let standing = await look();
  let said: string | undefined;
  let failedLooks = 0;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    const awaited = awaitedOf(standing, Date.now() - started);
    if (awaited === undefined) return standing;
    if (awaited !== said) waiting?.((said = awaited));
    if (!(await sleep(pause, true, { signal }).catch(() => false))) return standing;
    try {
      standing = await look();
      failedLooks = 0;
    } catch (error) {
      // A laptop's network comes and goes.
      if (!toProblem(error).retryable || ++failedLooks === MAX_FAILED_LOOKS) throw error;
    }
  }
}

function awaitedOf({ runs, local }: Pick<Standing, 'runs' | 'local'>, waitedMs: number): string | undefined {
  const going = runs.filter(isGoing);
  if (going.length > 0) return `Waiting, with ${runs.length - going.length} of ${runs.length} done: ${statesOf(going)}`;
  const hasStarted = runs.some(({ headSha }) => !local || headSha === local.sha);
  return hasStarted || local?.isUnpushed || waitedMs > START_MS ? undefined : 'Waiting for a run to start';
}
