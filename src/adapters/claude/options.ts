import type { Diagnosis } from '../../model/cause.js';
import type { Repository } from '../../model/repository.js';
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

/** What may be looked at besides the log. */
export interface Project {
  repository?: Repository | undefined;
  /** Each changed file's unified-diff hunks, by path. */
  changes?: (() => Promise<ReadonlyMap<string, string>>) | undefined;
}

/** The shape of the pipeline's second opinion: one cause out for each cause in. */
export type Review = (causes: readonly Diagnosis[], project: Project) => Promise<Diagnosis[]>;
