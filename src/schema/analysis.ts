import * as z from 'zod';
import { FAILURE_TYPES, SEVERITIES } from './taxonomy.js';

export const MAX_EVIDENCE_LINES = 10;
export const MAX_EVIDENCE_CHARS = 500;

/** Whether a path is relative, uses `/`, and stays inside the repository. */
export function isRepositoryPath(path: string): boolean {
  return path !== '' && !/^(?:\/|[A-Za-z]:)|[\\\0\r\n]/.test(path) && !path.split('/').includes('..');
}

const repositoryPath = z.string().refine(isRepositoryPath, 'must be relative to the repository root, with /');
const lineNumber = z.int().positive();

export const fixStepSchema = z
  .object({
    action: z.enum(['update', 'add', 'delete', 'create', 'verify']),
    file: z.union([repositoryPath, z.literal('')]).describe('Empty only in a verify step.'),
    change: z.string().min(1),
    line: lineNumber.nullish(),
    description: z.string().nullish(),
  })
  .refine((step) => step.file !== '' || step.action === 'verify', 'only a verify step may have no file');

const locationSchema = z.object({
  file: repositoryPath,
  line: lineNumber.nullish(),
  column: lineNumber.nullish(),
  message: z.string(),
});

export const jobSchema = z.object({
  id: z.int().nullish().describe('Absent for a log file.'),
  name: z.string(),
  step: z.string().nullish(),
  url: z.string().nullish().describe('Opens the failing step.'),
  allowed_to_fail: z.boolean().nullish(),
});

const failureSchema = z.object({
  id: z.string().describe('The same for the same test or error in every run.'),
  name: z.string().describe("The test's full name, or the error's rule or code."),
  file: repositoryPath.nullish(),
  line: lineNumber.nullish(),
  message: z.string(),
  expected: z.string().nullish(),
  actual: z.string().nullish(),
});

const suspectSchema = z.object({
  file: repositoryPath,
  line: lineNumber.nullish().describe("The head's line. For deleted lines, where they stood. Absent for a whole file."),
  end_line: lineNumber.nullish(),
  reason: z.string(),
  strong: z.boolean().nullish().describe('The link is proof enough that the change caused the failure.'),
  hunk: z.string().nullish().describe('A few lines of the diff, each after its `+`, `-` or space.'),
});

