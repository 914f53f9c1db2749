import { code } from '../../base/prose.js';
import type { Step } from '../../model/log.js';
import type { Subtype } from '../../schema/taxonomy.js';
import type { Place } from '../../model/place.js';

/** What to do about each kind of failure that `classify` can name, when nothing is known of the tool. */
const ADVICE: Partial<Record<Subtype, string>> = {
  secret_unset: 'Define the secret and pass it to the step',
  variable_unset: "Set the variable in the step's `env:`",
  bad_credentials: "Renew the step's credentials, or grant them the access",
  policy_check: 'Meet the requirement',
  stale_generated_files: 'Regenerate and commit the files',
  broken_links: 'Repair the link',
  format: 'Correct the formatting',
  security_audit: 'Update the affected dependency',
  download_failed: 'Check that the address is right and reachable',
  timeout: 'Check that what the step waits for is up and reachable',
  server_error: 'Re-run the job once the service answers again',
  rate_limit: 'Authenticate the requests or make fewer of them',
  disk_full: 'Free disk space before the step',
  out_of_memory: 'Run less at once, or use a runner with more memory',
  lockfile_out_of_date: 'Regenerate and commit the lockfile',
  resolution_conflict: 'Choose versions that fit together',
  module_not_found: 'Declare the dependency, or correct its name',
  coverage_threshold: 'Add tests for the code that is not covered',
  command_not_found: 'Install the program in an earlier step',
  assertion: 'Correct the code under test',
  wrong_path: 'Correct the path, or create the file in an earlier step',
  api_error: 'Correct the request',
  uncaught_exception: 'Handle the case that throws',
};

/** A fix for a message that no reader knows: where to look, what to do, and how to see it again. */
export function adviceFor(subtype: Subtype, message: string, where: Place | undefined, step: Step): string {
  const action = ADVICE[subtype] ?? 'Correct the fault';
  const target = where
    ? `, starting at ${code(`${where.path}:${where.line ?? 1}`)}`
    : `, to clear ${code(message, 80)}`;
  const command = soleCommand(step);
  const next = command
    ? ` ${code(command, 80)} shows whether it is fixed.`
    : step.kind === 'action'
      ? ` Start with the inputs given to ${code(step.title)}.`
      : '';
  return `${action}${target}.${next}`;
}

/** The step's script, when it is one command that someone can paste. */
export function soleCommand({ script }: Step): string | undefined {
  const [command, more] = script.filter((line) => line.trim() !== '');
  return more === undefined && !command?.includes('***') ? command : undefined;
}
