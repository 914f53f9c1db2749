import { endsInContainerError, mayFollowFailure } from './container.js';
import type { RawStep } from './raw-step.js';
import { cacheKeyOf, showsJobSucceeded, showsJobWentOn } from './tolerance.js';
import type { StepHint } from '../../model/log.js';

export const EARLIER_STEPS = 3;
export const MAX_FAILED_STEPS = 4;
const MAX_CACHE_KEYS = 100;
/** The API's times are whole seconds. */
const CLOCK_SLACK_MS = 1000;

export interface Picked {
  step: RawStep;
  earlier: RawStep[];
}

/** Watches a job's steps go by, and holds on to the few that may have failed it. */
export class StepPicker {
  readonly #cacheKeys = new Set<string>();
  #recent: RawStep[] = [];
  #failures: Picked[] = [];
  /** The latest failure that the job went on from. */
  #tolerated: Picked | undefined;
  /** A clean-up that failed, or a container action that seems to have. It counts only when no other step failed. */
  #suspect: Picked | undefined;
  #hinted: (Picked & { fit: number }) | undefined;

  constructor(private readonly hint: StepHint | undefined) {}

  add(step: RawStep): void {
    const picked = { step, earlier: this.#recent };
    const fit = this.hint ? fitOf(step, this.hint) : 0;
    if (fit > 0 && (fit > (this.#hinted?.fit ?? 0) || !this.#hinted?.step.failed)) this.#hinted = { ...picked, fit };
    if (this.#excusesFailures(step)) {
      this.#tolerated = this.#failures.at(-1);
      this.#failures = [];
    }
    this.#watchSuspect(picked);
    if (step.kind === 'post') return;

    this.#recent = [...this.#recent, step].slice(-EARLIER_STEPS);
    const cacheKey = cacheKeyOf(step);
    if (cacheKey && this.#cacheKeys.size < MAX_CACHE_KEYS) this.#cacheKeys.add(cacheKey);
    if (!step.failed) return;
    // The first and the latest are kept.
    if (this.#failures.length >= MAX_FAILED_STEPS) this.#failures.splice(1, 1);
    this.#failures.push(picked);
  }

  /** The step that failed the job, then later ones that failed too. */
  failures(): Picked[] {
    if (this.#hinted) return [this.#hinted];
    return this.#failures.length === 0 && this.#suspect ? [this.#suspect] : this.#failures;
  }

  /** The best guess when no step visibly failed the job. */
  fallback(): Picked | undefined {
    const step = this.#recent.at(-1);
    return this.#tolerated ?? (step && { step, earlier: this.#recent.slice(0, -1) });
  }

  #watchSuspect(picked: Picked): void {
    const { step } = picked;
    const isPost = step.kind === 'post';
    if (this.#suspect && (isPost ? showsJobSucceeded(step, this.#cacheKeys) : !mayFollowFailure(step)))
      this.#suspect = undefined;
    if (isPost ? step.failed : endsInContainerError(step)) this.#suspect ??= picked;
  }

  #excusesFailures(step: RawStep): boolean {
    const failed = this.#failures.at(-1)?.step;
    if (!failed) return false;
    return step.kind === 'post' ? showsJobSucceeded(step, this.#cacheKeys) : showsJobWentOn(step.title, failed.title);
  }
}

/**
 * How well a step matches the one that the API says failed: 0 when it cannot be that one. Its neighbours share its
 * first and its last second, so being inside its times is not enough.
 */
function fitOf({ title, failed, startedAt, erroredAt }: RawStep, hint: StepHint): number {
  const { startedAt: from, completedAt: to } = hint;
  if (from === undefined || to === undefined || startedAt === undefined) return 0;
  if (!failed || erroredAt === undefined) return Number(startedAt >= from && startedAt < to);
  const startsInside = startedAt >= from - CLOCK_SLACK_MS;
  const endsWithIt = erroredAt >= to - CLOCK_SLACK_MS;
  if (erroredAt > to + CLOCK_SLACK_MS || !(startsInside || endsWithIt)) return 0;
  const startsWithIt = startsInside && startedAt < from + CLOCK_SLACK_MS;
  return 2 + Number(startsWithIt) + 2 * Number(endsWithIt) + 4 * Number(hint.name === `Run ${title}`);
}
