// Why there is no second opinion, and what to do about it.
import { sentence } from '../../base/prose.js';
import { FaultlineError } from '../../schema/problem.js';

const RULES_STAND = "The rules' answer stands.";

const HINTS: Partial<Record<number, string>> = {
  400: 'Check that `model` names a model with structured output, and that the account has credit.',
  401: 'Check the API key, or that the federation rule matches this workflow.',
  402: "Check the Anthropic account's billing.",
  403: 'Check that the login may use this model.',
  404: 'Check `model`, and `ANTHROPIC_BASE_URL` if it is set.',
  429: "Lower `max-model-calls`, or raise the account's rate limit.",
};

/** `said` must be redacted already, since it is cut short here. */
export function refusedRequest(status: number, said: string): FaultlineError {
  return new FaultlineError('model_unavailable', `Claude's API answered with status ${status}: ${sentence(said)}`, {
    hint: `${RULES_STAND} ${HINTS[status] ?? 'Try again later.'}`,
    retryable: status === 408 || status === 429 || status >= 500,
    details: { status },
  });
}

export function unreachable(reason: string): FaultlineError {
  return new FaultlineError('model_unavailable', `Claude could not be reached: ${sentence(reason)}`, {
    hint: `${RULES_STAND} Check the network, the proxy settings and \`ANTHROPIC_BASE_URL\`.`,
    retryable: true,
  });
}

export function noIdentityToken(reason: string): FaultlineError {
  return new FaultlineError('model_unavailable', `GitHub gave no OIDC token to log in to Claude: ${sentence(reason)}`, {
    hint: `${RULES_STAND} Add \`id-token: write\` to this job's permissions.`,
  });
}

export function outOfTime(): FaultlineError {
  return new FaultlineError('model_unavailable', 'Claude did not answer in time.', {
    hint: `${RULES_STAND} Try again later, or choose a faster \`model\`.`,
    retryable: true,
  });
}

export function rejected(fault: string): FaultlineError {
  return new FaultlineError('model_rejected', `Claude's answer was discarded: ${fault}.`, {
    hint: `${RULES_STAND} If this happens often, choose another \`model\`.`,
  });
}
