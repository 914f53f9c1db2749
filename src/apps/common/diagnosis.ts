import { filesUrl } from '../../adapters/github/publish/subject.js';
import type { Outcome } from '../../engine/analyze.js';
import type { Bytes } from '../../model/log.js';
import type { Standing } from '../../model/standing.js';
import { markdownReport } from '../../present/markdown.js';
import { blocks, prose } from '../../present/markup.js';
import { standingSentences } from '../../present/standing.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Problem } from '../../schema/problem.js';

export interface Diagnosis extends Outcome {
  /** For a branch or a pull request. */
  standing?: Standing | undefined;
  /** Downloads a job's log again, where the jobs are GitHub's. */
  logOf?: ((jobId: number) => Promise<Bytes>) | undefined;
}

/** What the report leaves unsaid: which runs it is of, and whether finding nothing proves anything. */
export function statusSentences({ standing, report, undecided }: Diagnosis, redactor: Redactor): string[] {
  const sentences = standing ? standingSentences(standing).map((sentence) => redactor.text(sentence)) : [];
  return undecided && report.analyses.length === 0
    ? [...sentences, 'No job has failed, but that is not a pass.']
    : sentences;
}

/** With no cause and no verdict, the report's "No failures." would mislead. */
export function hasReport({ report, undecided }: Diagnosis): boolean {
  return report.analyses.length > 0 || !undecided;
}

export function markdownOf(
  diagnosis: Diagnosis,
  redactor: Redactor,
  warnings: readonly Problem[] = [],
  maxBytes = Infinity,
): string {
  const { report, run } = diagnosis;
  const status = statusSentences(diagnosis, redactor).map(prose).join(' ');
  const options = { maxBytes: maxBytes - Buffer.byteLength(status), filesUrl: run && filesUrl(run), warnings };
  return blocks(status, hasReport(diagnosis) && markdownReport(report, options));
}
