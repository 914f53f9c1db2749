import { text } from 'node:stream/consumers';
import { readDiffFile } from '../../adapters/files/diff-file.js';
import { standardInput } from '../../adapters/files/log-files.js';
import type { SecondOpinion } from '../../model/project.js';
import type { Diagnosis } from '../common/diagnosis.js';
import { engineFor } from '../common/engine.js';
import type { Input, Options } from '../common/options.js';
import type { Invocation } from './invocation.js';

/** The engine with the flags' settings. */
export async function engineOf(
  cli: Invocation,
  secondOpinion?: SecondOpinion,
): Promise<(inputs: readonly string[]) => Promise<Diagnosis>> {
  const { repo, base, diff, baseline, rules, watch } = cli.args;
  const options: Options = {
    repo,
    base,
    rules,
    watch,
    diff: diff === undefined ? undefined : await (diff === '-' ? text(process.stdin) : readDiffFile(diff)),
    baseline: baseline === undefined ? undefined : toInput(baseline),
    history: !cli.args['no-history'],
    trustForks: cli.args['trust-forks'],
  };
  const engine = await engineFor(options, cli, secondOpinion);
  return (inputs) => engine(inputs.map(toInput));
}

function toInput(argument: string): Input {
  return argument === '-' ? standardInput(process.stdin) : argument;
}
