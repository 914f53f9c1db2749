import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { refusal } from '../common/credentials.js';
import { verdictIfLast } from '../common/ending.js';
import { lacksPermission, neededPermission } from '../common/scopes.js';
import { rule, weighed, type Hit, type Reader } from '../reader.js';
import { actionOf } from './step.js';

const githubSays = weighed((hit) => (hit.line.level === 'error' ? 'verdict' : verdictIfLast(hit)));

function readRefusal(hit: Hit): Stated {
  const action = actionOf(hit.step);
  const refused = action ? `a request from ${code(action)}` : "the step's request";
  const permission = neededPermission(hit);
  if (hit.line.body.includes('personal access token')) {
    const needs = permission
      ? code(`${permission.scope}: ${permission.access}`)
      : 'the permission that the endpoint documents';
    return {
      subtype: 'token_scope',
      cause: `GitHub refused ${refused}, because its personal access token lacks a permission.`,
      fix: `Edit the token to cover this repository with ${needs}.`,
    };
  }
  if (permission) return lacksPermission(hit, refused, permission);
  const writable = [...hit.facts.permissions.values()].includes('write');
  return {
    subtype: 'token_scope',
    cause: `GitHub refused ${refused}, because \`GITHUB_TOKEN\` ${writable || hit.facts.permissions.size === 0 ? 'lacks a permission' : 'is read-only'}.`,
    fix: `Add the scope that ${action ? code(action) : 'the endpoint'} documents to the job's \`permissions:\`.`,
  };
}

export const githubToken: Reader = {
  name: 'github-token',
  title: 'GITHUB_TOKEN permissions and OIDC',
  rules: [
    githubSays('Resource not accessible by ', readRefusal),
    rule(
      /(?:Unable to get|not inject|[Mm]issing|not set).{0,60}ACTIONS_ID_TOKEN_REQUEST_|(?:Ensure|Did you mean|make sure|requires).{0,80}id-token|OIDC token retrieval failed/,
      (hit) => ({
        ...lacksPermission(hit, 'to issue an OIDC token', { scope: 'id-token', access: 'write' }),
        strength: verdictIfLast(hit, 20),
      }),
    ),
    rule('not permitted to create or approve pull requests', () => ({
      subtype: 'token_scope',
      cause: "The repository's settings forbid `GITHUB_TOKEN` to create or approve pull requests.",
      fix: 'Allow it under Settings > Actions > General > Workflow permissions, or pass a GitHub App token.',
    })),
    // Spring Security refuses a login in the same words.
    githubSays('Bad credentials', /^(?!.{0,300}(?:BadCredentials|springframework))/, (hit) =>
      refusal(hit.step, {
        subtype: 'bad_credentials',
        cause: 'GitHub rejected the token that the step sent: it has expired, was revoked, or is not a token.',
        fix: 'Create a new token and store it in the secret that the step uses, or pass `${{ github.token }}` if that is enough.',
      }),
    ),
    githubSays(
      [
        'not been granted the required scopes',
        'missing required scope',
        'Must have admin rights',
        'protected by organization SAML',
      ],
      (hit) => {
        const scope = /scopes?:? \[?'?([a-z][:_a-z]*)['\]]/.exec(hit.line.body)?.[1];
        if (hit.line.body.includes('SAML')) {
          return {
            subtype: 'token_scope',
            cause: 'The organization enforces SAML single sign-on, and the token is not authorized for it.',
            fix: 'As the token’s owner, choose Configure SSO beside the token, and authorize it for the organization.',
          };
        }
        const needs = scope ? `the scope ${code(scope)}` : 'admin rights';
        return {
          subtype: 'token_scope',
          cause: `GitHub refused the request, because the token lacks ${needs}.`,
          fix: `Pass a personal or GitHub App token that has ${needs}.`,
        };
      },
    ),
    rule(/Failed to create token for "?([^\s"]+)"? \(attempt \d+\): Not Found/, (_, target) => ({
      subtype: 'token_scope',
      cause: `The GitHub App is not installed on ${code(target)}, so it can get no token there.`,
      fix: `Install the app on ${code(target)}, or correct \`owner\` and \`repositories\`.`,
    })),
    rule('permissions requested are not granted to this installation', () => ({
      subtype: 'token_scope',
      cause: 'The step asks for a permission that this installation of the GitHub App does not have.',
      fix: 'Drop that `permission-` input, or add the permission to the app and accept the change where it is installed.',
    })),
  ],
};
