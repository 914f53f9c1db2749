import { readFile } from 'node:fs/promises';
import type { Reader } from '../../readers/reader.js';
import { loadProjectRules, type RuleSources } from '../../engine/project-rules.js';
import { FaultlineError, messageOf } from '../../schema/problem.js';
import type { Invocation } from './invocation.js';

/** The files that `--rules` names, wherever they are, or else the default one in the project. */
export function rulesOf(
  { args: { rules = [] }, warn }: Invocation,
  project: RuleSources['local'] | undefined,
  shared?: RuleSources['shared'],
): Promise<Reader | undefined> {
  const local = rules.length > 0 ? { read: readRules } : project;
  return local ? loadProjectRules(rules, { local, shared, warn }) : Promise.resolve(undefined);
}

function readRules(path: string): Promise<string> {
  return readFile(path, 'utf8').catch((error: unknown) => {
    throw new FaultlineError('invalid_input', `The rules file ${path} cannot be read: ${messageOf(error)}`, {
      hint: 'Give --rules a path from the current folder.',
    });
  });
}
