// git's rules for fetching and pushing.
import { code } from '../../base/prose.js';
import { refusal } from '../common/credentials.js';
import { survivableWithin } from '../common/ending.js';
import { remote, remoteFault } from '../common/remote.js';
import { lacksPermission } from '../common/scopes.js';
import { after, before, findFirst } from '../lines.js';
import { rule, type Rule } from '../reader.js';
import { readRejectedPush } from './git-push.js';

/** git follows an error with hints, and actions/checkout with its own clean-up. */
const gitSays = survivableWithin(15);

export const REMOTE_RULES: readonly Rule[] = [
  gitSays(/^ ?! \[(?:remote )?rejected\] +(?:\S+ +-> )?(?<ref>\S+) +\((?<reason>.+)\)/, readRejectedPush),
  rule(
    ['remote: Permission to ', 'ERROR: Permission to ', 'remote: Write access to repository not granted'],
    /Permission to (?<repository>\S+) denied to (?<user>\S*[^\s.])|Write access/,
    (hit, repository, user) => {
      const push = `access to ${repository ? code(repository) : 'the repository'}`;
      const meaning =
        user === '' || user.startsWith('github-actions')
          ? lacksPermission(hit, `write ${push}`, { scope: 'contents', access: 'write' })
          : ({
              subtype: 'token_scope',
              cause: `GitHub refused ${code(user)} write ${push}.`,
              fix: `Give ${code(user)}, and the token or key in use, write ${push}.`,
            } as const);
      return {
        ...meaning,
        evidence: [hit.line, ...after(hit, 1, /^(?!fatal)/)],
        block: [hit.line, ...after(hit, 1)],
      };
    },
  ),
  gitSays(
    ['fatal: could not read Username', 'fatal: could not read Password', 'fatal: Authentication failed'],
    /for '([^']+)'/,
    (hit) => ({
      ...refusal(hit.step, {
        subtype: 'bad_credentials',
        cause: `git has no credentials that ${code(hit.captures[0])} accepts.`,
        fix: 'Pass a current token that can reach that repository, as `token` of `actions/checkout` or in the remote’s URL. A personal token may have expired.',
      }),
      evidence: [hit.line, ...before(hit, 2, /^(?!remote: )/)],
    }),
  ),
  gitSays(
    ["fatal: repository '", 'ERROR: Repository not found'],
    /fatal: repository '(http[^']+)' not found|^ERROR: Repository/,
    (hit) => ({
      subtype: 'token_scope',
      cause: `The repository ${hit.captures[0] ? code(hit.captures[0]) : 'that git asked for'} does not exist, or the job's token cannot see it.`,
      fix: 'Check its address. For another private repository or a submodule, pass a token that can read it; for this one, grant `contents: read`.',
      evidence: [hit.line, ...before(hit, 1, /^(?!remote: )/)],
    }),
  ),
  gitSays(["fatal: unable to access '", 'error: RPC failed; '], (hit) => {
    if (findFirst(before(hit, 2), /^remote: (?:Permission to|Write access|Duplicate header)/)) return undefined;
    const status = /(?:returned error:|failed; HTTP|HTTP code =) (\d{3})/.exec(hit.line.body)?.[1];
    const meaning = status ? remote(Number(status), hit) : remoteFault(hit.line.body, hit);
    const evidence = [...(status === '403' ? before(hit, 1, /^(?!remote: \w)/) : []), hit.line];
    return meaning && { ...meaning, evidence };
  }),
  gitSays(
    ["couldn't find remote ref", "Couldn't find remote ref", 'not found in upstream', 'not our ref'],
    /(?:find remote ref|Remote branch|not our ref) (\S+)/,
    (hit) => ({
      subtype: 'git_error',
      cause: `The remote has no ${code(hit.captures[0])}: it was deleted, overwritten or never pushed.`,
      fix: `Push ${code(hit.captures[0])} to that remote, or point the checkout or submodule at a ref that exists.`,
    }),
  ),
  gitSays('remote: Duplicate header: "Authorization"', () => ({
    subtype: 'git_error',
    cause: 'git sent two tokens: the one that `actions/checkout` left behind, and one that this step added.',
    fix: 'Set `persist-credentials: false` on the checkout, or update the action: older ones miss where `actions/checkout@v6` keeps its token.',
  })),
  gitSays('has been marked as read only', () => ({
    subtype: 'token_scope',
    cause: 'The deploy key that git pushed with may only read.',
    fix: 'Add the key to the repository again, with write access allowed.',
  })),
  rule(['over its data quota', 'exceeded its LFS budget'], () => ({
    subtype: 'billing',
    cause: 'The account has used up its Git LFS allowance, so LFS files cannot be fetched.',
    fix: 'Raise the LFS budget, and cache `.git/lfs` so that each run downloads less.',
  })),
];
