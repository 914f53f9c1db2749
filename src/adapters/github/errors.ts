import * as z from 'zod';
import { sentence } from '../../base/prose.js';
import { clip } from '../../base/clip.js';
import { FaultlineError, messageOf, type Problem } from '../../schema/problem.js';

/** What a request was for, so that its failure can be explained. */
export interface Purpose {
  /** Completes "GitHub refused to …": `list the jobs of run 42`. */
  to: string;
  /** As under `permissions:`: `actions: read`. */
  permission: string;
  /** The status that stands for a refusal here, besides 403. */
  refusal?: number | undefined;
  /** What 404 and 410 mean here. By default a refusal, which is how GitHub hides a private repository. */
  missing?: { code: Problem['code']; hint: string } | undefined;
}

const headersSchema = z.object({ headers: z.record(z.string(), z.unknown()) });
const httpErrorSchema = z.object({
  status: z.number(),
  request: headersSchema.optional(),
  response: headersSchema,
});

/** The status that GitHub answered with. Nothing when no answer came, which Octokit itself calls 500. */
export function statusOf(error: unknown): number | undefined {
  return httpErrorSchema.safeParse(error).data?.status;
}

/** Whether GitHub refused the request, and said how long to wait. */
export function asksToWait(error: unknown): boolean {
  const http = httpErrorSchema.safeParse(error).data;
  return (http?.status === 403 || http?.status === 429) && 'retry-after' in http.response.headers;
}

/** Whether a signal ended the request. */
export function isOutOfTime(error: unknown): boolean {
  return z.object({ name: z.enum(['AbortError', 'TimeoutError']) }).safeParse(error).success;
}

/** Whether GitHub failed to answer, so that another try may succeed. */
export function isServerFault(error: unknown): boolean {
  return !(error instanceof FaultlineError) && !isOutOfTime(error) && (statusOf(error) ?? 500) >= 500;
}

/** Runs a request, and throws a FaultlineError that explains its failure. */
export async function ask<T>(purpose: Purpose, request: () => Promise<T>): Promise<T> {
  try {
    return await request();
  } catch (error) {
    throw toFaultlineError(error, purpose);
  }
}

/** As `ask`, but a 404 is an answer: there is no such thing. */
export function askIfExists<T>(purpose: Purpose, request: () => Promise<T>): Promise<T | undefined> {
  return ask(purpose, () =>
    request().catch((error: unknown) => {
      if (statusOf(error) === 404) return undefined;
      throw error;
    }),
  );
}

export function toFaultlineError(error: unknown, { to, permission, missing, refusal }: Purpose): FaultlineError {
  if (error instanceof FaultlineError) return error;
  const http = httpErrorSchema.safeParse(error).data;
  const reason = reasonOf(error);
  if (!http) return unanswered(error, to, reason);

  const { status, request, response } = http;
  const details = { status };
  const isAnonymous = request !== undefined && !request.headers.authorization;
  const logIn = `In a terminal, run \`gh auth login\` or set GH_TOKEN. In a workflow, pass \`github-token\` with \`${permission}\`.`;
  if (status === 429 || (status === 403 && isRateLimit(response.headers, reason))) {
    return new FaultlineError('rate_limited', `GitHub's rate limit left no request to ${to}.`, {
      hint: `Try again ${whenLimitLifts(response.headers)}. A lower \`max-jobs\` and \`history: false\` use fewer requests.`,
      retryable: true,
      details,
    });
  }
  if ((status === 401 || status === 403) && isAnonymous) {
    return new FaultlineError('permission_denied', `GitHub needs a token to ${to}, and was given none.`, {
      hint: logIn,
      details,
    });
  }
  if (status === 401) {
    return new FaultlineError('permission_denied', `GitHub rejected the token when asked to ${to}.`, {
      hint: `Pass a token that has not expired, with \`${permission}\`: \`github-token\` in a workflow, GH_TOKEN in a terminal.`,
      details,
    });
  }
  if (missing && (status === 404 || status === 410)) {
    return new FaultlineError(missing.code, `GitHub found nothing when asked to ${to}.`, {
      hint: isAnonymous ? `GitHub was given no token, and hides a private repository. ${logIn}` : missing.hint,
      details,
    });
  }
  if (status === 403 || status === 404 || status === refusal) {
    return new FaultlineError('permission_denied', `GitHub refused to ${to}.`, {
      hint: refusalHint(permission, response.headers),
      details: { status, reason },
    });
  }
  const isOutage = status >= 500;
  return new FaultlineError('github_unavailable', `GitHub answered ${status} when asked to ${to}: ${reason}`, {
    hint: isOutage
      ? 'Try again in a few minutes. https://www.githubstatus.com lists outages.'
      : 'GitHub did not accept the request. If this keeps happening, report it as a bug in Faultline.',
    retryable: isOutage,
    details,
  });
}

/** GitHub lists scopes only for a classic token or an OAuth token, to which a job's `permissions` do not apply. */
function refusalHint(permission: string, headers: Record<string, unknown>): string {
  if (!('x-oauth-scopes' in headers)) return `Add \`${permission}\` to this job's permissions.`;
  return permission === 'checks: write'
    ? "A classic token cannot write checks, whatever its scopes. Leave `github-token` at its default, pass a GitHub App's token, or set `check-run: false`."
    : 'Give this classic token the `repo` scope, and see that its account has access to the repository.';
}

function unanswered(error: unknown, to: string, reason: string): FaultlineError {
  if (isOutOfTime(error)) {
    return new FaultlineError('github_unavailable', `Time ran out while waiting for GitHub to ${to}.`, {
      hint: 'Try again, or raise `timeout-seconds`.',
      retryable: true,
    });
  }
  return new FaultlineError('github_unavailable', `GitHub gave no usable answer when asked to ${to}: ${reason}`, {
    hint: 'Try again. If it keeps happening, check GITHUB_API_URL, HTTPS_PROXY and the network of this machine.',
    retryable: true,
  });
}

/** The error's own words without any URL, since a log's storage URL is signed. */
function reasonOf(error: unknown): string {
  return sentence(clip(messageOf(error), 1000).replace(/(?: - )?https?:\/\/\S*/g, '') || 'no reason given', 300);
}

function isRateLimit(headers: Record<string, unknown>, reason: string): boolean {
  return headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers || /rate limit/i.test(reason);
}

function whenLimitLifts(headers: Record<string, unknown>): string {
  const untilReset =
    headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset']) - Date.now() / 1000 : 0;
  const minutes = Math.ceil((Number(headers['retry-after']) || untilReset) / 60);
  return minutes > 1 ? `in ${minutes} minutes` : 'in a minute';
}
