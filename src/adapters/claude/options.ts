import type { Redactor } from '../../redact/redactor.js';

/** What decides which requests are made, and what they hold. */
export interface PromptOptions {
  /** `auto` asks only where the rules are unsure. */
  mode: 'auto' | 'always';
  /** The most causes to ask about. */
  maxCalls: number;
  model?: string | undefined;
  redactor: Redactor;
}

export type Login =
  | { apiKey: string }
  | {
      federationRuleId: string;
      organizationId: string;
      serviceAccountId?: string | undefined;
      workspaceId?: string | undefined;
      idToken: () => Promise<string>;
    };
