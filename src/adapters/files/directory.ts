import { lstat, readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileList, Repository } from '../../model/repository.js';
import { isRepositoryPath } from '../../schema/analysis.js';
import { FaultlineError, codeOf, messageOf } from '../../schema/problem.js';

const MAX_FILES = 100_000;
const MAX_FILE_BYTES = 20 * 1024 * 1024;

const SKIPPED_NAMES = new Set(['.git', 'node_modules', 'bower_components', 'site-packages', '__pycache__', '.gradle']);
/** A folder that holds one of these is a virtual environment or a build cache, whatever its name. */
const SKIPPED_MARKERS = new Set(['pyvenv.cfg', 'CACHEDIR.TAG']);

/** Throws `invalid_input` unless `root` is a folder. */
export async function checkDirectory(root: string): Promise<void> {
  const hint = "Give the folder that holds the project's checkout.";
  const stats = await stat(root).catch((error: unknown) => {
    const reason = isMissing(error) ? 'does not exist' : `cannot be read: ${messageOf(error)}`;
    throw new FaultlineError('invalid_input', `The repository folder ${root} ${reason}.`, { hint });
  });
  if (!stats.isDirectory()) throw new FaultlineError('invalid_input', `${root} is a file, not a folder.`, { hint });
}

/** A checkout as a Repository. Links are neither listed nor followed, so nothing outside `root` is ever read. */
export function directoryRepository(root: string): Repository {
  let listing: Promise<FileList> | undefined;
  const texts = new Map<string, Promise<string | undefined>>();
  return {
    local: true,
    list: () => (listing ??= listFiles(root)),
    read(path) {
      const text = texts.get(path) ?? readText(root, path);
      texts.set(path, text);
      return text;
    },
  };
}

async function listFiles(root: string): Promise<FileList> {
  await checkDirectory(root);
  const list = { paths: new Set<string>(), executables: new Set<string>(), complete: true };
  // Breadth first, as the loop also visits what it appends: a listing that is cut short keeps the top of the tree.
  const folders = [''];
  for (const folder of folders) {
    if (list.paths.size >= MAX_FILES) return { ...list, complete: false };
    try {
      const entries = await readdir(join(root, folder), { withFileTypes: true });
      if (folder !== '' && entries.some(({ name }) => SKIPPED_MARKERS.has(name))) continue;
      for (const entry of entries.filter(({ name }) => !SKIPPED_NAMES.has(name))) {
        const path = folder + entry.name;
        if (entry.isDirectory()) folders.push(`${path}/`);
        if (!entry.isFile() || !isRepositoryPath(path)) continue;
        list.paths.add(path);
        if ((await lstat(join(root, path))).mode & 0o100) list.executables.add(path);
      }
    } catch (error) {
      if (folder === '') throw unreadable(root, error);
      list.complete = false;
    }
  }
  return list;
}

async function readText(root: string, path: string): Promise<string | undefined> {
  if (!isRepositoryPath(path) || path.split('/').some((name) => SKIPPED_NAMES.has(name.toLowerCase())))
    return undefined;
  try {
    const file = join(await realpath(root), path);
    if ((await realpath(file)) !== file) return undefined;
    const stats = await lstat(file);
    if (!stats.isFile()) return undefined;
    if (stats.size <= MAX_FILE_BYTES) return await readFile(file, 'utf8');
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw unreadable(path, error);
  }
  throw new FaultlineError('input_too_large', `${path} is too large to read.`, {
    hint: 'Lines are checked only in files of up to 20 MB.',
  });
}

function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG'].includes(codeOf(error));
}

function unreadable(path: string, error: unknown): FaultlineError {
  return new FaultlineError('invalid_input', `Cannot read ${path}: ${messageOf(error)}`, {
    hint: 'Make the checkout readable to the user that runs Faultline.',
  });
}
