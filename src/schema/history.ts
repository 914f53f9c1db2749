// One line of the history file. Every later release must open it: add optional fields, and change none.
import * as z from 'zod';
import { FAILURE_TYPES } from './taxonomy.js';

export const HISTORY_VERSION = 1;

const time = z.iso.datetime();

const jobSchema = z.looseObject({
  name: z.string(),
  step: z.string().optional(),
  url: z.string(),
  minutes: z.number().nonnegative(),
  versions: z.array(z.string()).optional().describe('Digests of what it ran on and with.'),
});

const failureSchema = z.looseObject({
  id: z.string(),
  test: z.string().optional().describe("The test's name. Absent for an error."),
  manner: z.string().describe('Equal for two failures that went wrong in the same way.'),
});

const causeSchema = z.looseObject({
  fingerprint: z.string(),
  failure_type: z.enum(FAILURE_TYPES),
  subtype: z.string().optional(),
  root_cause: z.string(),
  fix_summary: z.string(),
  file: z.string().optional(),
  transient: z.boolean(),
  can_flake: z.boolean().describe('Whether a pass on the same commit would prove it flaky.'),
  flaky: z.boolean().describe('All its jobs then passed on the same commit.'),
  jobs: z.array(jobSchema),
  failures: z.array(failureSchema),
});

/** One attempt of a run. */
export const historyRecordSchema = z.looseObject({
  version: z.literal(HISTORY_VERSION),
  repository: z.string(),
  run_id: z.int(),
  attempt: z.int(),
  workflow: z.string(),
  event: z.string(),
  branch: z.string(),
  sha: z.string(),
  fork: z.boolean(),
  created_at: time,
  ended_at: time,
  outcome: z.enum(['passed', 'failed', 'cancelled']),
  unread: z.boolean().optional().describe('A log of it could not be read.'),
  causes: z.array(causeSchema).optional(),
  retried: z
    .array(z.looseObject({ id: z.string(), test: z.string(), url: z.string() }))
    .optional()
    .describe('Tests that failed, and passed on a retry within their job.'),
  compared_with: z.int().optional().describe('The later run of the same commit that was searched for passes.'),
});

export type HistoryRecord = z.infer<typeof historyRecordSchema>;
export type CauseRecord = z.infer<typeof causeSchema>;
export type JobRecord = z.infer<typeof jobSchema>;
