import { code } from '../../base/prose.js';
import { rule, type Reader } from '../reader.js';
import { publishRefused } from './registry.js';

export const changesets: Reader = {
  name: 'changesets',
  title: 'Changesets',
  rules: [
    rule(/an error occurred while publishing (\S+): (?:E40[134]|ENEEDAUTH)(?!.{0,300}publish over)/, (_, name) =>
      publishRefused(name),
    ),
    rule(/Failed to find where HEAD diverged from "?([\w./-]*\w)/, (_, branch) => ({
      subtype: 'git_error',
      cause: `Changesets cannot compare with ${code(branch)}, which is not in the job's checkout.`,
      fix: 'Set `fetch-depth: 0` in `actions/checkout`, and name the base branch as `origin/<branch>`.',
    })),
    rule('but no changesets were found', () => ({
      subtype: 'policy_check',
      cause: 'The change touches a package but adds no changeset.',
      fix: 'Run `npx changeset` and commit its file, or `npx changeset --empty` if nothing needs a release.',
      command: 'npx changeset',
    })),
  ],
};
