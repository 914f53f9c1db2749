import { createClient, type GitHubClient } from '../../adapters/github/client.js';
import type { Subject } from '../../adapters/github/publish/subject.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Budget, Use } from '../../sources/run/budget.js';
import type { Warn } from '../../schema/problem.js';
import type { Report } from '../../schema/report.js';
import type { Context } from './context.js';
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

export interface Analyzed {
  report: Report;
  run: Subject;
  everyJobRead: boolean;
  /** Whether the report may take the place of what GitHub shows for the run. */
  publishable: boolean;
}

export function clientOf({ inputs, context, signal, budget }: Setting, use?: Use): GitHubClient {
  return createClient({ token: inputs['github-token'], apiUrl: context.apiUrl, signal, budget, use });
}

/** Whether the run's logs and files come from someone who could push to the repository anyway. */
export function isTrusted(run: Subject, inputs: Inputs): boolean {
  return !run.fromFork || inputs['trust-forks'];
}
