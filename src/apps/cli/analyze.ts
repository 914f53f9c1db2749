import { isUrl } from '../../adapters/github/run-url.js';
import { toOutput } from '../../engine/output.js';
import { terminalReport } from '../../present/terminal.js';
import type { Invocation } from './invocation.js';
import { secondOpinionOf } from './second-opinion.js';
import { engineOf } from './settings.js';
import { UsageError, type Arguments } from './usage.js';

export async function printAnalysis(cli: Invocation): Promise<void> {
  const { inputs, each, json, patch } = cli.args;
  checkInputs(cli.args);
  const engine = await engineOf(cli, await secondOpinionOf(cli));
  if (each) return cli.forEachInput(async (input) => (await engine([input])).report);

  const { report, trusted } = await engine(inputs);
  if (patch)
    cli.print((await import('../../enrich/fix/combined-patch.js')).combinedPatch(trusted ? report.analyses : []));
  else if (json) cli.printJson(toOutput(report, cli.warn), 2);
  else if (!cli.args['print-prompt']) cli.print(terminalReport(report, { color: cli.color }));
}

function checkInputs({ inputs, each, patch, repo, baseline }: Arguments): void {
  if (!inputs.some(isUrl)) {
    if (patch && repo === undefined) throw new UsageError('--patch needs --repo DIR, the checkout to patch.');
  } else if (inputs.length > 1 && !each) throw new UsageError('Give one URL, or add --each.');
  else if ((repo ?? baseline) !== undefined) {
    throw new UsageError("--repo and --baseline are for log files. A run's files and history are read from GitHub.");
  }
}
