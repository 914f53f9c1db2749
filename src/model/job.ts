import type { JobFacts } from './log.js';

/** Whether the job checked out the repository. Unknown when the log lacks the job's start. */
export function hasCheckedOut({ workspaces, actions, image }: JobFacts): boolean | undefined {
  if (workspaces.length > 0 || [...actions.keys()].some((action) => /checkout/i.test(action))) return true;
  return image ? false : undefined;
}
