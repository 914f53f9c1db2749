import type { Redactor } from '../../redact/redactor.js';
import { code, listOf } from '../../base/prose.js';
import { unique } from '../../base/lists.js';
import type { LogLine } from '../../model/log.js';
import type { FileList } from '../../model/repository.js';
import { MAX_EVIDENCE_LINES } from '../../schema/analysis.js';
import { answerSchema, type Answer } from './answer.js';
import { inventedPaths } from './check-paths.js';
import type { Prompt } from './prompt.js';
import { plainProse, quotedWords } from './prose.js';

const MIN_PROSE_CHARS = 10;

/** An answer whose prose is plain, and whose evidence is our own copy of the lines that it cited. */
export interface Grounded extends Omit<Answer, 'evidence'> {
  evidence: [LogLine, ...LogLine[]];
  /** It also cited lines that it was never shown. */
  miscited: boolean;
}

/** The answer in a reply, or why there is none, in words that suit both the model and a warning. */
export function checkReply(
  reply: string,
  prompt: Prompt,
  redactor: Redactor,
  files: FileList | undefined,
): Grounded | { fault: string } {
  const { data: answer, error } = answerSchema.safeParse(parseJson(reply));
  if (error) {
    const fields = unique(error.issues.map(({ path }) => path.join('.'))).filter(Boolean);
    return { fault: fields.length > 0 ? `it breaks the schema at ${listOf(fields)}` : 'it is not a JSON object' };
  }

  const cited = unique(answer.evidence).map((margin) => prompt.lines[margin - 1]);
  const [headline, ...rest] = cited.filter((line) => line !== undefined).slice(0, MAX_EVIDENCE_LINES);
  if (!headline) return { fault: 'it cites no line of the log' };

  const root_cause = plainProse(answer.root_cause, redactor);
  const fix_summary = plainProse(answer.fix_summary, redactor);
  if (Math.min(root_cause.length, fix_summary.length) < MIN_PROSE_CHARS) {
    return { fault: 'its root_cause and fix_summary must each be a sentence' };
  }

  const shown = prompt.text.toLowerCase();
  const invented = unique(quotedWords(redactor.text(answer.root_cause)))
    .filter((word) => !shown.includes(word.toLowerCase()))
    .map((word) => code(word, 40));
  if (invented.length > 0) return { fault: `its root_cause names ${listOf(invented)}, which it was not shown` };

  const fix_steps = answer.fix_steps.map((step) => ({ ...step, change: plainProse(step.change, redactor) }));
  const paths = inventedPaths({ root_cause, fix_summary, fix_steps }, prompt.text, files).map((path) => code(path, 80));
  if (paths.length > 0) return { fault: `it names ${listOf(paths)}, which neither the log nor the repository holds` };

  return { ...answer, root_cause, fix_summary, evidence: [headline, ...rest], miscited: cited.includes(undefined) };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
