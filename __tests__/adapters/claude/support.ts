import { claudeOpinion, type ClaudeOptions } from '../../../src/adapters/claude/second-opinion.js';
import type { Candidate } from '../../../src/model/candidate.js';
import type { Cause } from '../../../src/model/cause.js';
import { surroundingsOf, type Stated } from '../../../src/model/finding.js';
import type { Project } from '../../../src/model/project.js';
import { toAnalysis } from '../../../src/present/analysis.js';
import { toCandidate } from '../../../src/rank/scan.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { analysisSchema } from '../../../src/schema/analysis.js';
import type { Problem } from '../../../src/schema/problem.js';
import { readText, runnerLog, type TestStep } from '../../support/logs.js';
import { API_KEY, useMessagesServer, type Behaviour } from '../../support/messages-server.js';

export const HEADLINE = 'site.toml:2: no theme called darkk';
export const OTHER_LINE = 'mirror one did not answer';
export const OUTPUT = ['loading the site', OTHER_LINE, HEADLINE, 'giving up'].join('\n');
export const FILES = { 'site.toml': 'title = "Shop"\ntheme = "darkk"\n', 'docs/index.md': '# Shop\n' };
export const RUN_FACTS = { jobs: [{ id: 7, name: 'site' }], fingerprint: 'f00d' };

interface Given {
  step?: TestStep;
  finding?: Partial<Candidate>;
  confidence?: number;
  /** What earlier stages have learnt. */
  learnt?: Partial<Cause>;
}

/** A cause with a fixed reading of a real log, so that these tests do not move with the rules. */
export async function aCause({ step: given, finding, confidence = 0.75, learnt }: Given = {}): Promise<Cause> {
  const [log] = await readText(runnerLog({ run: 'sitegen build', output: OUTPUT, exitCode: 1, ...given }));
  const step = log!.failedSteps[0]!;
  const candidate = (text: string, rest: Partial<Candidate>): Candidate => {
    const line = step.lines.find((each) => each.text.includes(text)) ?? step.lines[0]!;
    const words = { cause: 'The rules say that the site did not build.', fix: 'The rules say to mend the site.' };
    const stated = { subtype: 'build_config', strength: 'clue', ...words, ...rest } as Stated;
    return toCandidate(stated, surroundingsOf(line, step, log!.facts), { tool: 'sitegen' });
  };
  const best = candidate(HEADLINE, {
    places: [{ path: 'site.toml', line: 2 }],
    reproduce: 'sitegen build',
    ...finding,
  });
  const rivals = () => [candidate(OTHER_LINE, { subtype: 'timeout' })];
  const source = { log: log!, step, turn: 0, rivals, doubts: [], instruction: [] };
  return { failures: [best], unlisted: 0, source, confidence, notes: [], ...RUN_FACTS, ...learnt };
}

/** Gives a test file a way to run the stage, with the real SDK, against a stand-in. */
export function useOpinion() {
  const start = useMessagesServer();
  return async (
    behaviours: Behaviour | Behaviour[],
    { causes, project = {}, ...options }: Partial<ClaudeOptions> & { causes?: Cause[]; project?: Project } = {},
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
    const analyses = after.map((cause) => analysisSchema.parse(toAnalysis(cause)));
    return { ...server, warnings, analyses, analysis: analyses[0]!, rules: toAnalysis(before[0]!) };
  };
}
