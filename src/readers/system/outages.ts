// Wordings that a program's own bug can also produce count here only when they are about a public service.
import type { Fault, RemoteFact } from '../../model/facts/remote.js';
import type { Finding } from '../../model/finding.js';
import { isPublicService } from '../../model/hosts.js';
import { callsOnlyServices, runsTests } from '../../model/purpose.js';
import { isReport } from '../common/complaints.js';
import { verdictIfLast } from '../common/ending.js';
import { statusIn } from '../common/faults.js';
import { hostIn, hostNear } from '../common/hosts.js';
import { OUTAGE_WORDINGS, outageIn } from '../common/outages.js';
import { remote, remoteFault } from '../common/remote.js';
import { before } from '../lines.js';
import { rule, type Hit, type Rule } from '../reader.js';

const STATUSES = ['429', '500', '502', '503', '504', '520', '522', '524'];
const TIMED_OUT = ['context deadline exceeded', 'aborted due to timeout', 'ms exceeded', 'network timeout at: '];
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
  'other side closed',
  'fetch failed',
];

/** Actions that talk to nothing but GitHub and the download sites of toolchains. */
const PUBLIC_ONLY = /\/setup-|-(?:setup|installer|artifact|release)@|^(?:actions|github)\/(?!github-script)/;
/** Commands of which the same holds. */
const PUBLIC_CLIENT = /^\s*(?:gh (?:api|pr|issue|release) |cosign |$)/;

export const SERVICE_RULES: readonly Rule[] = [
  rule(OUTAGE_WORDINGS, (hit) => report(hit, remoteFault(hit.line.body, hit))),
  rule(
    STATUSES.flatMap((status) => [` ${status}`, `(${status}`]),
    /(?:\b(?:status|code|[Rr]esponse|got|server error|too many|request|Unavailable|Gateway)|https:\/\/\S{1,300}:)[ :(]{1,3}(429|50[0234]|52[024])(?![\w.]\w| ?[kKMm]?[Bs]\b)/,
    (hit) => ifPublic(hit, Number(hit.captures[0])),
  ),
  // Go's retrying client gives no reason when the last answer was a server error.
  rule(
    ['ervice Unavailable', 'ervice unavailable', 'Bad Gateway', 'Server Error', 'Gateway Time', 'giving up after '],
    /(?:^|: )(?:service unavailable|bad gateway|(?:internal )?server error|gateway time-?out)\.?$|giving up after \d+ attempt\(s\)$/i,
    (hit) => ifPublic(hit, statusIn(hit.line.body) ?? 'unavailable'),
  ),
  rule(TIMED_OUT, (hit) => ifPublic(hit, 'timeout')),
  rule(CUT_OFF, (hit) => ifPublic(hit, 'reset')),
  // A client that expects JSON got an error page, or no answer at all.
  rule(["\ninvalid character '<' looking for beginning of value", '\nTypeError: fetch failed'], (hit) =>
    hit.step.kind === 'run' && callsOnlyServices(hit.step) ? report(hit, remote('reset', hit)) : undefined,
  ),
  // An HTTP/2 stream that the server cut is the server's fault, and a download's server is seldom the project's.
  rule('; received from peer', /\bdownload/i, (hit) =>
    hostNear(hit) || runsTests(hit.step) ? undefined : report(hit, remote('reset', hit, { temporary: true })),
  ),
];

/** A fault that any program may print and survive. Where the service has owned up to it, that reading stands. */
export function found({ line }: Hit, fact: RemoteFact): Finding | undefined {
  return outageIn(line.body) ? undefined : { ...fact, strength: 'clue' };
}

function report(hit: Hit, fact: RemoteFact | undefined): Finding | undefined {
  return fact && isReport(hit.line) && !fact.survived ? { ...fact, strength: verdictIfLast(hit) } : undefined;
}

/** Reports the fault when its request went to a public service. */
function ifPublic(hit: Hit, fault: Fault | number): Finding | undefined {
  if (outageIn(hit.line.body)) return undefined;
  // An address that is merely printed nearby, in progress output or as a link to a manual, is not the one that failed.
  const failing = [hit.line, ...before(hit, 4).filter(({ body }) => /\b(?:error|failed|URL:)/i.test(body))];
  const [named] = failing.flatMap(({ body }) => hostIn(body) ?? []);
  const { kind, title, script } = hit.step;
  const isActionsError =
    hit.line.level === 'error' && (kind === 'setup' || (kind === 'action' && PUBLIC_ONLY.test(title)));
  const host = named ?? (isActionsError ? hostNear(hit) : undefined);
  const isClientsError = script.length > 0 && script.every((text) => PUBLIC_CLIENT.test(text));
  const isPublic = host ? isPublicService(host) : isActionsError || isClientsError;
  return isPublic ? report(hit, remote(fault, hit, { host })) : undefined;
}
