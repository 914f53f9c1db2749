import { code } from '../../base/prose.js';
import { deniedPath, missingPath } from '../common/commands.js';
import { WITHHELD_SECRETS, refusal } from '../common/credentials.js';
import { endsQuietly, survivableWithin, verdictIfLast } from '../common/ending.js';
import { faultIn } from '../common/faults.js';
import { remote } from '../common/remote.js';
import { before, findFirst } from '../lines.js';
import { clue, rule, symptom, type Reader } from '../reader.js';

const BAD_KEY = /Load key "[^"]*": |Error loading key|ssh: no key found|UNPROTECTED PRIVATE KEY/;

const sshSays = survivableWithin(12);

export const ssh: Reader = {
  name: 'ssh',
  title: 'ssh, scp and rsync',
  rules: [
    sshSays(['Permission denied (publickey', 'ssh: unable to authenticate'], (hit) => {
      if (findFirst(before(hit, 10), BAD_KEY)) return undefined;
      const account = /([\w.*-]{1,60}@[\w.*-]{1,200}): Permission/.exec(hit.line.body)?.[1];
      return refusal(hit.step, {
        subtype: 'bad_credentials',
        cause: `The SSH login${account ? ` as ${code(account)}` : ''} was refused: the job offered no key that the server accepts.`,
        fix: account?.startsWith('git@')
          ? 'Load a deploy key for that repository before this step, or use its HTTPS address with a token.'
          : 'Check the user name, and that the public half of the job’s key is in that user’s `authorized_keys`.',
      });
    }),
    sshSays(['Load key "', 'Error loading key', 'ssh: no key found'], (hit) => {
      const open = hit.line.body.includes('bad permissions');
      return refusal(hit.step, {
        subtype: open ? 'file_permission' : 'bad_credentials',
        cause: open
          ? 'ssh ignores the private key, because other users may read its file.'
          : 'ssh cannot read the private key: it is empty, cut short or has lost its line breaks.',
        fix: open
          ? 'Run `chmod 600` on the key file after writing it.'
          : 'Store the whole key in the secret, with its first and last lines, and write it with a final newline.',
      });
    }),
    rule(
      [
        'missing server host',
        "can't connect without a private SSH key",
        'ssh-private-key argument is empty',
        'Could not resolve hostname :',
      ],
      ({ line }) => ({
        subtype: 'secret_unset',
        cause: `The SSH step got an empty ${line.body.includes('host') ? 'host name' : 'private key'}.`,
        fix: 'Define the secret that the step passes for it, in the repository or in the environment that the job names.',
        factors: [WITHHELD_SECRETS],
      }),
    ),
    sshSays('Host key verification failed', () => ({
      subtype: 'bad_credentials',
      cause: 'ssh does not know the server’s host key, or the key has changed.',
      fix: 'Write the server’s verified host key to `~/.ssh/known_hosts` before connecting.',
    })),
    sshSays(
      /ssh: (?:connect to host|Could not resolve hostname) (?<host>[^\s:]+)(?: port (?<port>\d+))?/,
      (hit, name, port) => {
        const host = name === '***' ? undefined : port && name !== 'github.com' ? `${name}:${port}` : name;
        return remote(faultIn(hit.line.body) ?? 'refused', hit, { host });
      },
    ),
    rule(
      /^(?<tool>rsync|scp): (?:[^"]{0,60}"(?<quoted>[^"]+)"|(?<bare>[^\s:]+)).{0,40}: (?<reason>No such file|Permission denied)/,
      (hit, tool, quoted, bare, reason) => {
        const meaning = reason === 'No such file' ? missingPath(tool, quoted || bare) : deniedPath(quoted || bare);
        return { ...meaning, strength: verdictIfLast(hit, 8), tool };
      },
    ),
    clue(['Process exited with status ', 'error copy file to dest'], /^[\d/]{10} [\d:]{8} |^drone-scp error/, (hit) =>
      !endsQuietly(hit)
        ? undefined
        : {
            subtype: 'uncaught_exception',
            cause: 'The login worked, and a command on the server then failed without stating why.',
            next: 'Run the same commands there as the deploying user, and check that it may write to the target directory.',
          },
    ),
    symptom(['rsync exited with code ', 'rsync error: '], /code (12|23|255)\b/, (_, status) => ({
      subtype: status === '23' ? 'file_permission' : 'connection',
      tool: 'rsync',
      ...(status === '23'
        ? {
            cause: '`rsync` could not transfer some of the files.',
            fix: 'Let the deploying user write to the whole target, or exclude the files that the server protects.',
          }
        : {
            cause: '`rsync` could not get or keep its SSH connection.',
            next: 'Check that the same key logs in with `ssh`, that `rsync` is installed on the server, and that the target’s parent directory exists.',
          }),
    })),
  ],
};
