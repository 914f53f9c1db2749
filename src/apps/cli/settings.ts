// Turns flags into what the engine takes.
import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { readDiffFile } from '../../adapters/files/diff-file.js';
import { checkDirectory, directoryRepository } from '../../adapters/files/directory.js';
import { isUrl } from '../../adapters/github/run-url.js';
import { analyze, type Outcome } from '../../engine/analyze.js';
import type { Change } from '../../model/change.js';
import type { Baseline } from '../../model/log.js';
import type { SecondOpinion } from '../../model/project.js';
import type { Repository } from '../../model/repository.js';
import { FaultlineError, messageOf } from '../../schema/problem.js';
import { readBaseline } from '../../sources/log/baseline.js';
import type { Invocation } from './invocation.js';

/** The engine with the flags' settings. It takes some files, or one URL. */
export async function engineOf(
  cli: Invocation,
  secondOpinion?: SecondOpinion,
): Promise<(inputs: readonly string[]) => Promise<Outcome>> {
  const { args, redactor, warn } = cli;
  if (args.repo !== undefined) await checkDirectory(args.repo);
  const repository = args.repo === undefined ? undefined : directoryRepository(args.repo);
  const baseline = await baselineOf(cli);
  const change = repository && (await changeOf(cli, repository));
  const ports = { redactor, warn, secondOpinion, rulesFiles: { read: readRules } };
  const policy = { rules: args.rules, history: !args['no-history'], trustForks: args['trust-forks'] };
  return async (inputs) => {
    const url = inputs.find(isUrl);
    if (url === undefined)
      return analyze({ logs: await cli.sources(inputs), repository, baseline, change }, ports, policy);
    const { runAt } = await import('./run-at.js');
    const { source, ...remote } = runAt(url, cli.env);
    return analyze(source, { ...ports, ...remote, progress: cli.progress }, policy);
  };
}

async function changeOf(
  { args: { diff, base, repo = '.' } }: Invocation,
  repository: Repository,
): Promise<Change | undefined> {
  if (base !== undefined) return (await import('../../adapters/git/change.js')).changeSince(base, repo, repository);
  if (diff === undefined) return undefined;
  const { parseDiff } = await import('../../sources/diff.js');
  return diff === '-'
    ? parseDiff(await text(process.stdin), 'Standard input')
    : parseDiff(await readDiffFile(diff), diff);
}

function readRules(path: string): Promise<string> {
  return readFile(path, 'utf8').catch((error: unknown) => {
    throw new FaultlineError('invalid_input', `The rules file ${path} cannot be read: ${messageOf(error)}`, {
      hint: 'Give --rules a path from the current folder.',
    });
  });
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
