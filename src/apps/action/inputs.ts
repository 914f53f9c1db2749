import * as z from 'zod';
import { code } from '../../base/prose.js';
import {
  DEFAULT_DAYS,
  HISTORY_DAYS,
  DEFAULT_MAX_JOBS,
  DEFAULT_MAX_MODEL_CALLS,
  DEFAULT_TIMEOUT_SECONDS,
} from '../../sources/run/defaults.js';
import { FaultlineError } from '../../schema/problem.js';

/** A job lasts six hours at most. */
const MAX_TIMEOUT_SECONDS = 6 * 60 * 60;

const text = z.string();
const lines = text.transform(linesOf).default([]);
const flag = z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be `true` or `false`' });

function wholeNumber(min: number, max?: number) {
  const error = `must be a whole number from ${min}${max ? ` to ${max}` : ''}`;
  return text
    .regex(/^\d{1,15}$/, error)
    .transform(Number)
    .refine((value) => value >= min && value <= (max ?? Infinity), error);
}

/** The inputs, by their names in action.yml. An empty one takes its default. */
const fields = z.object({
  'github-token': text.regex(/^[!-~]+$/, 'must be a token, with no spaces').optional(),
  'run-id': wholeNumber(1).optional(),
  'run-attempt': wholeNumber(1).optional(),
  repository: text.regex(/^[\w-][\w.-]*\/(?!\.\.?$)[\w.-]+$/, 'must be `owner/name`').optional(),
  'log-file': lines,
  artifacts: text.transform(linesOf).default(['auto']),
  'test-reports': lines,
  redact: lines,
  jobs: lines,
  'max-jobs': wholeNumber(1).default(DEFAULT_MAX_JOBS),
  'anthropic-api-key': text.optional(),
  'anthropic-federation-rule-id': text.optional(),
  'anthropic-organization-id': text.optional(),
  'anthropic-service-account-id': text.optional(),
  'anthropic-workspace-id': text.optional(),
  model: text.optional(),
  'use-model': z.enum(['auto', 'always', 'never'], 'must be `auto`, `always` or `never`').default('auto'),
  'max-model-calls': wholeNumber(0).default(DEFAULT_MAX_MODEL_CALLS),
  'trust-forks': flag.default(false),
  'check-run': flag.optional(),
  'check-name': text.max(200, 'must be at most 200 characters long').optional(),
  comment: flag.default(false),
  suggestions: flag.default(false),
  'rules-file': lines,
  history: flag.default(true),
  mode: z.enum(['analyze', 'trends'], 'must be `analyze` or `trends`').default('analyze'),
  days: wholeNumber(1, HISTORY_DAYS).default(DEFAULT_DAYS),
  'timeout-seconds': wholeNumber(1, MAX_TIMEOUT_SECONDS).default(DEFAULT_TIMEOUT_SECONDS),
  'fail-on-error': flag.default(false),
  'job-status': text.optional(),
});

const inputsSchema = fields
  .refine((inputs) => !inputs['anthropic-federation-rule-id'] || inputs['anthropic-organization-id'], {
    path: ['anthropic-organization-id'],
    error: 'must be set together with `anthropic-federation-rule-id`',
  })
  // The runner never masked a log file, and does not mask what is sent to the API.
  .transform((inputs) => ({ ...inputs, 'check-run': inputs['check-run'] ?? inputs['log-file'].length === 0 }));

export const INPUT_NAMES = fields.keyof().options;

export type Inputs = z.infer<typeof inputsSchema>;
export type GetInput = (name: (typeof INPUT_NAMES)[number]) => string;

/** Throws one error that names every bad input. */
export function readInputs(getInput: GetInput): Inputs {
  const given = new Map<string, string | undefined>(INPUT_NAMES.map((name) => [name, getInput(name) || undefined]));
  const result = inputsSchema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;

  const complaints = result.error.issues.map(({ path, message }) => ({ name: String(path[0]), message }));
  const sentences = complaints.map(({ name, message }) => `The input ${code(name)} ${message}.`);
  throw new FaultlineError('invalid_input', sentences.join(' '), {
    hint: "Correct it under `with:` in Faultline's step.",
    details: { inputs: complaints.map(({ name }) => name) },
  });
}

/** The values to hide. They are needed before the inputs are known to be valid. */
export function secretInputs(getInput: GetInput): string[] {
  return (['github-token', 'anthropic-api-key', 'redact'] as const).flatMap((name) => linesOf(getInput(name)));
}

/** Holds even when another input is bad. */
export function failsOnError(getInput: GetInput): boolean {
  return flag.safeParse(getInput('fail-on-error')).data ?? false;
}

function linesOf(value: string): string[] {
  return value
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
