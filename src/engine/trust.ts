// How far the code under test is trusted. It is decided here alone.
import type { Subject } from '../model/run.js';
import type { Policy } from './options.js';

/** Whether the logs and files come from someone who could push to the repository anyway. */
export function isTrusted(run: Subject | undefined, { trustForks }: Policy): boolean {
  return !run?.fromFork || trustForks === true;
}

/** The commit whose rules count: the default branch, which has no ref, for any run of proposed code. */
export function rulesRef({ fromFork, pullRequest, event, headSha }: Subject): string | undefined {
  return fromFork || pullRequest || event.startsWith('pull_request') || event === 'merge_group' ? undefined : headSha;
}
