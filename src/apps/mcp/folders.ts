// The server reads files only under the folder that it was started in, and the client's roots.
import { realpath, stat } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { isCheckout } from '../../adapters/git/checkout.js';
import { FaultlineError } from '../../schema/problem.js';

export interface Folders {
  start: string;
  roots: readonly string[];
}

/** A file with its links resolved, and the project that holds it. */
export async function allowedFile(path: string, { start, roots }: Folders): Promise<{ file: string; project: string }> {
  // An editor may start the server in the home folder, so a root is the likelier project.
  const projects = await Promise.all([...roots, start].map(real));
  const folders = [start, ...roots];
  // On Windows, even a look at a network path logs in to its server.
  const mayLook = (file: string) => !file.startsWith('\\\\') || folders.some((folder) => holds(folder, file));
  const candidates = folders.map((folder) => resolve(folder, path)).filter(mayLook);
  for (const file of await Promise.all(candidates.map(real))) {
    const project = projects.find((folder) => holds(folder, file));
    if (file && project && (await stat(file)).isFile()) return { file, project };
  }
  throw new FaultlineError('invalid_input', `${path} is not a file under ${[...new Set(folders)].join(' or ')}.`, {
    hint: 'Check the path. Nothing outside is read, not through a link either, so save the log there.',
  });
}

/** The first of the folders that is in a git checkout. */
export async function checkoutIn({ start, roots }: Folders): Promise<string> {
  for (const folder of [start, ...roots]) if (await isCheckout(folder)) return folder;
  return start;
}

function real(path: string): Promise<string | undefined> {
  return realpath(path).catch(() => undefined);
}

function holds(folder: string | undefined, file: string | undefined): boolean {
  if (folder === undefined || file === undefined) return false;
  const way = relative(folder, file);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
