// Turns flags into the pipeline's options.
import { checkDirectory, directoryRepository } from '../../adapters/files/directory.js';
import { isUrl } from '../../adapters/github/run-url.js';
import { readBaseline } from '../../sources/log/baseline.js';
import type { Baseline } from '../../model/log.js';
import type { LogOptions } from '../../engine/analyze-logs.js';
import { FaultlineError } from '../../schema/problem.js';
import type { Invocation } from './invocation.js';
import { rulesOf } from './rules.js';

export async function pipelineOptions(cli: Invocation): Promise<LogOptions> {
  const { args, redactor, warn } = cli;
  if (args.repo !== undefined) await checkDirectory(args.repo);
  const repository = args.repo === undefined ? undefined : directoryRepository(args.repo);
  return {
    redactor,
    warn,
    repository,
    baseline: await baselineOf(cli),
    // A run's rules are read once GitHub has said which commit to trust.
    projectRules: args.inputs.every(isUrl) ? undefined : await rulesOf(cli, repository),
  };
}

async function baselineOf(cli: Invocation): Promise<Baseline | undefined> {
  const { baseline } = cli.args;
  if (baseline === undefined) return undefined;
  const [source, another] = await cli.sources([baseline]);
  if (!source || another) {
    throw new FaultlineError('invalid_input', `${baseline} holds several jobs.`, {
      hint: "Give --baseline one job's log.",
    });
  }
  return readBaseline(source.open(), { name: source.name, redactor: cli.redactor, warn: cli.warn });
}
