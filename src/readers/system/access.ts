// How any service words a refusal.
import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { deniedPath } from '../common/commands.js';
import { complains, quotedFrom } from '../common/complaints.js';
import { refusal } from '../common/credentials.js';
import { anywhere, lastWord, stopsWith } from '../common/ending.js';
import { hostNear } from '../common/hosts.js';
import type { Hit, Reader } from '../reader.js';

/** Plain enough to count anywhere in a step. */
const KEY_REFUSED = [
  'Invalid API key',
  'Invalid API Key',
  'invalid api key',
  'invalid_api_key',
  'invalid-api-key',
  'Incorrect API key',
  'API key not valid',
  'invalid x-api-key',
  'invalid_auth',
  'invalid_grant',
  'invalid_client',
  'token has expired',
  'token is expired',
  'Token is expired',
  'token is invalid',
  'Invalid access token',
  'Invalid credentials',
  'authentication_error',
];

const NO_CREDIT = [
  'redit balance is too low',
  'insufficient_quota',
  'exceeded your current quota',
  'Insufficient credits',
  'Insufficient Balance',
  'spending limit needs to be',
  'have an active subscription',
  '(pay-as-you-go) plan to',
  'DisabledSubscription',
  'add a credit card',
  'upgrade your plan',
  'Upgrade your plan',
];

export function isOutOfCredit(text: string): boolean {
  return NO_CREDIT.some((words) => text.includes(words));
}

function rejected(hit: Hit): Stated {
  // A mail server's answer ends with a link to its help pages.
  const host = /\b53[045][ -]5\.7\./.test(hit.line.body) ? undefined : hostNear(hit);
  return refusal(hit.step, {
    subtype: 'bad_credentials',
    cause: `The step's credentials were rejected${host ? ` by ${code(host)}` : ''}: ${quotedFrom(hit.line)}`,
    fix: 'Store a current key, token or password in the secret that the step reads, whole and with no stray line break.',
  });
}

export const access: Reader = {
  name: 'access',
  title: 'Refused keys, missing rights and spent credit',
  rules: [
    anywhere(KEY_REFUSED, (hit) => (complains(hit.line) ? rejected(hit) : undefined)),
    lastWord(
      [
        'oken',
        'assword',
        'redential',
        'uthenticat',
        'ogin',
        'keyData',
        'rivate key',
        'keystore',
        'bad decrypt',
        'ot authorized or',
        'nauthorized\n',
        'API key',
        'ookie',
      ],
      /\b(?:invalid|expired|incorrect|wrong|revoked) (?:\w{1,12} ){0,2}(?:token|credentials?|password|login|API key|cookie|keyData|private key|keystore)\b|\b(?:token|password|credentials|login|cookie) (?:\w{1,8} ){0,2}(?:invalid|expired|incorrect|revoked|not accepted|verification has failed|could not be decoded)|authentication (?:failed|failure|required)|requires authentication|bad authentication|(?:unable|failed) to authenticate|^bad decrypt|not authorized or|error authenticating|\blog-?in failed(?! with)|^(?:error: )?unauthorized$/i,
      // A parser has tokens too.
      (hit) =>
        /syntax|pars(?:e|ing)|unexpected|(?:line|position|column|offset) \d|:\d+:\d|token:? ['"`<]\W['"`]/i.test(
          hit.line.body,
        )
          ? undefined
          : rejected(hit),
    ),
    lastWord(
      ['ermission', 'PERMISSION_DENIED', 'nsufficient', 'have access', 'missing_scope', 'not_in_channel', 'gated repo'],
      /(?:not|n't|must) have (?:\w{1,12} ){0,2}(?:permissions?|access)\b|insufficient (?:\w{1,15} )?(?:permission|scope|privilege|access)|missing permissions?\b|PERMISSION_DENIED|missing_scope|not_in_channel|gated repo/i,
      ({ line }) => ({
        subtype: 'token_scope',
        cause: `The account that the step acts as lacks a right: ${quotedFrom(line)}`,
        fix: 'Grant that access to the account or token in the service’s settings, or run the step as one that has it.',
      }),
    ),
    anywhere(NO_CREDIT, ({ line }) => ({
      subtype: 'billing',
      cause: `The account's plan, credit or quota does not cover the request: ${quotedFrom(line)}`,
      fix: 'Add credit to the account or raise its plan or quota, then re-run the job.',
    })),
    lastWord(
      [': Operation not permitted', 'Access is denied', 'denied (os error 13)'],
      /^(?:[^']{0,200}'([^']{1,300})')?/,
      ({ captures: [path], line }) =>
        path
          ? deniedPath(path)
          : {
              subtype: 'file_permission',
              cause: `The system refused the job's user: ${quotedFrom(line)}`,
              fix: 'Keep the command to files that the job’s user owns, or run it with the rights that it needs.',
            },
    ),
    stopsWith(
      ['not a bot', 'Just a moment...', 'you have been blocked'],
      'bad_credentials',
      'The site takes the runner for a robot, and turns it away',
      'Use the site’s API or feed with a key, or ask its owner to admit the job. A re-run comes from the same kind of address.',
    ),
  ],
};
