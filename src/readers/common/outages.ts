// What services say, in their own words, when the fault is theirs and will pass.
import type { Subtype } from '../../schema/taxonomy.js';
import type { Explanation } from '../../model/finding.js';

interface Outage {
  wordings: readonly string[];
  subtype: Subtype;
  cause: string;
  /** What makes the job less exposed. */
  precaution: string;
}

const GITHUB_STATUS = 'githubstatus.com shows whether an incident is still open.';
const RETRY_IMAGE = 'If it keeps happening, retry the pull or push with a delay.';
const RETRY_INSTALL = 'If it keeps happening, cache the packages or use another mirror.';

export const OUTAGES: readonly Outage[] = [
  {
    wordings: [
      'No server is currently available to service your request',
      "We couldn't respond to your request in time",
      'Something went wrong while executing your query',
      'HttpError: Server Error',
      '<title>Unicorn! ',
      'is githubstatus.com reporting a',
      'GitHub Actions is temporarily unavailable',
    ],
    subtype: 'server_error',
    cause: "GitHub's API failed to answer the step's request.",
    precaution: GITHUB_STATUS,
  },
  {
    wordings: ['fatal error in commit_refs', 'remote: Internal Server Error', 'expected flush after ref listing'],
    subtype: 'server_error',
    cause: 'The git server failed in the middle of the request.',
    precaution: 'If it keeps happening, retry the git command with a delay.',
  },
  {
    wordings: ['Cache service responded with 5', 'Cache service responded with 429'],
    subtype: 'server_error',
    cause: "GitHub's cache service was down or overloaded.",
    precaution: GITHUB_STATUS,
  },
  {
    wordings: ['Upload progress stalled', 'Artifact download failed after ', "Can't use 'tar -xzf' extract archive"],
    subtype: 'timeout',
    cause: "The transfer of an artifact or action to or from GitHub's storage did not complete.",
    precaution: GITHUB_STATUS,
  },
  {
    wordings: ["Couldn't retrieve verification key from your identity provider"],
    subtype: 'server_error',
    cause: "AWS could not fetch GitHub's OIDC keys to verify the job's token.",
    precaution: 'It is likelier when many jobs assume the role at once.',
  },
  {
    wordings: [
      "Artifact: Unexpected token '<'",
      "Artifacts: Unexpected token '<'",
      'Error from intermediary with HTTP status',
      'Failed to make request after 5 attempts: Unexpected',
    ],
    subtype: 'server_error',
    cause: "GitHub's artifact service answered with an error page.",
    precaution: GITHUB_STATUS,
  },
  {
    wordings: ['rejected the request with: InternalServerError'],
    subtype: 'server_error',
    cause: 'Azure Static Web Apps failed while it took the deployment.',
    precaution: 'If it keeps happening, check Azure’s status for the app’s region.',
  },
  {
    wordings: ['Internal Server Error. Please try again'],
    subtype: 'server_error',
    cause: 'The service that the step calls failed, and asks for another try.',
    precaution: 'If it keeps happening, check that service’s status page.',
  },
  {
    wordings: ['The service is currently unavailable'],
    subtype: 'server_error',
    cause: "Google's API was unavailable.",
    precaution: 'If it keeps happening, retry the request with a growing delay.',
  },
  {
    wordings: ['GraphQL: was submitted too quickly'],
    subtype: 'rate_limit',
    cause: 'GitHub limited the rate at which the token creates issues, comments or pull requests.',
    precaution: 'If it keeps happening, pause between such calls.',
  },
  {
    wordings: ['overloaded_error', 'The model is overloaded', 'model is currently experiencing high demand'],
    subtype: 'server_error',
    cause: 'The API of the language model was overloaded.',
    precaution: 'If it keeps happening, retry the request with a growing delay.',
  },
  {
    wordings: [
      'cannot reuse body, request must be retried',
      'failed to copy: io: read/write on closed pipe',
      'unknown blob',
      'blob upload unknown',
    ],
    subtype: 'connection',
    cause: 'The container registry lost a layer while it was being transferred.',
    precaution: RETRY_IMAGE,
  },
  {
    wordings: ['received unexpected HTTP status: 5', 'failed to parse error response 5', 'error parsing HTTP 5'],
    subtype: 'server_error',
    cause: 'The container registry answered with a server error.',
    precaution: RETRY_IMAGE,
  },
  {
    wordings: ['TOOMANYREQUESTS: retry-after'],
    subtype: 'rate_limit',
    cause: 'The container registry limited the rate of downloads.',
    precaution: 'If it keeps happening, cache the download or take it from a mirror.',
  },
  {
    wordings: ["OSError: ('Connection broken: ", 'Failed to download distribution due to network timeout'],
    subtype: 'connection',
    cause: 'The download of a Python package broke off.',
    precaution: RETRY_INSTALL,
  },
  {
    wordings: [': temporary error (try again later)'],
    subtype: 'connection',
    cause: "apk could not reach Alpine's package mirror.",
    precaution: RETRY_INSTALL,
  },
  {
    wordings: ['unable to contact snap store'],
    subtype: 'connection',
    cause: 'The Snap Store could not be reached.',
    precaution: 'If it keeps happening, retry `snap install` with a delay.',
  },
  {
    wordings: ['The timestamp service is not available'],
    subtype: 'server_error',
    cause: "Apple's timestamp service did not answer `codesign`.",
    precaution: 'If it keeps happening, retry the signing with a delay.',
  },
  {
    wordings: ['hdiutil: create failed - Resource busy'],
    subtype: 'api_error',
    cause: 'Another process on the macOS runner held the disk image that `hdiutil` was creating.',
    precaution: 'If it keeps happening, retry `hdiutil create` with a delay.',
  },
];

export function outageIn(text: string): Explanation | undefined {
  const outage = OUTAGES.find(({ wordings }) => wordings.some((words) => text.includes(words)));
  return (
    outage && {
      subtype: outage.subtype,
      cause: outage.cause,
      fix: `Re-run the job. ${outage.precaution}`,
      transient: true,
    }
  );
}
