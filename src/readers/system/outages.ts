// Wordings that a program's own bug can also produce count here only when they are about a public service.
import { code } from '../../base/prose.js';
import type { Explanation, Stated } from '../../model/finding.js';
import { before } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { complainsAnew, verdictIfLast } from '../common/ending.js';
import { hostIn, hostNear, isPublicService } from '../common/hosts.js';
import { outageIn, OUTAGES } from '../common/outages.js';
import { isReport, messageOf, runsTests } from '../common/prose.js';
import { connectionFault, httpFault, isOthersService } from '../common/remote.js';

const STATUSES = ['429', '500', '502', '503', '504', '520', '522', '524'];
const TIMED_OUT = [
  'context deadline exceeded',
  'Headers Timeout Error',
  'Body Timeout Error',
  'aborted due to timeout',
  'ms exceeded',
  'The read operation timed out',
  'network timeout at: ',
];
const CUT_OFF = [
  '/: EOF',
  '": EOF',
  '/: unexpected EOF',
  '": unexpected EOF',
  'reason: Unexpected end of JSON input',
  '; received from peer',
  'write EPIPE',
  'error sending request for url',
  'error decoding response body',
  'server sent GOAWAY',
  'other side closed',
  'fetch failed',
];

/** Actions that talk to nothing but GitHub and the download sites of toolchains. */
const PUBLIC_ONLY = /\/setup-|-(?:setup|installer|artifact|release)@|^(?:actions|github)\/(?!github-script)/;
/** Commands of which the same holds. */
const PUBLIC_CLIENT = /^\s*(?:gh (?:api|pr|issue|release) |cosign |$)/;

export const outages: Reader = {
  name: 'outages',
  title: 'Outages of GitHub, registries and download sites',
  rules: [
    { cue: OUTAGES.flatMap(({ wordings }) => wordings), read: (hit) => report(hit, outageIn(hit.line.body)) },
    {
      cue: STATUSES.flatMap((status) => [` ${status}`, `(${status}`]),
      pattern:
        /(?:\b(?:status|code|[Rr]esponse|got|server error|too many|request|Unavailable|Gateway)|https:\/\/\S{1,300}:)[ :(]{1,3}(429|50[0234]|52[024])(?![\w.]\w| ?[kKMm]?[Bs]\b)/,
      read: (hit) => ifPublic(hit, (host) => httpFault(Number(hit.captures.join('')), hit, host)),
    },
    {
      cue: ['ervice Unavailable', 'ervice unavailable', 'Bad Gateway', 'Server Error', 'Gateway Time'],
      pattern: /(?:^|: )(?:service unavailable|bad gateway|(?:internal )?server error|gateway time-?out)\.?$/i,
      read: (hit) =>
        ifPublic(hit, (host) => ({
          ...httpFault(503, hit, host),
          cause: `${host ? code(host) : 'The service that the step calls'} failed to answer: ${messageOf(hit.line)}`,
        })),
    },
    { cue: TIMED_OUT, read: (hit) => ifPublic(hit, (host) => connectionFault('timeout', hit, host)) },
    {
      // A client that expects JSON got an error page, or no answer at all.
      cue: ["\ninvalid character '<' looking for beginning of value", '\nTypeError: fetch failed'],
      read: (hit) =>
        hit.step.kind === 'run' && isOthersService(undefined, hit)
          ? report(hit, connectionFault('reset', hit))
          : undefined,
    },
    {
      // Go's retrying client gives no reason when the last answer was a server error.
      cue: 'giving up after ',
      pattern: /giving up after \d+ attempt\(s\)$/,
      read: (hit) =>
        ifPublic(hit, (host) => ({
          ...httpFault(503, hit, host),
          cause: `${host ? code(host) : 'The service that the step calls'} failed to answer, however often the request was repeated.`,
        })),
    },
    {
      // An HTTP/2 stream that the server cut is the server's fault, and a download's server is seldom the project's.
      cue: '; received from peer',
      pattern: /\bdownload/i,
      read(hit) {
        const meaning = connectionFault('reset', hit);
        return hostNear(hit) || runsTests(hit.step)
          ? undefined
          : report(hit, {
              ...meaning,
              fix: 'Re-run the job. If it keeps happening, retry the download with a delay.',
              transient: true,
            });
      },
    },
    { cue: CUT_OFF, read: (hit) => ifPublic(hit, (host) => connectionFault('reset', hit, host)) },
  ],
};

function report(hit: Hit, meaning: Explanation | undefined): Stated | undefined {
  return meaning && isReport(hit.line) && !complainsAnew(hit)
    ? { ...meaning, strength: verdictIfLast(hit) }
    : undefined;
}

/** Explains the hit when its request went to a public service. */
function ifPublic(hit: Hit, explain: (host: string | undefined) => Explanation): Stated | undefined {
  // An address that is merely printed nearby, in progress output or as a link to a manual, is not the one that failed.
  const failing = [hit.line, ...before(hit, 4).filter(({ body }) => /\b(?:error|failed|URL:)/i.test(body))];
  const [named] = failing.flatMap(({ body }) => hostIn(body) ?? []);
  const { kind, title, script } = hit.step;
  const isActionsError =
    hit.line.level === 'error' && (kind === 'setup' || (kind === 'action' && PUBLIC_ONLY.test(title)));
  const host = named ?? (isActionsError ? hostNear(hit) : undefined);
  const isClientsError = script.length > 0 && script.every((text) => PUBLIC_CLIENT.test(text));
  return (host ? isPublicService(host) : isActionsError || isClientsError) ? report(hit, explain(host)) : undefined;
}
