import type { StepHint } from '../../model/log.js';
import { isAftermath } from '../../model/purpose.js';
import { endsInContainerError } from './container.js';
import { CLOCK_SLACK_MS, Overlap } from './overlap.js';
import type { RawStep } from './raw-step.js';
import { cacheKeyOf, showsJobSucceeded, suggestsJobWentOn } from './tolerance.js';

export const EARLIER_STEPS = 3;
export const MAX_FAILED_STEPS = 4;
const MAX_CACHE_KEYS = 100;

export interface Picked {
  step: RawStep;
  earlier: RawStep[];
  mayBeTolerated?: boolean;
}

/** Watches a job's steps go by, and holds on to the few that may have failed it. */
export class StepPicker {
  readonly #cacheKeys = new Set<string>();
  readonly #failures: Picked[] = [];
  readonly #overlap: Overlap | undefined;
  #recent: RawStep[] = [];
  /** A container action that seems to have failed, with no failure before it. */
  #container: Picked | undefined;
  /** The first step with an error that did not fail it, or that came in the clean-up. */
  #errored: Picked | undefined;
  #hinted: (Picked & { fit: number }) | undefined;

  constructor(private readonly hint: StepHint | undefined) {
    this.#overlap = hint && new Overlap(hint);
  }

  add(step: RawStep): void {
    const picked = { step, earlier: this.#recent };
    const fit = this.hint ? fitOf(step, this.hint) : 0;
    if (fit > 0 && (fit > (this.#hinted?.fit ?? 0) || !this.#hinted?.step.failed)) this.#hinted = { ...picked, fit };
    this.#castDoubt(step);
    if (step.kind === 'post') {
      if (step.failed && !this.#errored?.step.failed) this.#errored = picked;
      return;
    }

    this.#overlap?.add(step);
    this.#recent = [...this.#recent, step].slice(-EARLIER_STEPS);
    const cacheKey = cacheKeyOf(step);
    if (cacheKey && this.#cacheKeys.size < MAX_CACHE_KEYS) this.#cacheKeys.add(cacheKey);
    if (step.failed) {
      // The first and the latest are kept.
      if (this.#failures.length >= MAX_FAILED_STEPS) this.#failures.splice(1, 1);
      this.#failures.push(picked);
    } else if (this.#failures.length === 0 && !this.#standingContainer() && endsInContainerError(step)) {
      this.#container = picked;
    } else if (step.hasError) this.#errored ??= { ...picked, mayBeTolerated: true };
  }

  /** The steps that failed, in order. Empty only when the log holds no error. */
  failures(): Picked[] {
    const overlapped = this.#overlap?.step();
    if (overlapped) return [{ step: overlapped, earlier: [] }];
    if (this.#hinted) return [this.#hinted];
    const container = this.#standingContainer();
    const failures = container ? [container, ...this.#failures] : this.#failures;
    if (failures.length > 0 || !this.#errored) return failures;
    return [this.#container, this.#errored].filter((picked) => picked !== undefined);
  }

  /** The best guess when no step visibly failed the job. */
  fallback(): Picked | undefined {
    const step = this.#recent.at(-1);
    return step && { step, earlier: this.#recent.slice(0, -1) };
  }

  #standingContainer(): Picked | undefined {
    return this.#container?.mayBeTolerated ? undefined : this.#container;
  }

  /** Marks the failures that this step suggests the job went on from. */
  #castDoubt(step: RawStep): void {
    const isPost = step.kind === 'post';
    const isWork = !isPost && !isAftermath(step.title);
    const succeeded = isPost && showsJobSucceeded(step, this.#cacheKeys);
    for (const failure of this.#failures) {
      failure.mayBeTolerated ||=
        succeeded || (isWork && step.failed) || suggestsJobWentOn(step.title, failure.step.title);
    }
    // The runner never said that it failed, so less is enough.
    if (this.#container && this.#failures.length === 0) this.#container.mayBeTolerated ||= succeeded || isWork;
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
