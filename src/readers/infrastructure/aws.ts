import { code, sentence } from '../../base/prose.js';
import { missingPath } from '../common/commands.js';
import { unsetVariable } from '../common/credentials.js';
import { stopsWith, survivable } from '../common/ending.js';
import { remote } from '../common/remote.js';
import { clue, rule, type Reader } from '../reader.js';
import { cloudSays, loginRejected, notAllowed, notLoggedIn } from './cloud.js';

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
    cloudSays(
      ['is not authorized to perform: ', '(AccessDenied) when calling', '(403) when calling'],
      /User: (?<identity>\S+) is not authorized to perform: (?<action>[\w:-]+)|when calling the (?<operation>\w+) operation(?!: User)/,
      (_, identity, action, operation) => notAllowed('AWS', identity, action || operation),
    ),
    survivable(['You must specify a region', 'Region is missing', 'Missing region in config'], (hit) =>
      unsetVariable('AWS_REGION', hit.step),
    ),
    rule(/The user-provided path (\S+) does not exist/, (_, path) => missingPath('aws', path)),
    survivable(
      /An error occurred \((?!AccessDenied|403|Expired|InvalidAccessKey|InvalidClientToken|Signature|Throttling|UnrecognizedClient)(?<error>[\w.]+)\) when calling the (?<operation>\w+) operation[^:]*: (?<message>.+)/,
      (hit, error, operation, message) => {
        const passing = PASSING.find(([pattern]) => pattern.test(error))?.[1];
        if (passing) {
          const request = { service: 'AWS', answer: `${operation}: ${error}`, temporary: true };
          return remote(passing, hit, request);
        }
        return {
          subtype: 'api_error',
          subjects: [operation, error],
          cause: `AWS answered ${code(operation)} with ${code(error)}: ${sentence(message)}`,
          next: `Check the names passed to ${code(operation)}, and that the resource exists in the account and region that the job uses.`,
        };
      },
    ),
    clue(
      ['CREATE_FAILED', 'UPDATE_FAILED', 'DELETE_FAILED'],
      /_FAILED[\s|]{1,40}(?<type>AWS::(?!CloudFormation::Stack\b)[\w:]+)[\s|]{1,40}(?<name>\w[\w/-]*) (?!.{0,200}cancelled)(?<reason>.+)/,
      (_, type, name, reason) => ({
        subtype: 'api_error',
        cause: `CloudFormation could not apply ${code(name)} (${code(type)}): ${sentence(reason)}`,
        fix: `Correct ${code(name)} in the template. A stack in \`ROLLBACK_COMPLETE\` must be deleted before the next attempt.`,
      }),
    ),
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
