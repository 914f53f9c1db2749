import type { SourceFile } from '../../enrich/fix/edit.js';
import type { CauseSource, LoggedCause } from '../../model/cause.js';
import type { LogLine } from '../../model/log.js';
import type { Project } from '../../model/project.js';
import { wordsFor } from '../../present/wording/index.js';
import type { Redactor } from '../../redact/redactor.js';
import { logSection } from './log-section.js';
import { projectSections } from './project-sections.js';
import { rowsOf, section } from './section.js';

/** With the instructions and the schema, about 6,000 tokens. The log gets whatever the other parts leave. */
export const MAX_PROMPT_CHARS = 13_000;
const STEP_CHARS = 1200;
const CANDIDATE_CHARS = 1200;
const MAX_RIVALS = 4;
const MAX_SCRIPT_LINES = 20;

/** What the model is shown of one cause, and our own copy of it to check the answer against. */
export interface Prompt {
  text: string;
  lines: readonly LogLine[];
  files: readonly SourceFile[];
}

export async function buildPrompt(cause: LoggedCause, project: Project, redactor: Redactor): Promise<Prompt> {
  const step = section('Failed step', rowsOf(describeStep(cause.source)), STEP_CHARS, redactor);
  const { text: code, files } = await projectSections(cause, project, redactor);
  const log = logSection(cause, MAX_PROMPT_CHARS - CANDIDATE_CHARS - step.length - code.length, redactor);
  const candidates = rowsOf(describeCandidates(cause, log.lines));
  const rules = section("The rules' candidates, best first", candidates, CANDIDATE_CHARS, redactor);
  return { text: `${step}${log.text}${code}${rules}`.trimEnd(), lines: log.lines, files };
}

function describeStep({ step, log: { facts } }: CauseSource): string[] {
  const runsOn = [facts.os ?? [], [...facts.runtimes].map((runtime) => runtime.join(' '))].flat();
  // A variable's value can be a secret that redaction does not know, and it is mostly its absence that matters.
  const variables = Object.entries(step.env).map(([name, value]) => (value === '' ? `${name} (empty)` : name));
  const fields = {
    name: step.name,
    on: runsOn.join(', '),
    'exit code': step.exitCode?.toString(),
    uses: step.kind === 'action' ? step.title : undefined,
    env: variables.join(', '),
  };
  return [
    ...Object.entries(fields).flatMap(([name, value]) => (value ? `${name}: ${value}` : [])),
    ...Object.entries(step.inputs).map(([name, value]) => `with ${name}: ${value}`),
    ...step.script.slice(0, MAX_SCRIPT_LINES).map((line) => `run: ${line}`),
  ];
}

function describeCandidates({ failures, source: { rivals } }: LoggedCause, shown: readonly LogLine[]): string[] {
  return [failures[0], ...rivals().slice(0, MAX_RIVALS)].map((candidate) => {
    const { subtype, evidence } = candidate;
    const margin = shown.indexOf(evidence[0]) + 1;
    return `${subtype}${margin > 0 ? `, line ${margin}` : ''}: ${wordsFor(candidate).cause}`;
  });
}
