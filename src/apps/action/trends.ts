import * as core from '@actions/core';
import { findTrends } from '../../engine/trends.js';
import { formatHistory } from '../../history/file.js';
import { trendsMarkdown } from '../../present/trends/markdown.js';
import { trendsText } from '../../present/trends/terminal.js';
import { FaultlineError } from '../../schema/problem.js';
import { listForm } from '../../schema/report.js';
import { HourlyBudget } from '../../sources/run/budget.js';
import { pastRunsOf } from '../common/trends.js';
import type { Delivery } from './outputs.js';
import { clientOf, type Setting } from './setting.js';
import { writeSummary } from './step.js';

/** `mode: trends`. It writes the job summary and its files, and nothing to GitHub. */
export async function reportTrends(setting: Setting): Promise<Delivery> {
  const { inputs, context, redactor, warn, signal } = setting;
  const [owner = context.current.owner, repo = context.current.repo] = inputs.repository?.split('/') ?? [];
  if (!owner || !repo) {
    const hint = 'Outside GitHub Actions, set `repository`.';
    throw new FaultlineError('invalid_input', 'Faultline cannot tell which repository to report on.', { hint });
  }
  const { source, openRepository } = pastRunsOf(clientOf({ ...setting, budget: new HourlyBudget() }), { owner, repo });
  const { trends, records } = await findTrends(
    source,
    { redactor, warn, signal, openRepository },
    { days: inputs.days, rules: inputs['rules-file'], history: inputs.history, artifacts: inputs.artifacts },
  );

  const markdown = trendsMarkdown(trends);
  core.info(trendsText(trends, { color: false }));
  await writeSummary(markdown, warn);
  const files = { trends: `${JSON.stringify(trends, null, 2)}\n`, history: formatHistory(records) };
  return { report: listForm([]), markdown, files, everyJobRead: false, offersPatch: false, checkUrl: undefined };
}
