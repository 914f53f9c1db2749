import * as core from '@actions/core';
import type { SecondOpinion } from '../../model/project.js';
import { problem } from '../../schema/problem.js';
import type { Inputs } from './inputs.js';
import type { Setting } from './setting.js';

/** Claude, when the inputs give a login and allow it. Its SDK is loaded only then. */
export async function secondOpinionFromInputs({
  inputs,
  redactor,
  warn,
  signal,
}: Setting): Promise<SecondOpinion | undefined> {
  const { 'use-model': mode, 'max-model-calls': maxCalls, model } = inputs;
  const login = loginOf(inputs);
  if (mode === 'always' && !login) {
    const hint = "Set `anthropic-api-key`, or `anthropic-federation-rule-id`. A fork's run is given no secrets.";
    warn(problem('model_unavailable', '`use-model` is `always`, but there is no login for Claude.', { hint }));
  }
  if (mode === 'never' || !login) return undefined;
  const { claudeOpinion } = await import('../../adapters/claude/second-opinion.js');
  const baseUrl = process.env.ANTHROPIC_BASE_URL || undefined;
  return claudeOpinion({ mode, maxCalls, model, login, baseUrl, redactor, warn, signal });
}

function loginOf(inputs: Inputs) {
  const { 'anthropic-api-key': apiKey } = inputs;
  const { 'anthropic-federation-rule-id': federationRuleId, 'anthropic-organization-id': organizationId } = inputs;
  if (apiKey) return { apiKey };
  if (!federationRuleId || !organizationId) return undefined;
  const { 'anthropic-service-account-id': serviceAccountId, 'anthropic-workspace-id': workspaceId } = inputs;
  const idToken = () => core.getIDToken('https://api.anthropic.com');
  return { federationRuleId, organizationId, serviceAccountId, workspaceId, idToken };
}