const metadataSchema = z.looseObject({
  engine: z.enum(['rules', 'claude']).nullish(),
  tool: z.string().nullish().describe('The tool that reported the cause.'),
  fingerprint: z.string().nullish().describe('Equal for the same cause across jobs, systems and runs.'),
  jobs: z.array(jobSchema).nullish(),
  locations: z.array(locationSchema).nullish().describe("Places in the project's own files, best first."),
  failed_tests: z.array(z.string()).nullish(),
  failures: z.array(failureSchema).nullish().describe("Up to 50 of the cause's failed tests or errors."),
  failure_count: z.int().nullish().describe("How many there are in all, by the tool's own total where it prints one."),
  fix_basis: z
    .enum(['rule', 'change', 'log', 'model', 'none'])
    .nullish()
    .describe('Where the fix comes from. With `none`, `fix_summary` is only the next step to take.'),
  suspects: z
    .array(suspectSchema)
    .nullish()
    .describe('Up to 3 parts of the change that probably caused it, best first.'),
  only_in: z
    .string()
    .nullish()
    .describe('What sets the failed legs of a matrix apart. It is a contributing factor too.'),
  expected: z.string().nullish(),
  actual: z.string().nullish(),
  value_diff: z.string().nullish().describe('How the two differ: lines after `-` (expected), `+` (actual) or a space.'),
  passage: z
    .string()
    .nullish()
    .describe("The failure's lines in the log's order, where `evidence` is not that already."),
  totals: z.string().nullish().describe('The line in which the tool counted its failures.'),
  source: z
    .object({ start_line: lineNumber, text: z.string() })
    .nullish()
    .describe('A few lines of the file around the first location.'),
  reproduce: z.string().nullish().describe('The shortest command that shows the failure locally.'),
  runbook: z.string().nullish().describe("The link given by the project's own rule."),
  transient: z.boolean().nullish().describe('True only when a plain re-run will probably pass.'),
  origin: z.enum(['this_change', 'pre_existing', 'flaky', 'unknown']).nullish(),
  origin_reason: z.string().nullish(),
  origin_url: z.string().nullish().describe('The run or commit that proves the origin.'),
  last_green: z
    .object({ sha: z.string(), url: z.string(), commits: z.int() })
    .nullish()
    .describe('On a branch: the run in which the job last passed, and the number of commits since.'),
  broken_by: z
    .object({
      sha: z.string(),
      title: z.string(),
      author: z.string(),
      url: z.string(),
      pull_request: z.int().nullish(),
    })
    .nullish()
    .describe('The commit that broke the branch, where one can be told.'),
  broken_in: z
    .object({ commits: z.int(), url: z.string() })
    .nullish()
    .describe('Where one commit cannot be told: how many may have broken the branch, and the range that holds them.'),
  owners: z.array(z.string()).nullish().describe('From CODEOWNERS, for the first suspect or else the first location.'),
  seen: z
    .object({
      runs: z.int().describe('The runs in which it failed.'),
      flaky_runs: z.int().describe('Those in which it then passed on the same commit.'),
      total_runs: z.int().nullish().describe('All the runs of the workflows that it was seen in.'),
      first_seen: z.string(),
      last_seen: z.string(),
    })
    .nullish()
    .describe('From the history file.'),
  patch: z.string().nullish().describe('A unified diff.'),
  auto_apply: z.boolean().nullish().describe('Whether the patch may be applied without review.'),
  model: z.object({ name: z.string(), input_tokens: z.int(), output_tokens: z.int() }).nullish(),
});

export const analysisSchema = z.object({
  failure_type: z.enum(FAILURE_TYPES),
  subtype: z.string().nullish(),
  root_cause: z.string().min(10),
  fix_summary: z.string().min(10),
  severity: z.enum(SEVERITIES),
  confidence: z.number().min(0).max(1).describe('The probability that the type and the headline are both right.'),
  affected_files: z.array(repositoryPath),
  evidence: z
    .array(
      z
        .string()
        .max(MAX_EVIDENCE_CHARS)
        .regex(/^[^\n]*$/),
    )
    .max(MAX_EVIDENCE_LINES)
    .describe(
      'Log lines, verbatim but for timestamps, colour, runner markers and redaction. The first is the headline.',
    ),
  fix_steps: z.array(fixStepSchema),
  contributing_factors: z.array(z.string()).nullish(),
  alternative_fixes: z
    .array(z.object({ description: z.string(), pros: z.array(z.string()), cons: z.array(z.string()) }))
    .nullish(),
  tags: z.array(z.string()).nullish(),
  related_issues: z.array(z.object({ number: z.int(), title: z.string(), url: z.string() })).nullish(),
  estimated_time: z.string().nullish().describe('minutes, hour or hours.'),
  metadata: metadataSchema.nullish(),
});

export type Analysis = z.infer<typeof analysisSchema>;
export type Failure = z.infer<typeof failureSchema>;
export type FixStep = z.infer<typeof fixStepSchema>;
export type Job = z.infer<typeof jobSchema>;
export type ReportedSuspect = z.infer<typeof suspectSchema>;
export type Location = z.infer<typeof locationSchema>;
export type Metadata = z.infer<typeof metadataSchema>;

/** A copy of the analysis with these metadata keys set. */
export function withMetadata(analysis: Analysis, metadata: Metadata): Analysis {
  return { ...analysis, metadata: { ...analysis.metadata, ...metadata } };
}
