import { plural } from '../base/prose.js';
import { clip } from '../base/clip.js';
import type { Analysis } from '../schema/analysis.js';
import { problem, type Warn } from '../schema/problem.js';
import { listForm, type Output, type Report } from '../schema/report.js';

/** Well under the 128 KB that Linux allows one environment variable, which is how the next step receives it. */
const MAX_OUTPUT_BYTES = 100_000;

/** The `analysis` output. Past its size limit it drops optional fields, then analyses from the end, and warns. */
export function toOutput(report: Report, warn: Warn): Output {
  const whole = flattened(report);
  if (fits(whole)) return whole;

  const lean = report.analyses.map(requiredFields);
  const keeping = (count: number) => {
    const { analyses, summary } = listForm(lean.slice(0, count));
    return flattened({
      analyses,
      summary: count < lean.length ? { ...summary, omitted: lean.length - count } : summary,
    });
  };
  let count = 0;
  while (count < lean.length && fits(keeping(count + 1))) count++;
  const omitted = count < lean.length ? ` and the last ${plural(lean.length - count, 'cause')}` : '';
  const message = `The analysis is larger than ${MAX_OUTPUT_BYTES / 1000} KB, so it leaves out optional fields${omitted}.`;
  warn(
    problem('truncated', message, {
      hint: 'The `report-file` output, and `--each` on the command line, hold everything.',
    }),
  );
  return keeping(count);
}

function flattened(report: Report): Output {
  return { ...report.analyses[0], ...report };
}

function fits(output: Output): boolean {
  return Buffer.byteLength(JSON.stringify(output)) <= MAX_OUTPUT_BYTES;
}

function requiredFields(analysis: Analysis): Analysis {
  const { failure_type, subtype, root_cause, fix_summary, severity, confidence, evidence } = analysis;
  const affected_files = analysis.affected_files.slice(0, 20);
  const fix_steps = analysis.fix_steps.slice(0, 10).map((step) => ({ ...step, change: clip(step.change, 1000) }));
  return { failure_type, subtype, root_cause, fix_summary, severity, confidence, affected_files, evidence, fix_steps };
}
