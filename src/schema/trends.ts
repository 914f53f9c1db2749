import * as z from 'zod';
import { problemSchema } from './problem.js';
import { FAILURE_TYPES } from './taxonomy.js';

const count = z.int().nonnegative();

const runCounts = {
  total: count,
  failed: count.describe('Runs whose last attempt failed.'),
  flaky: count.describe('Runs in which something failed, and then passed on the same commit.'),
};

const sightingsSchema = z.object({
  runs: count.describe('The runs in which it failed, in any attempt.'),
  flaky_runs: count.describe('Those in which it then passed on the same commit.'),
  first_seen: z.string(),
  last_seen: z.string(),
  url: z.string().describe('The job that it last failed.'),
});

const causeSchema = z.object({
  fingerprint: z.string(),
  failure_type: z.enum(FAILURE_TYPES),
  subtype: z.string().nullish(),
  root_cause: z.string(),
  fix_summary: z.string(),
  minutes: z.number().describe('The time of the jobs that it failed.'),
  ...sightingsSchema.shape,
  flaky_test: z.boolean().describe('It is a test, and flaked in at least half of the runs that it failed.'),
  ongoing: z.boolean().describe('It still fails the default branch, or keeps coming back.'),
  trend: z.enum(['new', 'rising', 'steady']).nullish().describe('Against the period before, where that was read.'),
  previous_runs: count.nullish(),
  file: z.string().nullish(),
  owners: z.array(z.string()).nullish(),
});

export const trendsSchema = z.object({
  repository: z.string(),
  window: z.object({ from: z.string(), to: z.string() }),
  runs: z.object({ ...runCounts, unread: count.describe('Runs with a log that has expired, or is yet to be read.') }),
  minutes: z.number().describe('The time of all the jobs that the causes failed.'),
  days: z.array(z.object({ date: z.string(), ...runCounts })),
  causes: z.array(causeSchema).describe('The costliest first.'),
  tests: z.array(z.object({ id: z.string(), name: z.string(), ...sightingsSchema.shape })).describe('Flakiest first.'),
  jobs: z.array(z.object({ name: z.string(), workflow: z.string(), ...sightingsSchema.shape })).describe('Likewise.'),
  previous: z.object(runCounts).nullish().describe('The period before, where that was read.'),
  gone: z.array(causeSchema).describe('The causes that only the period before had.'),
  default_branch: z.object({
    name: z.string(),
    red_minutes: z.number().describe("How long some workflow's latest run of a push had failed."),
    times_red: count,
    longest_red_minutes: z.number(),
    red_since: z.string().nullish().describe('Set while it is still red.'),
  }),
  warnings: z.array(problemSchema),
});

export type Trends = z.infer<typeof trendsSchema>;
export type CauseTrend = z.infer<typeof causeSchema>;
export type Sightings = z.infer<typeof sightingsSchema>;
