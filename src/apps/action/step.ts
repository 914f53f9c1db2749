// What the action shows on its own step: log lines, annotations and the job summary. None of it needs a token.
import * as core from '@actions/core';
import { clip } from '../../base/clip.js';
import { annotationsOf } from '../../present/annotations.js';
import { commandFree, oneLine } from '../../present/harmless.js';
import { stepLogLines } from '../../present/step-log.js';
import { messageOf, problem, type Problem, type Warn } from '../../schema/problem.js';
import type { Report } from '../../schema/report.js';

export const MAX_SUMMARY_BYTES = 1024 * 1024;
/** The runner keeps this many annotations of each level for a step, and this much of each. */
const MAX_ANNOTATIONS = 10;
const MAX_MESSAGE_CHARS = 4096;

export function printReport(report: Report, checkUrl: string | undefined): void {
  for (const line of stepLogLines(report)) core.info(line);
  if (checkUrl) core.info(commandFree(oneLine(`Full report: ${checkUrl}`)));
}

export function annotate(report: Report, workflowPath: string): void {
  for (const { file, line, level, title, message } of annotationsOf(report, workflowPath, MAX_ANNOTATIONS)) {
    const send = level === 'failure' ? core.error : core.warning;
    send(commandFree(message), { title, file: commandFree(oneLine(file)), startLine: line });
  }
}

export function printWarnings(warnings: readonly Problem[]): void {
  for (const warning of warnings) core.warning(describe(warning), { title: 'Faultline' });
}

export function printError(error: Problem, failsStep: boolean): void {
  if (failsStep) core.setFailed(describe(error));
  else printWarnings([error]);
}

export async function writeSummary(markdown: string, warn: Warn): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  try {
    await core.summary.addRaw(markdown).write();
  } catch (error) {
    const hint = 'Check that the disk has room. The outputs are not affected.';
    warn(problem('publish_failed', `The job summary could not be written: ${messageOf(error)}`, { hint }));
  }
}

function describe({ code, message, hint }: Problem): string {
  return commandFree(oneLine(clip(`${message} ${hint} (${code})`, MAX_MESSAGE_CHARS)));
}
