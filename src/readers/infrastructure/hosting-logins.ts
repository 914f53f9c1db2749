// How each hosted service's client says that it has no token, or a bad one.
import { quotedFrom, ran } from '../common/complaints.js';
import { noCredentials, refusal } from '../common/credentials.js';
import type { Rule } from '../reader.js';
import { cloudSays } from './cloud.js';

const SERVICES = [
  {
    name: 'Vercel',
    variable: 'VERCEL_TOKEN',
    missing: [
      'No existing credentials found. Please run `vercel',
      'You defined "--token", but it',
      'option requires argument: --token',
    ],
    rejected: ['The specified token is not valid', 'Could not retrieve Project Settings'],
  },
  {
    name: 'Netlify',
    variable: 'NETLIFY_AUTH_TOKEN',
    missing: [
      'Netlify credentials not provided',
      'Authentication required. NETLIFY_AUTH_TOKEN',
      'Logging into your Netlify account',
    ],
    rejected: ['JSONHTTPError: Unauthorized', 'Unauthorized: could not retrieve project'],
  },
  {
    name: 'Cloudflare',
    variable: 'CLOUDFLARE_API_TOKEN',
    missing: ['necessary to set a CLOUDFLARE_API_TOKEN'],
    rejected: ['[code: 10000]', '[code: 10001]', '[code: 9109]', '[code: 6003]'],
  },
  {
    name: 'Firebase',
    variable: 'FIREBASE_TOKEN',
    missing: ['Failed to authenticate, have you run', 'Command requires authentication, please run'],
    rejected: ['Failed to get Firebase project', 'Your credentials are no longer valid'],
  },
  {
    name: 'Heroku',
    variable: 'HEROKU_API_KEY',
    missing: ['heroku: Press any key to open up the browser'],
    rejected: ['Invalid credentials provided.', 'The token provided to HEROKU_API_KEY is invalid'],
  },
  {
    name: 'Fly.io',
    variable: 'FLY_API_TOKEN',
    missing: ['No access token available. Please login', 'no access token available. Please login'],
    rejected: ['You must be authenticated to view this'],
  },
  {
    name: 'Railway',
    variable: 'RAILWAY_TOKEN',
    missing: ['Project Token not found', 'Please login with `railway login`'],
    rejected: ['Invalid RAILWAY_TOKEN'],
  },
  {
    name: 'Expo',
    variable: 'EXPO_TOKEN',
    missing: ['An Expo user account is required'],
    rejected: ['The bearer token is invalid'],
  },
  {
    name: 'Supabase',
    variable: 'SUPABASE_ACCESS_TOKEN',
    missing: ['Access token not provided. Supply an access token'],
    rejected: ['Invalid access token format. Must be like'],
  },
  {
    name: 'Sonar',
    variable: 'SONAR_TOKEN',
    missing: ['Set the SONAR_TOKEN env variable', 'Not authorized. Analyzing this project requires authentication'],
    rejected: [
      "Please check the 'SONAR_TOKEN'",
      'Please check the property sonar.token',
      "'sonar.organization' properties, the 'SONAR_TOKEN'",
    ],
  },
  {
    name: 'Snyk',
    variable: 'SNYK_TOKEN',
    missing: ['`snyk` requires an authenticated account'],
    rejected: ['Authentication error (SNYK-0005)'],
  },
];

export const LOGIN_RULES: readonly Rule[] = [
  cloudSays(
    SERVICES.flatMap(({ missing }) => missing),
    (hit) => {
      const service = SERVICES.find(({ missing }) => missing.some((words) => hit.line.body.includes(words)));
      if (!service) return undefined;
      return noCredentials(`The ${service.name} client`, service.variable, hit.step);
    },
  ),
  cloudSays(
    SERVICES.flatMap(({ rejected }) => rejected),
    (hit) => {
      const service = SERVICES.find(({ rejected }) => rejected.some((words) => hit.line.body.includes(words)));
      // Any program may word a refusal so. The variable's prefix is what the client goes by.
      if (!service || !ran(service.variable.toLowerCase().replace(/_.*/, ''), hit)) return undefined;
      return refusal(hit.step, {
        subtype: 'bad_credentials',
        subjects: [service.variable],
        cause: `${service.name} rejected the job's credentials: ${quotedFrom(hit.line)}`,
        fix: `Create a ${service.name} token with access to this project, and store it in the secret behind \`${service.variable}\`.`,
      });
    },
  ),
];
