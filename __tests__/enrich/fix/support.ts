import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { FixContext } from '../../../src/enrich/fix/context.js';
import { withFix } from '../../../src/enrich/fix/fix.js';
import type { Candidate } from '../../../src/model/candidate.js';
import type { Cause } from '../../../src/model/cause.js';
import { surroundingsOf, type Stated } from '../../../src/model/finding.js';
import type { JobFacts, Step } from '../../../src/model/log.js';
import type { Repository } from '../../../src/model/repository.js';
import { toAnalysis } from '../../../src/present/analysis.js';
import { toCandidate } from '../../../src/rank/scan.js';
import { failedInstruction } from '../../../src/readers/common/dockerfile.js';
import { analysisSchema, type Analysis, type Job } from '../../../src/schema/analysis.js';

export type Files = Record<string, string>;

export const CI = '.github/workflows/ci.yml';

/** A repository in memory, rationed like GitHub's. `reads` lists each file that was asked for. */
export function repositoryOf(files: Files, { executables = [] as string[], unlisted = [] as string[] } = {}) {
  const reads = new Set<string>();
  const paths = new Set(Object.keys(files).filter((path) => !unlisted.includes(path)));
  const repository: Repository = {
    list: async () => ({ paths, executables: new Set(executables), complete: unlisted.length === 0 }),
    read: async (path) => {
      reads.add(path);
      return files[path];
    },
  };
  return { ...repository, reads };
}

export interface Setting extends Partial<FixContext> {
  step?: Partial<Step>;
  facts?: Partial<JobFacts>;
  job?: Job;
  confidence?: number;
}

export function line(text: string, directory?: string) {
  return { number: 1, text, body: text, directory };
}

/** A cause as the log alone gives it. By default the failed step is `run: make`. */
export function causeOf(findings: Partial<Candidate> | Partial<Candidate>[], setting: Setting = {}): Cause {
  const step: Step = { kind: 'run', title: 'make', script: ['make'], inputs: {}, env: {}, lines: [], ...setting.step };
  const facts: JobFacts = {
    workspaces: ['/home/runner/work/shop/shop'],
    runtimes: new Map(),
    actions: new Map(),
    packages: new Map(),
    permissions: new Map(),
    ...setting.facts,
  };
  const log = { outcome: 'failed' as const, failedSteps: [step], earlierSteps: [], facts };
  const [first, ...rest] = [findings].flat().map((given) => {
    const words = { cause: 'The cause that the log shows.', fix: 'The advice that the log supports.' };
    const finding = {
      subtype: 'compile',
      strength: 'verdict',
      evidence: [line('error: it broke')],
      ...words,
      ...given,
    } as Stated;
    return { ...toCandidate(finding, surroundingsOf(line(''), step, facts), { tool: 'tool' }), ...given };
  });
  const source = { log, step, turn: 0, rivals: () => [], doubts: [], instruction: failedInstruction(step) };
  const jobs = setting.job ? [setting.job] : [];
  return { failures: [first!, ...rest], unlisted: 0, source, confidence: setting.confidence ?? 0.95, jobs, notes: [] };
}

export function failOnWarning({ message }: { message: string }): never {
  throw new Error(message);
}

/** The validated analysis after `withFix`. A warning fails the test, unless the setting takes it. */
export async function fixed(
  findings: Partial<Candidate> | Partial<Candidate>[],
  files: Files,
  setting: Setting = {},
): Promise<Analysis> {
  const context = { repository: repositoryOf(files), warn: failOnWarning, ...setting };
  const analysis = analysisSchema.parse(toAnalysis(await withFix(causeOf(findings, setting), context)));
  // Running the default step again confirms every fix, and is no part of any.
  return { ...analysis, fix_steps: analysis.fix_steps.filter(({ change }) => change !== 'make') };
}

/** The locations, as `file:line`. */
export function placesOf(analysis: Analysis): string[] {
  return (analysis.metadata?.locations ?? []).map(({ file, line }) => (line ? `${file}:${line}` : file));
}

export function writeFiles(root: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** The files after git itself has applied a patch to them, and those that are then executable. */
export function gitApply(files: Files, patch: string | null | undefined) {
  const root = mkdtempSync(join(tmpdir(), 'faultline-'));
  try {
    writeFiles(root, files);
    execFileSync('git', ['-c', 'core.autocrlf=false', 'apply', '-'], { cwd: root, input: patch ?? '', stdio: 'pipe' });
    const paths = Object.keys(files);
    return {
      files: Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), 'utf8')])),
      executables: paths.filter((path) => statSync(join(root, path)).mode & 0o100),
    };
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** The files after the finding's patch. */
export async function patched(findings: Partial<Candidate> | Partial<Candidate>[], files: Files, setting?: Setting) {
  return gitApply(files, (await fixed(findings, files, setting)).metadata?.patch).files;
}

/** A workflow with one job, `test`. The lines of `job` start on line 5. */
export function workflow(job: string, top = ''): string {
  const indented = job.replace(/^(?=.)/gm, '    ');
  return `on: push\n${top}jobs:\n  test:\n    runs-on: ubuntu-latest\n${indented}\n`;
}
