// Whose code a frame of a stack is.
import type { Frame, Thrown } from './facts/exception.js';
import type { JobFacts } from './log.js';
import { relativePath } from './paths.js';

/** An exception and those behind it, the origin last. */
export function chainOf(thrown: Thrown): Thrown[] {
  return thrown.cause ? [thrown, ...chainOf(thrown.cause)] : [thrown];
}

/** The frames in the project's own code: the origin's first, and innermost first. */
export function projectFrames(thrown: Thrown, facts: JobFacts): Frame[] {
  return chainOf(thrown)
    .toReversed()
    .flatMap(({ frames }) => frames.filter(({ path }) => relativePath(path, facts) !== undefined));
}
