import { sentence } from '../../base/prose.js';
import { after, findFirst } from '../lines.js';
import type { Reader, Rule } from '../reader.js';
import { unsetVariable } from '../common/credentials.js';
import { endsStep } from '../common/ending.js';
import { messageOf } from '../common/prose.js';
import { loginRejected, notLoggedIn } from './cloud.js';

function login(service: string, variable: string, missing: Rule['cue'], rejected: Rule['cue']): Rule[] {
  return [
    notLoggedIn(service, variable, missing),
    loginRejected(
      service,
      rejected,
      `Create a ${service} token with access to this project, and store it in the secret behind \`${variable}\`.`,
    ),
  ];
}

const CLIENT = /\b(?:vercel|netlify|wrangler|firebase|heroku|flyctl|railway|supabase|static-web-apps)|^az /i;

/** What a hosting client's own errors come down to. The last matches any. */
const CLIENT_ERRORS = [
  [
    /\b(?:directory|folder|path|file|entry-point)\b.{0,200}\b(?:not (?:been )?found|not exist|specified)|Missing entry-point|\bNo \w+ directory|artifact folder/i,
    'wrong_path',
    'Build before deploying, and point the deployment’s settings at the directory that the build writes.',
  ],
  [
    /\bnot (?:be )?found|(?:not|failed to) find|not exist/i,
    'api_error',
    'Check that name or ID, and that the token belongs to the team or account that owns it.',
  ],
  [
    /\w/,
    'api_error',
    'Change the project’s settings at the host as the message says. The same command with `--debug` shows the failing request.',
  ],
] as const;

export const hosting: Reader = {
  name: 'hosting',
  title: 'Vercel, Netlify, Cloudflare, Firebase, Heroku, Fly.io and others',
  rules: [
    ...login(
      'Vercel',
      'VERCEL_TOKEN',
      [
        'No existing credentials found. Please run `vercel',
        'You defined "--token", but it',
        'option requires argument: --token',
      ],
      ['The specified token is not valid', 'Could not retrieve Project Settings'],
    ),
    ...login(
      'Netlify',
      'NETLIFY_AUTH_TOKEN',
      [
        'Netlify credentials not provided',
        'Authentication required. NETLIFY_AUTH_TOKEN',
        'Logging into your Netlify account',
      ],
      ['JSONHTTPError: Unauthorized', 'Unauthorized: could not retrieve project'],
    ),
    ...login('Cloudflare', 'CLOUDFLARE_API_TOKEN', 'necessary to set a CLOUDFLARE_API_TOKEN', [
      '[code: 10000]',
      '[code: 10001]',
      '[code: 9109]',
      '[code: 6003]',
    ]),
    ...login(
      'Firebase',
      'FIREBASE_TOKEN',
      ['Failed to authenticate, have you run', 'Command requires authentication, please run'],
      ['Failed to get Firebase project', 'Your credentials are no longer valid'],
    ),
    ...login('Heroku', 'HEROKU_API_KEY', 'heroku: Press any key to open up the browser', [
      'Invalid credentials provided.',
      'The token provided to HEROKU_API_KEY is invalid',
    ]),
    ...login(
      'Fly.io',
      'FLY_API_TOKEN',
      ['No access token available. Please login', 'no access token available. Please login'],
      'You must be authenticated to view this',
    ),
    ...login(
      'Railway',
      'RAILWAY_TOKEN',
      ['Project Token not found', 'Please login with `railway login`'],
      'Invalid RAILWAY_TOKEN',
    ),
    ...login('Expo', 'EXPO_TOKEN', 'An Expo user account is required', 'The bearer token is invalid'),
    ...login(
      'Supabase',
      'SUPABASE_ACCESS_TOKEN',
      'Access token not provided. Supply an access token',
      'Invalid access token format. Must be like',
    ),
    ...login(
      'Sonar',
      'SONAR_TOKEN',
      ['Set the SONAR_TOKEN env variable', 'Not authorized. Analyzing this project requires authentication'],
      [
        "Please check the 'SONAR_TOKEN'",
        'Please check the property sonar.token',
        "'sonar.organization' properties, the 'SONAR_TOKEN'",
      ],
    ),
    ...login('Snyk', 'SNYK_TOKEN', '`snyk` requires an authenticated account', 'Authentication error (SNYK-0005)'),
    {
      cue: 'but you forgot to specify `VERCEL_',
      pattern: /forgot to specify `(\w+)`/,
      read: ({ captures: [name], step }) => ({ ...unsetVariable(name, step), strength: 'verdict' }),
    },
    {
      cue: 'A request to the Cloudflare API',
      read(hit) {
        const reason = findFirst(after(hit, 3), /^ +(\S.*) \[code: (?!1000[01]\]|9109|6003)\d+\]/);
        return (
          reason && {
            subtype: 'api_error',
            strength: 'verdict',
            cause: `Cloudflare rejected the request: ${sentence(reason.captures[0])}`,
            fix: 'Create what it names in the account, or correct the name or binding that Wrangler is given.',
            evidence: [reason.line, hit.line],
          }
        );
      },
    },
    {
      cue: ['Error: ', 'Error! ', '[ERROR] ', 'ERROR: (', '\nReason: ', 'failed to produce artifact folder'],
      pattern:
        /^\W{0,8}(?:Error[:!]|ERROR[\]:]|Reason:|The app build) (?!.{0,200}(?:exited with|exit code|Command failed|request to the Cloudflare))/,
      read(hit) {
        const { title, script } = hit.step;
        const error = CLIENT_ERRORS.find(([pattern]) => pattern.test(hit.line.body));
        if (!error || !endsStep(hit, 12) || ![title, ...script].some((text) => CLIENT.test(text))) return undefined;
        // A client that builds the project also passes on the build's errors.
        const [, subtype, fix] = error;
        return { subtype, strength: 'symptom', cause: `The deployment stopped with: ${messageOf(hit.line)}`, fix };
      },
    },
  ],
};
