import { code } from '../../base/prose.js';
import type { Step } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import type { Subtype } from '../../schema/taxonomy.js';

/** What usually helps with each kind of failure that `classify` can name. With no tool known, none is a sure fix. */
const ADVICE: Partial<Record<Subtype, string>> = {
  secret_unset:
    "Check that the secret is defined, and that the step's `env:` or `with:` passes it. Runs for forks get none.",
  variable_unset: "Set the variable that the message names in the step's `env:`.",
  bad_credentials: "Check that the step's token or password is still valid, and has the access that it asks for.",
  stale_generated_files: 'Regenerate the files, and commit them.',
  download_failed: 'Re-run the job. If it fails again, check that the address is right and reachable from the runner.',
  server_error: 'Re-run the job once the service answers again.',
  rate_limit: 'Re-run the job once the limit resets, and authenticate the requests.',
  disk_full: 'Free disk space before the step.',
  out_of_memory: 'Run less at once, or use a runner with more memory.',
  lockfile_out_of_date: 'Regenerate the lockfile, and commit it.',
  command_not_found: 'Install the program in an earlier step, or add its folder to `GITHUB_PATH`.',
  module_not_found: 'Check that what the message names is declared, spelled right, and installed before this step.',
};

/** The most useful thing to do about a message that no reader knows. */
export function nextStepFor(subtype: Subtype, where: Place | undefined, step: Step): string | undefined {
  const advice = ADVICE[subtype];
  if (advice) return advice;
  // The report starts at the place, once its path is the repository's.
  if (where) return undefined;
  if (step.kind === 'action')
    return `Look the message up in the documentation and issues of ${code(step.title)}, and check the inputs that the step gives it.`;
  return 'Search for the words of the message: in the repository, or else in the documentation of the tool that the step runs.';
}
