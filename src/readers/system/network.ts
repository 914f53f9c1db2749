import type { Finding } from '../../model/finding.js';
import { isLocal } from '../../model/hosts.js';
import { complains, isReport, quotedFrom } from '../common/complaints.js';
import { anywhere, isLastWord, lastWord } from '../common/ending.js';
import { WORDINGS, faultIn } from '../common/faults.js';
import { remote } from '../common/remote.js';
import { after, before, findFirst } from '../lines.js';
import { harmless, rule, symptom, type Hit, type Reader } from '../reader.js';
import { isOutOfCredit } from './access.js';
import { SERVICE_RULES, found } from './outages.js';

/** A first attempt that worked excuses nothing above it. */
const RETRY_WORKED =
  /\b(?:succeeded|completed|successful) (?:after|on) (?!1 attempt|attempt #?1\b)(?:\d+ |attempt|retry)/i;

const STATUSES = ['401', '402', '403', '429', '500', '502', '503', '504', '520', '522', '524', '529'];

const REFUSALS = ['400', '404', '409', '410', '413', '422'];

function readStatus(hit: Hit): Finding | undefined {
  const status = Number(hit.captures.find(Boolean));
  if (!isReport(hit.line) || isOutOfCredit(hit.line.body)) return undefined;
  const fact = remote(status, hit);
  // A 400, a 404 with no address, or any answer of the server under test says less than the error that carries it.
  const telling = status >= 500 || [401, 402, 403, 404, 408, 410, 429].includes(status);
  const vague = !telling || (fact.host === undefined ? status === 404 : isLocal(fact.host));
  return vague ? undefined : found(hit, fact);
}

export const network: Reader = {
  name: 'network',
  title: 'DNS, TLS, HTTP and connection errors, and outages of services',
  rules: [
    ...SERVICE_RULES,
    // Hosted runners have no IPv6, so when Node.js tries every address of a host, only the IPv4 attempts matter.
    harmless(/connect ENETUNREACH [\da-f]{1,4}:/, (hit) =>
      [...before(hit, 10), ...after(hit, 10)].some(({ body }) => /connect E[A-Z]{4,12} \d{1,3}\./.test(body))
        ? [hit.line]
        : [],
    ),
    rule(Object.values(WORDINGS).flat(), (hit) => {
      const fault = faultIn(hit.line.body);
      // `code: 'ECONNRESET'` only repeats the message above it.
      if (!fault || !isReport(hit.line) || /^\s+(?:code|errno):/.test(hit.line.body)) return undefined;
      return found(hit, remote(fault, hit));
    }),
    rule(
      [
        'Unauthorized',
        'Forbidden',
        'Too Many Requests',
        'Internal Server Error',
        'Bad Gateway',
        'Service Unavailable',
        'Service Temporarily Unavailable',
        'Gateway Time',
        'Client Error: ',
        'Server Error: ',
      ],
      /\b(?<status>40[134]|429|50[0234])(?:, message=)?[ :'"(-]{1,4}(?:Unauth|Forbid|Too Many|Internal S|Bad Gate|Service |Gateway|Client E|Server E)|^[A-Z][A-Za-z ]{5,25} \(CODE: (?<code>40[13]|50[0234])\)/,
      readStatus,
    ),
    rule(
      [
        'status code',
        'Response code',
        'response code',
        'HTTP response: ',
        'HTTP Error ',
        'HTTP error ',
        'HTTP status',
        'statusCode=',
        'Status(',
        'status server error (',
        ' error responses',
      ],
      /(?:(?:failed with|[Rr]eceived|[Uu]nexpected|[Bb]ad|returned|:) (?:HTTP )?status code:?|Error: Response code|returned HTTP response code:|Unexpected HTTP response:|HTTP [Ee]rror|HTTP status(?: code)?:?|indicate success:) (?<status>[45]\d\d)\b|(?:statusCode=|\bStatus\(|server error \(|too many (?=\d+ error))(?<field>[45]\d\d)\b/,
      readStatus,
    ),
    rule(
      STATUSES.flatMap((status) => [' ', '(', '=', ':', '['].map((mark) => mark + status)),
      /(?:\b(?:HTTP(?:\/[\d.]{1,3})?|status|(?<!exit )code|error|request|returned|responded with|unauthorized|forbidden)|status_?code|https:\/\/\S{1,200}:)[ "':=([]{1,4}(40[123]|429|50[0234]|52\d)(?![\w:.-]\w|\w| [a-z]{2,20}s )/i,
      (hit) => (isLastWord(hit) && !/^\s/.test(hit.line.body) ? readStatus(hit) : undefined),
    ),
    rule(['"code": 5', '"status": 5', '"statusCode": 5'], /"(?:code|status|statusCode)": (50[0234])\b/, (hit) =>
      hit.step.kind === 'action' ? readStatus(hit) : undefined,
    ),
    lastWord(
      ['TimeoutError', 'Timeout\n', 'Timeout: ', 'socket.timeout', 'ms exceeded'],
      /^(?:(?:TimeoutError|socket\.timeout): (?:The \w+ operation )?timed out|(?:httpx|httpcore|requests\.exceptions)\.\w{0,10}Timeout|\w+\.APITimeoutError|\w{0,10}Error: timeout of \d+ms)|^((?:asyncio\.(?:exceptions\.)?)?TimeoutError)$/,
      // asyncio words every kind of wait alike.
      (hit) => (hit.captures[0] && !findFirst(before(hit, 12), /aiohttp/) ? undefined : remote('timeout', hit)),
    ),
    symptom(
      REFUSALS.flatMap((status) => [' ', '('].map((mark) => mark + status)),
      /\b(?:status|(?<!exit )code|HTTP(?:Error)?):? (?:40[049]|41[03]|422)\b|\((?:40[049]|422)\)|\b(?:400 Bad Request|409 Conflict|422 (?:Unprocessable|Validation))/i,
      (hit) =>
        isLastWord(hit) && [hit.line, ...before(hit, 1)].some(complains)
          ? {
              subtype: 'api_error',
              cause: `A service refused the step's request: ${quotedFrom(hit.line)}`,
              fix: /\b409\b/.test(hit.line.body)
                ? 'What the step creates already exists, or another operation on it is under way. Use a new name, or a `concurrency` group.'
                : 'Check the names and values that the step sends, and that what they refer to exists.',
            }
          : undefined,
    ),
    rule(
      [
        'ate limit',
        'Rate Limit',
        'RateLimitError',
        'ThrottlingException',
        'Rate exceeded',
        'ResourceExhausted: 429',
        'RESOURCE_EXHAUSTED',
        'limited - try again',
      ],
      /rate limit (?:exceeded|reached)|exceeded (?:a secondary|the|your) rate limit|RateLimitError:|ThrottlingException[:)]|: Rate exceeded|ResourceExhausted: 429|429 RESOURCE_EXHAUSTED|limited - try again/i,
      (hit) => {
        if (!isReport(hit.line) || isOutOfCredit(hit.line.body)) return undefined;
        const host = /API rate limit|secondary rate/.test(hit.line.body) ? 'api.github.com' : undefined;
        return found(hit, remote('throttled', hit, { host }));
      },
    ),
    anywhere(['EADDRINUSE', 'ddress already in use', 'port is already allocated'], ({ line }) => {
      const port = /:(\d{2,5})\b(?![:.]\d)/.exec(line.body)?.[1];
      return {
        subtype: 'uncaught_exception',
        cause: `A server could not start, because another process already listens on ${port ? `port ${port}` : 'its port'}.`,
        fix: 'Stop the earlier server or service that holds the port, or let this one pick a free port.',
      };
    }),
    // The last attempt is reported again, without the promise of another.
    harmless(
      ['Retrying', 'retrying', 'Will retry', 'will retry', 'trying again'],
      /\b(?:retrying|will retry|trying again)\b/i,
      (hit) => (after(hit, 200).length < 200 ? [] : [hit.line]),
    ),
    harmless(
      ['ucceeded after', 'ucceeded on', 'ompleted after', 'uccessful after', 'uccessful on'],
      RETRY_WORKED,
      (hit) => before(hit, 300, RETRY_WORKED),
    ),
  ],
};
