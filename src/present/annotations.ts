import { clip } from '../base/clip.js';
import type { Analysis } from '../schema/analysis.js';
import type { Report } from '../schema/report.js';
import { oneLine } from './harmless.js';
import { fixLabel, placeOf, titleOf, unsaidReason } from './labels.js';

/** Two of these fit the 4,096 characters that a workflow command keeps, and so a check's 64 KB. */
const MAX_PART_CHARS = 2000;

/** A note on one line of a file. GitHub shows its text as it is, without Markdown. */
export interface Annotation {
  file: string;
  line: number;
  level: 'failure' | 'warning';
  title: string;
  message: string;
}

/** One annotation for each cause, at its place or else atop the workflow file. Its suspect's line and its further places follow while there is room. */
export function annotationsOf({ analyses }: Report, workflowPath: string, max: number): Annotation[] {
  const causes = analyses.map((analysis) => {
    const place = placeOf(analysis);
    const message = `${part(analysis.root_cause)}\n\n${fixLabel(analysis)}: ${part(analysis.fix_summary)}`;
    return { ...styleOf(analysis), file: place?.file ?? workflowPath, line: place?.line ?? 1, message };
  });

  const annotated = new Set(causes.map(({ file, line }) => `${file}:${line}`));
  const further: Annotation[] = [];
  for (const analysis of analyses) {
    const suspect = analysis.metadata?.suspects?.[0];
    if (!suspect?.line || annotated.has(`${suspect.file}:${suspect.line}`)) continue;
    annotated.add(`${suspect.file}:${suspect.line}`);
    const message = `${part(`${unsaidReason(suspect, analysis)} ${analysis.root_cause}`.trim())}\n\n${fixLabel(analysis)}: ${part(analysis.fix_summary)}`;
    const doubt = suspect.strong ? {} : { level: 'warning' as const };
    further.push({ ...styleOf(analysis), ...doubt, file: suspect.file, line: suspect.line, message });
  }
  for (const analysis of analyses) {
    for (const { file, line, message } of analysis.metadata?.locations ?? []) {
      if (!line || annotated.has(`${file}:${line}`)) continue;
      annotated.add(`${file}:${line}`);
      further.push({ ...styleOf(analysis), file, line, message: part(message.trim() || analysis.root_cause) });
    }
  }
  return [...causes, ...further].slice(0, max);
}

function styleOf(analysis: Analysis): Pick<Annotation, 'level' | 'title'> {
  const jobs = analysis.metadata?.jobs ?? [];
  const isAllowed = jobs.length > 0 && jobs.every((job) => job.allowed_to_fail);
  return { level: isAllowed ? 'warning' : 'failure', title: titleOf(analysis) };
}

function part(text: string): string {
  return oneLine(clip(text, MAX_PART_CHARS));
}
