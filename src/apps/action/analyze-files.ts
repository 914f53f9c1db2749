import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { directoryRepository } from '../../adapters/files/directory.js';
import { logFiles } from '../../adapters/files/log-files.js';
import { unique } from '../../base/lists.js';
import type { SavedLogs } from '../../engine/options.js';
import type { LogSource } from '../../model/log.js';
import type { Repository } from '../../model/repository.js';
import type { RunTarget, Subject } from '../../model/run.js';
import { toProblem } from '../../schema/problem.js';
import type { RunApi } from '../../sources/run/api.js';
import { pullRequestOf } from '../../sources/run/pull-request.js';
import { isCurrent } from './context.js';
import type { Setting } from './setting.js';

/** What `log-file` names. As a step of the run that wrote the files, and with a checkout, this makes no request. */
export async function savedLogs(
  api: RunApi,
  target: RunTarget,
  setting: Setting,
): Promise<SavedLogs & { isRunKnown: boolean }> {
  const { inputs, context } = setting;
  const run = await describeRun(api, target, setting);
  const remote = run && inputs['github-token'] ? api.repository(run.headSha) : undefined;
  return {
    logs: await filesAt(inputs['log-file'], context.workspace),
    repository: (isCurrent(target, context) ? checkoutIn(context.workspace) : undefined) ?? remote,
    api,
    // Of a run that could not be looked up, nothing is known that would earn it trust.
    run: run ?? { ...context.current, fromFork: true },
    isRunKnown: run !== undefined,
  };
}

/** The event describes this step's own run, but for a push's pull request. Any other run is looked up. */
async function describeRun(api: RunApi, target: RunTarget, setting: Setting): Promise<Subject | undefined> {
  const { inputs, context, warn } = setting;
  const own = isCurrent(target, context) ? context.current : undefined;
  const needsPullRequest = inputs.comment || inputs.suggestions;
  if (own && !(own.event === 'push' && needsPullRequest)) return own;
  let run = own;
  try {
    const found = (run = await api.run(target.runId, target.attempt));
    return needsPullRequest ? { ...found, pullRequest: await pullRequestOf(api, found) } : found;
  } catch (error) {
    warn(toProblem(error));
    return run;
  }
}

/** Without git on the runner, actions/checkout leaves no `.git`, but the workflow's own folder is always there. */
function checkoutIn(workspace: string): Repository | undefined {
  const isCheckout = ['.git', '.github'].some((name) => existsSync(join(workspace, name)));
  return isCheckout ? directoryRepository(workspace) : undefined;
}

/** A pattern that matches nothing stays in the list, so that the attempt to read it says what is missing. */
async function expand(patterns: readonly string[], cwd: string): Promise<string[]> {
  const ignore = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => asGlob(pattern.slice(1)));
  const lists = patterns
    .filter((pattern) => !pattern.startsWith('!'))
    .map(async (pattern) => {
      const literal = resolve(cwd, pattern);
      const matches = existsSync(literal)
        ? []
        : await glob(asGlob(pattern), { cwd, ignore, dot: true, absolute: true });
      return matches.length > 0 ? matches.map((match) => resolve(match)).sort() : [literal];
    });
  return unique((await Promise.all(lists)).flat());
}

/** On Windows, `runner.temp` has backslashes, which a glob would read as escapes. */
function asGlob(pattern: string): string {
  return process.platform === 'win32' ? pattern.replaceAll('\\', '/') : pattern;
}

/** A file that cannot be listed fails when it is opened, which is a warning as long as another can be read. */
export async function filesAt(patterns: readonly string[], cwd: string): Promise<LogSource[]> {
  const lists = (await expand(patterns, cwd)).map((path) =>
    logFiles(path).catch((error: unknown): LogSource[] => [
      {
        name: path,
        open() {
          throw error;
        },
      },
    ]),
  );
  return (await Promise.all(lists)).flat();
}
