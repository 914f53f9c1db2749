import { createClient, type GitHubClient } from '../../adapters/github/client.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Warn } from '../../schema/problem.js';
import type { Budget, Use } from '../../sources/run/budget.js';
import type { Context } from './context.js';
import { stallMsFor } from './deadline.js';
import type { Inputs } from './inputs.js';

/** What every part of the action is given. */
export interface Setting {
  inputs: Inputs;
  context: Context;
  redactor: Redactor;
  warn: Warn;
  signal: AbortSignal;
  budget: Budget;
}

export function clientOf({ inputs, context, signal, budget }: Setting, use?: Use): GitHubClient {
  const stallMs = stallMsFor(inputs['timeout-seconds']);
  return createClient({ token: inputs['github-token'], apiUrl: context.apiUrl, signal, budget, use, stallMs });
}
