import { code, sentence } from '../../base/prose.js';
import type { Reader } from '../reader.js';
import { missingPath } from '../common/commands.js';
import { unsetVariable } from '../common/credentials.js';
import { stopsWith, verdictIfLast } from '../common/ending.js';
import { loginRejected, notAllowed, notLoggedIn } from './cloud.js';
import { remote } from '../common/remote.js';

const PASSING = [
  [/^(?:50\d|ServiceUnavailable|Internal(?:Error|Failure|ServerError))/, 'unavailable'],
  [/^(?:SlowDown|RequestLimitExceeded|TooManyRequests)/, 'throttled'],
] as const;

export const aws: Reader = {
  name: 'aws',
  title: 'AWS',
  rules: [
    notLoggedIn(
      'AWS',
      'AWS_ACCESS_KEY_ID',
      [
        'Unable to locate credentials',
        'Could not load credentials from any providers',
        'Missing credentials in config',
        'NoCredentialProviders',
        'Unable to load AWS credentials',
        'Partial credentials found',
        'no credentials have been configured',
      ],
      'Run `aws-actions/configure-aws-credentials` first, and check that the secrets for its role or keys are set. A role also needs `id-token: write`.',
    ),
    loginRejected(
      'AWS',
      [
        'security token included in the request is',
        'InvalidAccessKeyId',
        'SignatureDoesNotMatch',
        'request signature we calculated does not match',
        '(ExpiredToken)',
      ],
      'Replace the access key and its secret in the repository’s secrets, or log in with OIDC, which needs neither.',
    ),
    loginRejected(
      'AWS',
      ['Not authorized to perform sts:AssumeRoleWithWebIdentity', 'No OpenIDConnect provider found'],
      'Make the role’s trust policy accept GitHub’s OIDC provider and this run’s `sub` claim: its repository, and its branch or environment.',
    ),
    {
      cue: ['is not authorized to perform: ', '(AccessDenied) when calling', '(403) when calling'],
      pattern:
        /User: (?<identity>\S+) is not authorized to perform: (?<action>[\w:-]+)|when calling the (?<operation>\w+) operation(?!: User)/,
      read(hit) {
        const [identity, action, operation] = hit.captures;
        return notAllowed(hit, 'AWS', identity, action || operation);
      },
    },
    {
      cue: ['You must specify a region', 'Region is missing', 'Missing region in config'],
      read: (hit) => ({ ...unsetVariable('AWS_REGION', hit.step), strength: verdictIfLast(hit) }),
    },
    {
      cue: 'The user-provided path ',
      pattern: /The user-provided path (\S+) does not exist/,
      read: (hit) => ({ ...missingPath('aws', hit.captures[0]), strength: 'verdict' }),
    },
    {
      cue: 'An error occurred (',
      pattern:
        /An error occurred \((?!AccessDenied|403|Expired|InvalidAccessKey|InvalidClientToken|Signature|Throttling|UnrecognizedClient)(?<error>[\w.]+)\) when calling the (?<operation>\w+) operation[^:]*: (?<message>.+)/,
      read(hit) {
        const [error, operation, message] = hit.captures;
        const passing = PASSING.find(([pattern]) => pattern.test(error))?.[1];
        if (passing) {
          const request = { service: 'AWS', answer: `${operation}: ${error}`, temporary: true };
          return { ...remote(passing, hit, request), strength: verdictIfLast(hit) };
        }
        return {
          subtype: 'api_error',
          subjects: [operation, error],
          strength: verdictIfLast(hit),
          cause: `AWS answered ${code(operation)} with ${code(error)}: ${sentence(message)}`,
          next: `Check the names passed to ${code(operation)}, and that the resource exists in the account and region that the job uses.`,
        };
      },
    },
    {
      cue: ['CREATE_FAILED', 'UPDATE_FAILED', 'DELETE_FAILED'],
      pattern:
        /_FAILED[\s|]{1,40}(?<type>AWS::(?!CloudFormation::Stack\b)[\w:]+)[\s|]{1,40}(?<name>\w[\w/-]*) (?!.{0,200}cancelled)(?<reason>.+)/,
      read: ({ captures: [type, name, reason] }) => ({
        subtype: 'api_error',
        strength: 'clue',
        cause: `CloudFormation could not apply ${code(name)} (${code(type)}): ${sentence(reason)}`,
        fix: `Correct ${code(name)} in the template. A stack in \`ROLLBACK_COMPLETE\` must be deleted before the next attempt.`,
      }),
    },
    stopsWith(
      ['Invalid bucket name "', 'Invalid length for parameter ', 'Invalid type for parameter '],
      'invalid_input',
      'The AWS client rejected an argument',
      'Correct that value. If it is empty, define the secret or variable that it comes from.',
    ),
    stopsWith(
      'Has the environment been bootstrapped',
      'api_error',
      'The account and region are not prepared for the CDK',
      'Run `cdk bootstrap` once for that account and region.',
    ),
    stopsWith(
      'No changes to deploy. Stack',
      'api_error',
      'SAM counts a deployment that changes nothing as a failure',
      'Add `--no-fail-on-empty-changeset` to `sam deploy`.',
    ),
  ],
};
