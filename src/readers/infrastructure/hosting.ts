import { sentence } from '../../base/prose.js';
import { quotedFrom } from '../common/complaints.js';
import { unsetVariable } from '../common/credentials.js';
import { endsStep } from '../common/ending.js';
import { after, findFirst } from '../lines.js';
import { rule, symptom, type Reader } from '../reader.js';
import { LOGIN_RULES } from './hosting-logins.js';

const CLIENT = /\b(?:vercel|netlify|wrangler|firebase|heroku|flyctl|railway|supabase|static-web-apps)|^az /i;

/** What a hosting client's own errors come down to. The last matches any. */
const CLIENT_ERRORS = [
  [
    /\b(?:directory|folder|path|file|entry-point)\b.{0,200}\b(?:not (?:been )?found|not exist|specified)|Missing entry-point|\bNo \w+ directory|artifact folder/i,
    'wrong_path',
    { fix: 'Build before deploying, and point the deployment’s settings at the directory that the build writes.' },
  ],
  [
    /\bnot (?:be )?found|(?:not|failed to) find|not exist/i,
    'api_error',
    { next: 'Check that name or ID, and that the token belongs to the team or account that owns it.' },
  ],
  [/\w/, 'api_error', { next: 'Run the same command with `--debug`, which shows the request that failed.' }],
] as const;

export const hosting: Reader = {
  name: 'hosting',
  title: 'Vercel, Netlify, Cloudflare, Firebase, Heroku, Fly.io and others',
  rules: [
    ...LOGIN_RULES,
    rule('but you forgot to specify `VERCEL_', /forgot to specify `(\w+)`/, ({ step }, name) =>
      unsetVariable(name, step),
    ),
    rule('A request to the Cloudflare API', (hit) => {
      const reason = findFirst(after(hit, 3), /^ +(\S.*) \[code: (?!1000[01]\]|9109|6003)\d+\]/);
      return (
        reason && {
          subtype: 'api_error',
          cause: `Cloudflare rejected the request: ${sentence(reason.captures[0])}`,
          fix: 'Create what it names in the account, or correct the name or binding that Wrangler is given.',
          evidence: [reason.line, hit.line],
        }
      );
    }),
    symptom(
      ['Error: ', 'Error! ', '[ERROR] ', 'ERROR: (', '\nReason: ', 'failed to produce artifact folder'],
      /^\W{0,8}(?:Error[:!]|ERROR[\]:]|Reason:|The app build) (?!.{0,200}(?:exited with|exit code|Command failed|request to the Cloudflare))/,
      (hit) => {
        const { title, script } = hit.step;
        const error = CLIENT_ERRORS.find(([pattern]) => pattern.test(hit.line.body));
        if (!error || !endsStep(hit, 12) || ![title, ...script].some((text) => CLIENT.test(text))) return undefined;
        // A client that builds the project also passes on the build's errors.
        const [, subtype, advice] = error;
        return {
          subtype,
          cause: `The deployment stopped with: ${quotedFrom(hit.line)}`,
          ...advice,
        };
      },
    ),
  ],
};
