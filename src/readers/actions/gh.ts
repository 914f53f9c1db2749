import { code, sentence } from '../../base/prose.js';
import { hasCheckedOut } from '../../model/job.js';
import { stopsWith, survivable } from '../common/ending.js';
import { remote, remoteFault } from '../common/remote.js';
import { rule, type Reader } from '../reader.js';

const API = { host: 'api.github.com' };

export const gh: Reader = {
  name: 'gh',
  title: 'GitHub CLI',
  rules: [
    rule(['gh: To use GitHub CLI in', 'To get started with GitHub CLI'], ({ step }) => ({
      subtype: 'secret_unset',
      cause: `The \`gh\` command has no token: \`GH_TOKEN\` is ${step.env.GH_TOKEN === '' ? 'empty' : 'not set'} in this step.`,
      fix: "Set `GH_TOKEN: ${{ github.token }}` in the step's `env:`, or a secret that this run can read.",
      remedy: { kind: 'variable', name: 'GH_TOKEN', secret: true },
    })),
    rule('failed to run git: fatal: not a git repository', ({ facts }) => ({
      subtype: 'missing_input',
      cause: '`gh` cannot tell which repository to use, because its working directory is not in a checkout.',
      fix: `Set \`GH_REPO: \${{ github.repository }}\` in the step's \`env:\`${hasCheckedOut(facts) ? '' : ', or run `actions/checkout` first'}.`,
    })),
    survivable(
      ['(HTTP 4', '(HTTP 5', 'HTTP 4', 'HTTP 5'],
      /^gh: .*\(HTTP (?<status>\d{3})\)$|\bHTTP (?<apiStatus>\d{3})\b.{0,300}\(https:\/\/(?:api|uploads)\.github\.com/,
      (hit) => {
        const status = Number(hit.captures.join(''));
        if (/not accessible|Bad credentials|rate limit|an immutable release/.test(hit.line.body)) return undefined;
        if (status >= 500 || status === 401 || status === 403) return remote(status, hit, API);
        return {
          subtype: 'api_error',
          cause: `GitHub rejected a request from \`gh\`: ${sentence(hit.line.body.replace(/^gh: /, ''))}`,
          fix:
            status === 404
              ? 'Check the path, and any variable in it. GitHub also answers 404 when the token may not see the resource.'
              : 'Correct the field that the answer names, or skip the call when the resource already exists.',
        };
      },
    ),
    survivable(
      [
        'GraphQL: ',
        'could not add label: ',
        'a pull request for branch',
        'no pull requests found for branch',
        'base branch policy prohibits',
        '\nrelease not found',
        'repository has disabled issues',
        'aborting due to --verify-tag',
      ],
      /^(?:[\w ]{1,60}: )?GraphQL: (?!Resource (?:not|protected)|GitHub Actions is not|API rate|Your token)(?<answer>.+)|^(?<message>(?:could not add|a pull request|no pull requests|release not|X Pull request|the '|tag ).+)/,
      (hit) => {
        const outage = remoteFault(hit.line.body, hit, API);
        if (outage) return outage;
        if (/approving review|base branch policy|[Rr]equired status check/.test(hit.line.body)) {
          return {
            subtype: 'protected_branch',
            cause: `The branch's rules do not allow the merge yet: ${sentence(hit.captures.join(''))}`,
            fix: 'Merge with `--auto`, so that GitHub waits for the reviews and checks that the branch requires.',
          };
        }
        if (/(?:merge|merges|merging|commits) (?:is|are) not allowed|branch rules not configured/.test(hit.line.body)) {
          return {
            subtype: 'api_error',
            cause: `The repository's settings rule out this way of merging: ${sentence(hit.captures.join(''))}`,
            fix: 'Allow it under Settings > General > Pull Requests, or pass `gh pr merge` other flags. `--auto` also needs a branch with required checks.',
          };
        }
        const command = /\bgh \w+ \w+/.exec(hit.step.script.join('\n'))?.[0] ?? 'gh';
        return {
          subtype: 'api_error',
          cause: `${code(command)} failed: ${sentence(hit.captures.join(''))}`,
          next: `Create what is missing, or have the script check the repository's state before it calls ${code(command)}.`,
        };
      },
    ),
    stopsWith(
      'environment variable is being used for authentication',
      'invalid_input',
      '`gh auth login` refuses to run while a token is in the environment',
      'Remove `gh auth login`: `gh` reads `GH_TOKEN` by itself.',
    ),
    stopsWith(
      'when not running interactively',
      'missing_input',
      '`gh` cannot ask for what the command leaves out',
      'Add the flag or argument that the message names. If it is there, its variable was empty in this run.',
    ),
    stopsWith(
      'no matches found for `',
      'wrong_path',
      '`gh` found no file to upload',
      'Point the pattern at what the build writes, and download the artifacts first if another job built them.',
    ),
  ],
};
