// What services say, in their own words, when the fault is theirs and will pass.
import type { RemoteFact } from '../../model/facts/remote.js';

type Outage = Pick<RemoteFact, 'fault' | 'service' | 'host' | 'answer'>;

const GITHUB = { service: "GitHub's API", host: 'api.github.com' };
const REGISTRY = { service: 'the container registry' };
const ARTIFACTS = { service: "GitHub's artifact service" };
const CACHE = { service: "GitHub's cache service" };

const OUTAGES: readonly (readonly [Outage, ...wordings: string[]])[] = [
  [
    { fault: 'unavailable', ...GITHUB },
    'No server is currently available to service your request',
    "We couldn't respond to your request in time",
    'Something went wrong while executing your query',
    'HttpError: Server Error',
    '<title>Unicorn! ',
    'is githubstatus.com reporting a',
    'GitHub Actions is temporarily unavailable',
  ],
  [{ fault: 'throttled', ...GITHUB }, 'GraphQL: was submitted too quickly'],
  [
    { fault: 'unavailable', service: 'the git server' },
    'fatal error in commit_refs',
    'remote: Internal Server Error',
    'expected flush after ref listing',
  ],
  [{ fault: 'unavailable', ...CACHE }, 'Cache service responded with 5'],
  [{ fault: 'throttled', ...CACHE }, 'Cache service responded with 429'],
  [
    { fault: 'timeout', service: "GitHub's storage" },
    'Upload progress stalled',
    'Artifact download failed after ',
    "Can't use 'tar -xzf' extract archive",
  ],
  [
    { fault: 'unavailable', ...ARTIFACTS },
    "Artifact: Unexpected token '<'",
    "Artifacts: Unexpected token '<'",
    'Error from intermediary with HTTP status',
    'Failed to make request after 5 attempts: Unexpected',
  ],
  [
    { fault: 'unavailable', service: "GitHub's OIDC provider", host: 'token.actions.githubusercontent.com' },
    "Couldn't retrieve verification key from your identity provider",
  ],
  [{ fault: 'unavailable', service: 'Azure Static Web Apps' }, 'rejected the request with: InternalServerError'],
  [{ fault: 'unavailable' }, 'Internal Server Error. Please try again'],
  [{ fault: 'unavailable', service: "Google's API" }, 'The service is currently unavailable'],
  [
    { fault: 'unavailable', service: "the language model's API" },
    'overloaded_error',
    'The model is overloaded',
    'model is currently experiencing high demand',
  ],
  [
    { fault: 'reset', ...REGISTRY },
    'cannot reuse body, request must be retried',
    'failed to copy: io: read/write on closed pipe',
    'unknown blob',
    'blob upload unknown',
  ],
  [
    { fault: 'unavailable', ...REGISTRY },
    'received unexpected HTTP status: 5',
    'failed to parse error response 5',
    'error parsing HTTP 5',
  ],
  [{ fault: 'throttled', ...REGISTRY }, 'TOOMANYREQUESTS: retry-after'],
  [
    { fault: 'reset', service: 'the Python package index' },
    "OSError: ('Connection broken: ",
    'Failed to download distribution due to network timeout',
  ],
  [{ fault: 'unavailable', service: 'Google Fonts', host: 'fonts.googleapis.com' }, '` from Google Fonts.'],
  [{ fault: 'refused', service: "Alpine's package mirror" }, ': temporary error (try again later)'],
  [{ fault: 'refused', service: 'the Snap Store', host: 'api.snapcraft.io' }, 'unable to contact snap store'],
  [
    { fault: 'unavailable', service: "Apple's timestamp service", host: 'timestamp.apple.com' },
    'The timestamp service is not available',
  ],
];

export const OUTAGE_WORDINGS = OUTAGES.flatMap(([, ...wordings]) => wordings);

export function outageIn(text: string): Outage | undefined {
  for (const [outage, ...wordings] of OUTAGES) {
    const words = wordings.find((each) => text.includes(each));
    if (words) return { ...outage, answer: clauseWith(words, text) };
  }
  return undefined;
}

/** The words, with the rest of the clauses that they begin and end in. */
function clauseWith(words: string, text: string): string {
  const at = text.indexOf(words);
  const start = /[\w `'-]{0,60}$/.exec(text.slice(Math.max(0, at - 60), at))?.[0] ?? '';
  const end = /^[\w '-]{0,60}/.exec(text.slice(at + words.length))?.[0] ?? '';
  return `${start}${words}${end}`.replace(/^<title>|^: |\.$/g, '').trim();
}
