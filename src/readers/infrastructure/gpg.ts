import { code } from '../../base/prose.js';
import { noCredentials, refusal } from '../common/credentials.js';
import { survivable, survivableWithin, verdictIfLast } from '../common/ending.js';
import { after, findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';

const gpgSays = survivableWithin(20);

export const gpg: Reader = {
  name: 'gpg',
  title: 'GnuPG',
  rules: [
    rule('gpg: no valid OpenPGP data found', (hit) =>
      hit.step.script.some((text) => /\b(?:curl|wget) /.test(text)) ||
      findFirst(after(hit, 20), /Can't check signature/)
        ? {
            subtype: 'download_failed',
            strength: 'clue',
            cause: 'What was downloaded for `gpg` is not a key.',
            fix: 'Check that the key’s address is current, and download it with `curl --fail --location`. If an action fetches it, update the action.',
          }
        : {
            ...noCredentials('`gpg`', 'GPG_PRIVATE_KEY', hit.step),
            cause: '`gpg` was given no key to import: the secret that holds it is empty or malformed.',
            remedy: undefined,
            strength: verdictIfLast(hit),
          },
    ),
    gpgSays(['No secret key', 'no default secret key'], /gpg: /, () => ({
      subtype: 'secret_unset',
      cause: '`gpg` has no private key to sign or decrypt with.',
      fix: 'Import the key from a secret before this step, and check that the key ID matches it.',
    })),
    gpgSays(['failed: Bad passphrase', 'failed: Bad session key', 'failed: No passphrase given'], (hit) =>
      refusal(hit.step, {
        subtype: 'bad_credentials',
        cause: '`gpg` rejected the passphrase.',
        fix: 'Store the right passphrase in the secret that the step reads, with no trailing newline.',
      }),
    ),
    gpgSays(['failed: Inappropriate ioctl for device', "gpg: cannot open '/dev/tty'", 'failed: No pinentry'], () => ({
      subtype: 'invalid_input',
      cause: '`gpg` tried to prompt, and a CI step has no terminal.',
      fix: 'Run it with `--batch --pinentry-mode loopback`, and pass the passphrase from a secret.',
    })),
    survivable(/gpg: keyserver receive failed: (.+)/, (hit) => ({
      subtype: 'download_failed',
      cause: `\`gpg\` could not fetch a key from the keyserver: ${code(hit.captures[0])}.`,
      fix: 'Use a keyserver that is still running, such as `hkps://keyserver.ubuntu.com`, or commit the public key.',
    })),
    survivable('gpg: BAD signature from', () => ({
      subtype: 'checksum_mismatch',
      cause: 'A file does not match the signature that came with it.',
      fix: 'Download the file and its signature again for one fixed version. If they still differ, tell the publisher and do not use the file.',
    })),
  ],
};
