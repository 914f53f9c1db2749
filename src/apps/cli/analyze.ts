import { isUrl } from '../../adapters/github/address.js';
import { toOutput } from '../../engine/output.js';
import { commandFree, oneLine } from '../../present/harmless.js';
import { terminalReport } from '../../present/terminal.js';
import { hasReport, markdownOf, statusSentences, type Diagnosis } from '../common/diagnosis.js';
import type { Invocation } from './invocation.js';
import { secondOpinionFromFlags } from './second-opinion.js';
import { engineOf } from './settings.js';
import { UsageError, type Arguments } from './usage.js';

export async function printAnalysis(cli: Invocation): Promise<void> {
  const { inputs, each, json, markdown, patch } = cli.args;
  if (inputs.length === 0) await checkBranch(cli.args);
  else checkInputs(cli.args);
  const engine = await engineOf(cli, await secondOpinionFromFlags(cli));
  if (each) return cli.forEachInput(async (input) => (await engine([input])).report);

  const diagnosis = await engine(inputs);
  const { report, trusted } = diagnosis;
  if (json || patch || cli.args['print-prompt']) {
    if (diagnosis.standing) for (const sentence of statusSentences(diagnosis, cli.redactor)) cli.note(sentence);
    if (json) cli.printJson(toOutput(report, cli.warn), 2);
    if (patch && trusted)
      cli.print((await import('../../enrich/fix/combined-patch.js')).combinedPatch(report.analyses));
  } else if (markdown) cli.printMarkdown(markdownOf(diagnosis, cli.redactor, cli.warnings));
  else cli.print(forTerminal(diagnosis, cli));
}

function forTerminal(diagnosis: Diagnosis, { color, redactor }: Invocation): string {
  const status = statusSentences(diagnosis, redactor).map((sentence) => commandFree(oneLine(sentence)));
  const report = hasReport(diagnosis) && terminalReport(diagnosis.report, { color });
  return [status.join('\n'), report].filter(Boolean).join('\n\n');
}

async function checkBranch({ each, baseline, diff, base, repo }: Arguments): Promise<void> {
  const needsLog = 'needs a log file, or - for standard input';
  const [flag] = Object.entries({ each, baseline, diff, base }).find(([, value]) => value !== undefined) ?? [];
  if (flag) throw new UsageError(`--${flag} ${needsLog}.`);
  const { isCheckout } = await import('../../adapters/git/checkout.js');
  if (repo === undefined && !(await isCheckout('.')))
    throw new UsageError(`Outside a git checkout, analyze ${needsLog}, or a URL.`);
}

function checkInputs({ inputs, each, patch, repo, baseline, watch }: Arguments): void {
  if (!inputs.some(isUrl)) {
    if (patch && repo === undefined) throw new UsageError('--patch needs --repo DIR, the checkout to patch.');
    if (watch) throw new UsageError('--watch waits for runs on GitHub. Give it a URL, or no input.');
  } else if (inputs.length > 1 && !each) throw new UsageError('Give one URL, or add --each.');
  else if ((repo ?? baseline) !== undefined) {
    throw new UsageError("--repo and --baseline are for log files. A run's files and history are read from GitHub.");
  }
}
