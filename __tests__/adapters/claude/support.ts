import type { Project } from '../../../src/adapters/claude/options.js';
import { claudeOpinion, type ClaudeOptions } from '../../../src/adapters/claude/second-opinion.js';
import { describe } from '../../../src/present/analysis.js';
import type { Diagnosis } from '../../../src/model/cause.js';
import type { Candidate } from '../../../src/model/candidate.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { analysisSchema, withMetadata, type Metadata } from '../../../src/schema/analysis.js';
import type { Problem } from '../../../src/schema/problem.js';
import { readText, runnerLog, type TestStep } from '../../support/logs.js';
import { API_KEY, useMessagesServer, type Behaviour } from '../../support/messages-server.js';

export const HEADLINE = 'site.toml:2: no theme called darkk';
export const OTHER_LINE = 'mirror one did not answer';
export const OUTPUT = ['loading the site', OTHER_LINE, HEADLINE, 'giving up'].join('\n');
export const FILES = { 'site.toml': 'title = "Shop"\ntheme = "darkk"\n', 'docs/index.md': '# Shop\n' };
export const RUN_FACTS = { jobs: [{ id: 7, name: 'site' }], fingerprint: 'f00d', origin: 'this_change' as const };

interface Given {
  step?: TestStep;
  finding?: Partial<Candidate>;
  confidence?: number;
  metadata?: Metadata;
}

/** A cause with a fixed reading of a real log, so that these tests do not move with the rules. */
export async function aCause({ step: given, finding, confidence = 0.75, metadata }: Given = {}): Promise<Diagnosis> {
  const [log] = await readText(runnerLog({ run: 'sitegen build', output: OUTPUT, exitCode: 1, ...given }));
  const step = log!.failedSteps[0]!;
  const candidate = (text: string, rest: Partial<Candidate>): Candidate => ({
    subtype: 'build_config',
    strength: 'clue',
    cause: 'The rules say that the site did not build.',
    fix: 'The rules say to mend the site.',
    tool: 'sitegen',
    evidence: [step.lines.find((line) => line.text.includes(text)) ?? step.lines[0]!],
    block: [],
    places: [],
    score: 1,
    ...rest,
  });
  const best = candidate(HEADLINE, {
    places: [{ path: 'site.toml', line: 2 }],
    reproduce: 'sitegen build',
    ...finding,
  });
  const source = {
    log: log!,
    step,
    instances: [best] as const,
    rivals: () => [candidate(OTHER_LINE, { subtype: 'timeout' })],
  };
  return { source, analysis: withMetadata(describe(source, confidence), { ...RUN_FACTS, ...metadata }) };
}

/** Gives a test file a way to run the stage, with the real SDK, against a stand-in. */
export function useOpinion() {
  const start = useMessagesServer();
  return async (
    behaviours: Behaviour | Behaviour[],
    { causes, project = {}, ...options }: Partial<ClaudeOptions> & { causes?: Diagnosis[]; project?: Project } = {},
  ) => {
    const server = await start(...[behaviours].flat());
    const before = causes ?? [await aCause()];
    const warnings: Problem[] = [];
    const after = await claudeOpinion({
      mode: 'auto',
      maxCalls: 5,
      login: { apiKey: API_KEY },
      baseUrl: server.url,
      redactor: new Redactor(),
      warn: (problem) => warnings.push(problem),
      ...options,
    })(before, project);
    const analyses = after.map(({ analysis }) => analysisSchema.parse(analysis));
    return { ...server, warnings, analyses, analysis: analyses[0]!, rules: before[0]!.analysis };
  };
}
