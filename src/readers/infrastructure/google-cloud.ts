import { code, sentence } from '../../base/prose.js';
import { verdictIfLast } from '../common/ending.js';
import { rule, type Reader } from '../reader.js';
import { cloudSays, loginRejected, notAllowed, notLoggedIn } from './cloud.js';

export const googleCloud: Reader = {
  name: 'google-cloud',
  title: 'Google Cloud',
  rules: [
    notLoggedIn(
      'Google Cloud',
      'GOOGLE_APPLICATION_CREDENTIALS',
      [
        'must specify exactly one of "workload_identity_provider"',
        'Could not load the default credentials',
        'default credentials were not found',
        'Could not automatically determine credentials',
        'do not currently have an active account selected',
      ],
      'Run `google-github-actions/auth` first, and check that the secret for its `workload_identity_provider` or `credentials_json` is set.',
    ),
    loginRejected(
      'Google Cloud',
      [
        'failed to generate Google Cloud federated token',
        'rejected by the attribute condition',
        'failed to parse service account key JSON',
        'Invalid JWT Signature',
      ],
      'Check the provider’s full name and that its attribute condition admits this repository, or store a current service account key.',
    ),
    cloudSays(
      ["Permission '", "' permission", ' does not have '],
      /(?:Permission '(?=\S+ denied)|Required '|does not have )([a-z]+\.[A-Za-z]+\.[A-Za-z]+)\b/,
      (hit) =>
        notAllowed(
          'Google Cloud',
          /[\w.-]{1,80}@[\w.-]{1,80}\.gserviceaccount\.com/.exec(hit.line.body)?.[0] ?? '',
          hit.captures[0],
        ),
    ),
    rule(['BILLING_DISABLED', 'requires billing to be enabled', 'Billing must be enabled'], (hit) => ({
      subtype: 'billing',
      strength: verdictIfLast(hit, 20),
      cause: 'The Google Cloud project has no active billing account.',
      fix: 'Link an open billing account to the project.',
    })),
    rule(
      'ERROR: (gcloud.',
      /ERROR: \((?<command>gcloud[\w.-]+)\) (?!You do not currently|.{0,200}Permission ')(?<message>.+)/,
      (hit) => {
        const command = code(hit.captures[0].replaceAll('.', ' '));
        const message = hit.captures[1];
        const denied = /PERMISSION_DENIED|does not have permission/.test(message);
        const usage = /^(?:argument|unrecognized|Invalid)/.test(message);
        return {
          subtype: denied ? 'token_scope' : usage ? 'invalid_input' : 'api_error',
          strength: denied || usage ? verdictIfLast(hit, 20) : 'clue',
          cause: `${command} failed: ${sentence(message)}`,
          fix: denied
            ? `Enable the API, and grant the job's service account the role that ${command} needs.`
            : undefined,
          next: message.includes('container failed to start')
            ? 'Read the revision’s logs in Cloud Run: the container exited, or did not listen on `0.0.0.0` at `$PORT`.'
            : `Check the arguments of ${command}, and the project and region that it runs against.`,
        };
      },
    ),
  ],
};
