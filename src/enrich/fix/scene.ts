import { posix } from 'node:path';
import { unique } from '../../base/lists.js';
import type { Candidate } from '../../model/candidate.js';
import type { Cause } from '../../model/cause.js';
import type { Step } from '../../model/log.js';
import { baseName } from '../../model/paths.js';
import type { FileList, Repository } from '../../model/repository.js';
import { toProblem } from '../../schema/problem.js';
import type { FixContext } from './context.js';
import type { SourceFile } from './edit.js';
import { findSite, type Site } from './workflow/site.js';
import { workingDirectory } from './workflow/values.js';

/** Each read is an API request. The workflow, which every cause shares, is not counted. */
const REMOTE_READS = 4;
const LOCAL_READS = 200;

/** A file, or nothing when it does not exist, is too large, or the cause has spent its reads. */
export type ReadFile = (path: string) => Promise<SourceFile | undefined>;

/** One cause, and what is known of the repository around it. */
export interface Scene extends Cause {
  files: FileList;
  /** The paths of the files that have a name. */
  named: (name: string) => readonly string[];
  read: ReadFile;
  /** Reads the commit that was built, when that is not the analysed one. */
  readBuilt?: ReadFile | undefined;
  /** Where the failure is in the workflow. */
  site?: Site | undefined;
  /** The folder that the step's script starts in. The root is `''`. */
  start: string;
  /** The folders that the step may have worked in, likeliest first. Empty when an expression hides them. */
  directories: readonly string[];
}

export async function openScene(cause: Cause, repository: Repository, context: FixContext): Promise<Scene> {
  await repository.list();
  const site = await findSite(cause, repository, context.workflowPath);
  const start = site ? workingDirectory(site) : '';
  const entered = cause.source ? foldersEntered(cause.source.step) : [];
  const directories = start === undefined ? [] : unique([...entered.map((folder) => inFolder(start, folder)), start]);
  // Manifests and lockfiles are found by their place, and not by name.
  const files = await repository.list(unique([directories[0] ?? '', '']));
  const budget = { reads: repository.local ? LOCAL_READS : REMOTE_READS };
  return {
    ...cause,
    files,
    named: (name) => indexOf(files).get(name) ?? [],
    site,
    start: start ?? '',
    directories,
    read: rationed(repository, budget),
    readBuilt: context.built && rationed(context.built, budget),
  };
}

/** The folders that one finding's paths may be relative to, likeliest first. */
export function directoriesOf(scene: Scene, { evidence: [{ directory }] }: Candidate): readonly string[] {
  return directory ? unique([inFolder(scene.start, directory), directory, ...scene.directories]) : scene.directories;
}

/** A path inside a folder, normalised. The root is `''`. */
export function inFolder(folder: string, path: string): string {
  return posix.join(folder, path, '.').replace(/^\.$|\/$/, '');
}

export function folderOf(path: string): string {
  return inFolder(path, '..');
}

/** Each listing's paths by file name, shared by all causes. A listing can grow. */
const indexes = new WeakMap<FileList, { size: number; byName: Map<string, string[]> }>();

function indexOf(files: FileList): ReadonlyMap<string, readonly string[]> {
  const known = indexes.get(files);
  if (known?.size === files.paths.size) return known.byName;
  const byName = new Map<string, string[]>();
  for (const path of files.paths) {
    const name = baseName(path);
    if (!byName.get(name)?.push(path)) byName.set(name, [path]);
  }
  indexes.set(files, { size: files.paths.size, byName });
  return byName;
}

/** The folders that a step changes to or builds an image from, the latest first. */
function foldersEntered({ script, title, inputs }: Step): string[] {
  if (title.startsWith('docker/build-push-action@')) return inputs.context ? [inputs.context] : [];
  return script.join('\n').replaceAll('\\\n', ' ').split(/\n|&&/).flatMap(foldersOf).reverse();
}

function foldersOf(command: string): string[] {
  const lastWord = command.trim().split(' ').at(-1) ?? '';
  if (/docker (?:buildx )?build /.test(command)) return /^(?:\.\/)?\w/.test(lastWord) ? [lastWord] : [];
  const pattern = /(?:^|[\s;&(])(?:cd|pushd|-C|--prefix|--cwd|--dir|--directory)[ =]["']?([\w.@][\w./@-]{0,200})/g;
  return [...command.matchAll(pattern)].flatMap((match) => match[1] ?? []);
}

function rationed(repository: Repository, budget: { reads: number }): ReadFile {
  const paid = new Set<string>();
  return async (path) => {
    if (!paid.has(path) && budget.reads-- <= 0) return undefined;
    paid.add(path);
    const text = await repository.read(path).catch((error: unknown) => {
      // A huge lockfile or bundle costs the cause one line number, not the rest of its fix.
      if (toProblem(error).code === 'input_too_large') return undefined;
      throw error;
    });
    return text === undefined ? undefined : { path, text: readable(text) };
  };
}

/**
 * `pip freeze >` in PowerShell saves UTF-16, which arrives here as a broken mark and text full of zeros. Without them
 * its lines can be found. The mark moves to the end, where it still keeps the file from being patched.
 */
function readable(text: string): string {
  return text.startsWith('\uFFFD\uFFFD') ? `${text.slice(2).replaceAll('\0', '')}\uFFFD` : text;
}
