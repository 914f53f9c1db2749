import { posix } from 'node:path';
import type { Repository } from '../model/repository.js';
import type { Reader } from '../readers/reader.js';
import { FaultlineError, toProblem } from '../schema/problem.js';
import type { Policy, Ports } from './options.js';

type Files = Pick<Repository, 'read'>;

const DEFAULT_FILE = '.github/faultline.yml';
/** `owner/repo/path@ref`. An `@` that starts a folder's name, as in `packages/web/@app/rules.yml`, marks no ref. */
const SHARED_FILE = /^(\w[\w-]*)\/([\w.-]+)\/([^@]*[^@/])@(.+)$/;

/**
 * The project's own rules as one reader, or nothing when it has none. Each entry is a path or `owner/repo/path@ref`,
 * and later ones win. It never throws: a file that cannot be used is a warning, and the others still count.
 */
export async function loadProjectRules(
  repository: Files | undefined,
  ports: Ports,
  { rules: entries = [] }: Policy,
): Promise<Reader | undefined> {
  const isNamed = entries.length > 0;
  const local = (isNamed ? ports.rulesFiles : undefined) ?? repository;
  const files: { name: string; text: string }[] = [];
  for (const name of isNamed ? entries : [DEFAULT_FILE]) {
    try {
      const text = await readEntry(name, local, ports);
      if (text !== undefined) files.push({ name, text });
      else if (isNamed) throw missing(name);
    } catch (error) {
      ports.warn(toProblem(error));
    }
  }
  if (files.length === 0) return ports.projectRules;

  // Most projects have no rules, and should not wait for the YAML and RE2 libraries to load.
  const { projectReader } = await import('../readers/project/reader.js');
  return projectReader(files, ports.warn);
}

function readEntry(
  entry: string,
  local: Files | undefined,
  { openRepository }: Ports,
): Promise<string | undefined> | undefined {
  const [, owner, repo, path, ref] = SHARED_FILE.exec(entry) ?? [];
  if (!owner || !repo || !path || !ref) return local?.read(posix.normalize(entry));
  if (openRepository) return openRepository(owner, repo, ref).read(path);
  throw new FaultlineError('invalid_input', `The rules file ${entry} is in another repository, so it was not read.`, {
    hint: 'Shared rules are read only when a run on GitHub is analysed. Save a copy, and give its path.',
  });
}

function missing(name: string): FaultlineError {
  return new FaultlineError('invalid_input', `The rules file ${name} was not found.`, {
    hint: SHARED_FILE.test(name)
      ? 'Check the path and the ref, and that the token can read that repository.'
      : "Give a path from the repository's root. For a pull request, the file must be on the default branch.",
  });
}
