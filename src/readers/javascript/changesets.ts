import { code } from '../../base/prose.js';
import type { Reader } from '../reader.js';
import { publishRefused } from './registry.js';

export const changesets: Reader = {
  name: 'changesets',
  title: 'Changesets',
  rules: [
    {
      cue: 'an error occurred while publishing',
      pattern: /publishing (\S+): (?:E40[134]|ENEEDAUTH)(?!.{0,300}publish over)/,
      read: ({ captures: [name] }) => publishRefused(name),
    },
    {
      cue: 'Failed to find where HEAD diverged from',
      pattern: /diverged from "?([\w./-]*\w)/,
      read: ({ captures: [branch] }) => ({
        subtype: 'git_error',
        strength: 'verdict',
        cause: `Changesets cannot compare with ${code(branch)}, which is not in the job's checkout.`,
        fix: 'Set `fetch-depth: 0` in `actions/checkout`, and name the base branch as `origin/<branch>`.',
      }),
    },
    {
      cue: 'but no changesets were found',
      read: () => ({
        subtype: 'policy_check',
        strength: 'verdict',
        cause: 'The change touches a package but adds no changeset.',
        fix: 'Run `npx changeset` and commit its file, or `npx changeset --empty` if nothing needs a release.',
        command: 'npx changeset',
      }),
    },
  ],
};
