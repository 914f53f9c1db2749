import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { combinedPatch } from '../../enrich/fix/combined-patch.js';
import { toOutput } from '../../engine/output.js';
import { errorMarkdown } from '../../present/markdown.js';
import { messageOf, problem, type Envelope, type Problem, type Warn } from '../../schema/problem.js';
import type { Report, ReportFile } from '../../schema/report.js';
import type { Warnings } from './warnings.js';

/** An output often becomes an environment variable, which Linux limits to 128 KB. */
const MAX_WARNINGS_BYTES = 100_000;

export interface Delivery {
  report: Report;
  markdown: string;
  /** The text of the files that `mode: trends` writes. */
  files?: { trends: string; history: string };
  everyJobRead: boolean;
  /** False for a fork that is not trusted. */
  offersPatch: boolean;
  checkUrl: string | undefined;
}

/** Sets every output, the ones that do not apply to an empty string. */
export async function setOutputs(result: Delivery | Envelope, { warn, list }: Warnings): Promise<void> {
  const delivery = 'error' in result ? undefined : result;
  const whole = 'error' in result ? result : result.report;
  const analyses = delivery?.report.analyses ?? [];
  const [first] = analyses;

  const analysis = 'error' in whole ? whole : toOutput(whole, warn);
  const patch = delivery?.offersPatch ? combinedPatch(analyses) : '';
  const patchFile = patch && (await saveFile('fix.patch', patch, warn));
  const { files } = delivery ?? {};
  const trendsFile = files && (await saveFile('trends.json', files.trends, warn));
  const historyFile = files && (await saveFile('history.jsonl', files.history, warn));
  const content: ReportFile = { ...whole, warnings: list() };
  const reportFile = await saveFile('report.json', `${JSON.stringify(content, null, 2)}\n`, warn);
  const markdown = 'error' in result ? errorMarkdown(result.error) : result.markdown;
  const markdownFile = await saveFile('report.md', `${markdown}\n`, warn);

  const outputs = {
    analysis: JSON.stringify(analysis),
    status: first || files ? 'analyzed' : delivery ? 'no_failures' : 'error',
    'failure-type': first?.failure_type,
    subtype: first?.subtype,
    severity: first?.severity,
    confidence: first?.confidence,
    'root-cause': first?.root_cause,
    'fix-summary': first?.fix_summary,
    transient: Boolean(first && delivery?.everyJobRead && analyses.every(({ metadata }) => metadata?.transient)),
    warnings: JSON.stringify(thatFit(list())),
    'report-file': reportFile,
    'markdown-file': markdownFile,
    'trends-file': trendsFile,
    'history-file': historyFile,
    'check-run-url': delivery?.checkUrl,
    'patch-file': patchFile,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, String(value ?? ''));
}

/** Saves outside the workspace, so that no later step commits the file. Returns its path, or '' if that fails. */
async function saveFile(name: string, content: string, warn: Warn): Promise<string> {
  try {
    const path = join(await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), 'faultline-')), name);
    await writeFile(path, content);
    return path;
  } catch (error) {
    const hint = 'Check that RUNNER_TEMP exists and has room. The `analysis` output is not affected.';
    warn(problem('publish_failed', `${name} could not be written: ${messageOf(error)}`, { hint }));
    return '';
  }
}

function thatFit(warnings: readonly Problem[]): Problem[] {
  let bytes = 0;
  const kept = warnings.filter(
    (warning) => (bytes += Buffer.byteLength(JSON.stringify(warning))) <= MAX_WARNINGS_BYTES,
  );
  if (kept.length === warnings.length) return kept;
  const message = `This output leaves out ${warnings.length - kept.length} of the warnings.`;
  return [...kept, problem('truncated', message, { hint: 'The `report-file` output has them all.' })];
}
