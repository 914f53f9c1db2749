import { code } from '../../base/prose.js';
import { rule, symptom, type Reader } from '../reader.js';
import { actionOf } from './step.js';

export const checkout: Reader = {
  name: 'checkout',
  title: 'actions/checkout',
  rules: [
    rule(/A branch or tag with the name '([^']+)' could not be found/, (_, ref) => ({
      subtype: 'invalid_input',
      cause: `The repository has no branch or tag ${code(ref)} to check out.`,
      fix: 'Correct `ref`. For a branch of a fork, also set `repository` to the fork.',
      remedy: { kind: 'input', name: 'ref' },
    })),
    // Fetching a branch that does not exist fails without a word from git.
    symptom("' failed with exit code 1\n", /^The process '[^']*git(?:\.exe)?' failed/, ({ step, line }) => {
      const { ref } = step.inputs;
      if (actionOf(step) !== 'actions/checkout' || !ref || line.level !== 'error') return undefined;
      return {
        subtype: 'git_error',
        cause: `\`actions/checkout\` could not fetch ${code(ref)}. The branch was probably deleted, or belongs to a fork.`,
        fix: 'Check out the commit by its SHA, or set `repository` to the one that has the branch.',
        remedy: { kind: 'input', name: 'ref' },
      };
    }),
    rule(/^Not Found(?: - \S+)?$/, ({ step, line }) => {
      const { repository } = step.inputs;
      if (actionOf(step) !== 'actions/checkout' || !repository || line.level !== 'error') return undefined;
      return {
        subtype: 'token_scope',
        cause: `The token cannot see the repository ${code(repository)}: it is private, or does not exist.`,
        fix: `Check the name, and pass a \`token\` that can read ${code(repository)}. \`GITHUB_TOKEN\` covers only the workflow's own repository.`,
        remedy: { kind: 'input', name: 'token' },
      };
    }),
  ],
};
