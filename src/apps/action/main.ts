import * as core from '@actions/core';
import { publish } from '../../adapters/github/publish/publish.js';
import { filesUrl } from '../../adapters/github/publish/subject.js';
import { errorMarkdown, markdownReport } from '../../present/markdown.js';
import { Redactor } from '../../redact/redactor.js';
import { toEnvelope } from '../../schema/problem.js';
import { Budget } from '../../sources/run/budget.js';
import { markdownOf } from '../common/diagnosis.js';
import { limitHeapGrowth } from '../common/heap.js';
import { analyzeInputs } from './analyze.js';
import { checkNamesOf } from './check-name.js';
import { readContext } from './context.js';
import { before, deadlinesFor } from './deadline.js';
import { failsOnError, readInputs, secretInputs } from './inputs.js';
import { setOutputs, type Delivery } from './outputs.js';
import { clientOf, type Setting } from './setting.js';
import { MAX_SUMMARY_BYTES, annotate, printError, printReport, printWarnings, writeSummary } from './step.js';
import { collectWarnings, type Warnings } from './warnings.js';

/** Time for the last lines to reach the runner, before anything left over from a missed deadline is ended. */
const EXIT_GRACE_MS = 500;

/** The action. Whatever goes wrong, it sets its outputs, and it fails the step only with `fail-on-error`. */
export async function main(): Promise<void> {
  limitHeapGrowth();
  // The outputs go to a file, and are worth setting when no one reads the log any more.
  process.stdout.on('error', () => undefined);
  const apiKey = core.getInput('anthropic-api-key');
  if (apiKey) core.setSecret(apiKey);
  const redactor = new Redactor(secretInputs(core.getInput));
  const warnings = collectWarnings(redactor);

  try {
    await setOutputs(await analyzeAndPublish(redactor, warnings), warnings);
  } catch (cause) {
    const error = redactor.problem(toEnvelope(cause).error);
    printError(error, failsOnError(core.getInput));
    await writeSummary(errorMarkdown(error), warnings.warn);
    await setOutputs({ error }, warnings);
  }
  printWarnings(warnings.list());
  setTimeout(() => process.exit(), EXIT_GRACE_MS).unref();
}

async function analyzeAndPublish(redactor: Redactor, { warn, list }: Warnings): Promise<Delivery> {
  const inputs = readInputs(core.getInput);
  const deadlines = deadlinesFor(inputs['timeout-seconds'], warn);
  const context = await readContext();
  const setting: Setting = { inputs, context, redactor, warn, signal: deadlines.analysis, budget: new Budget(inputs) };
  if (inputs.mode === 'trends') return before(deadlines.final, (await import('./trends.js')).reportTrends(setting));

  const outcome = await before(deadlines.final, analyzeInputs(setting));
  const { report, run, complete, trusted, publishable } = outcome;

  const publishing = { ...setting, signal: deadlines.final };
  const shownRun = { ...run, workflowPath: redactor.text(run.workflowPath) };
  const names = await checkNamesOf(run, publishing);
  const publication = { run: shownRun, report, warnings: list(), ...names, flaked: outcome.flaked };
  const channels = {
    checkRun: inputs['check-run'],
    comment: inputs.comment,
    suggestions: inputs.suggestions && trusted,
  };
  const client = clientOf(publishing, 'publishing');
  const check = publishable ? await publish(client, publication, channels, warn) : { needsAnnotations: true };

  printReport(report, check.url);
  if (check.needsAnnotations) annotate(report, shownRun.workflowPath);
  if (report.analyses.length > 0) {
    const options = { maxBytes: MAX_SUMMARY_BYTES, filesUrl: filesUrl(run), warnings: list() };
    await writeSummary(markdownReport(report, options), warn);
  }
  const markdown = markdownOf(outcome, redactor, list());
  return { report, markdown, everyJobRead: complete, offersPatch: trusted, checkUrl: check.url };
}
