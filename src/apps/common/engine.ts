// The one way from plain options to a diagnosis, for the command line, the MCP server and the library.
import { readFile, realpath } from 'node:fs/promises';
import { checkDirectory, directoryRepository } from '../../adapters/files/directory.js';
import { logFiles } from '../../adapters/files/log-files.js';
import { isUrl } from '../../adapters/github/address.js';
import { analyze } from '../../engine/analyze.js';
import type { Change } from '../../model/change.js';
import type { Baseline, LogSource } from '../../model/log.js';
import type { SecondOpinion } from '../../model/project.js';
import type { Repository } from '../../model/repository.js';
import { FaultlineError, messageOf, withoutRepeats } from '../../schema/problem.js';
import { readBaseline } from '../../sources/log/baseline.js';
import type { Diagnosis } from './diagnosis.js';
import type { Host } from './host.js';
import type { Input, Options } from './options.js';

/** Takes the logs and reports of one run, or one URL. With nothing, it reads the latest runs of the checkout's branch. */
export type Engine = (inputs: readonly Input[]) => Promise<Diagnosis>;

export async function engineFor(options: Options, host: Host, secondOpinion?: SecondOpinion): Promise<Engine> {
  const { repo, rules, history, trustForks } = options;
  if (repo !== undefined) await checkDirectory(repo);
  const repository = options.repository ?? (repo === undefined ? undefined : directoryRepository(repo));
  const project = {
    repository,
    workspace: repo && (await realpath(repo)).replaceAll('\\', '/'),
    baseline: await baselineOf(options, host),
    change: await changeOf(options, repository),
  };
  const policy = { rules, history, trustForks };

  return async (inputs) => {
    const { redactor, signal, progress } = host;
    const warn = withoutRepeats(host.warn);
    const ports = { redactor, warn, signal, progress, secondOpinion, rulesFiles: { read: readRules } };
    const url = inputs.filter((input) => typeof input === 'string').find(isUrl);
    if (url !== undefined && inputs.length > 1) {
      throw new FaultlineError('invalid_input', 'A URL cannot be analysed together with anything else.', {
        hint: 'Give one URL, or only files.',
      });
    }
    if (url === undefined && inputs.length > 0)
      return analyze({ ...project, logs: await logsIn(inputs) }, ports, policy);
    // Only now is GitHub's client worth loading.
    const { diagnoseRuns } = await import('./runs.js');
    return diagnoseRuns(url, (source, remote) => analyze(source, { ...ports, ...remote }, policy), options, {
      ...host,
      warn,
    });
  };
}

async function logsIn(inputs: readonly Input[]): Promise<LogSource[]> {
  return (await Promise.all(inputs.map(async (input) => (typeof input === 'string' ? logFiles(input) : input)))).flat();
}

async function baselineOf({ baseline }: Options, { redactor, warn, signal }: Host): Promise<Baseline | undefined> {
  if (baseline === undefined) return undefined;
  const [source, another] = await logsIn([baseline]);
  if (!source || another) {
    throw new FaultlineError('invalid_input', 'The baseline holds several jobs.', { hint: "Give one job's log." });
  }
  return readBaseline(source.open(), { name: source.name, redactor, warn, signal });
}

async function changeOf(
  { diff, base, repo }: Options,
  repository: Repository | undefined,
): Promise<Change | undefined> {
  if (base === undefined)
    return diff === undefined ? undefined : (await import('../../sources/diff.js')).parseDiff(diff, 'The diff');
  if (diff !== undefined || repo === undefined || !repository) {
    throw new FaultlineError('invalid_input', '`base` needs `repo`, and takes the place of `diff`.', {
      hint: "Give the checkout's folder as `repo`, and one of `base` and `diff`.",
    });
  }
  return (await import('../../adapters/git/change.js')).changeSince(base, repo, repository);
}

export function readRules(path: string): Promise<string> {
  return readFile(path, 'utf8').catch((error: unknown) => {
    throw new FaultlineError('invalid_input', `The rules file ${path} cannot be read: ${messageOf(error)}`, {
      hint: 'Give its path from the current folder.',
    });
  });
}
