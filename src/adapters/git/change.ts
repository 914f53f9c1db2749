import type { Change, ChangedFile } from '../../model/change.js';
import type { Repository } from '../../model/repository.js';
import { FaultlineError } from '../../schema/problem.js';
import { parseDiff } from '../../sources/diff.js';
import { git } from './git.js';

const DIFF = `diff --no-ext-diff --no-textconv --no-color --ignore-submodules --find-renames --relative --unified=3
  --src-prefix=a/ --dst-prefix=b/`.split(/\s+/);
/** Saved output lies about in checkouts, and quotes the very failure. */
const SAVED_OUTPUT = /\.(?:log|out|diff|patch|gz|zip)$/;
const MAX_UNTRACKED = 1000;

/** All in a checkout that differs from its merge base with `ref`, uncommitted and untracked files included. */
export async function changeSince(ref: string, directory: string, repository: Repository): Promise<Change> {
  const base = await mergeBase(ref, directory);
  const [diff, others] = await Promise.all([
    git(directory, [...DIFF, base, '--'], await withoutFilters(directory)),
    git(directory, ['ls-files', '--others', '--exclude-standard', '-z']),
  ]);
  if (diff === undefined)
    throw invalid(`Git cannot compare ${directory} with ${ref}.`, `Try \`git diff ${base}\` there.`);

  const tracked = parseDiff(diff, "Git's output");
  const untracked = (others ?? '').split('\0').filter((path) => path !== '' && !SAVED_OUTPUT.test(path));
  const files = [...tracked.files];
  for (const path of untracked.slice(0, MAX_UNTRACKED)) files.push(await asAdded(path, repository));
  return { files, complete: tracked.complete && untracked.length <= MAX_UNTRACKED };
}

async function mergeBase(ref: string, directory: string): Promise<string> {
  const base = await git(directory, ['merge-base', '--end-of-options', ref, 'HEAD']);
  if (base !== undefined) return base.trim();
  if ((await git(directory, ['rev-parse', '--git-dir'])) === undefined)
    throw invalid(`${directory} is not in a git checkout.`, 'Give the change as a file, with --diff.');
  if ((await git(directory, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`])) === undefined)
    throw invalid(`The checkout has no branch or commit named ${ref}.`, 'Fetch it first, or try `origin/` before it.');
  throw invalid(`${ref} and HEAD have no commit in common.`, 'If the clone is shallow, run `git fetch --unshallow`.');
}

/** Git passes uncommitted files through the filters that the checkout names, and those are programs. */
async function withoutFilters(directory: string): Promise<Record<string, string>> {
  const keys = await git(directory, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.']);
  return Object.fromEntries((keys ?? '').split('\0').flatMap((key) => (key ? [[key, '']] : [])));
}

async function asAdded(path: string, repository: Repository): Promise<ChangedFile> {
  const text = await repository.read(path).catch(() => undefined);
  if (text === undefined || text.includes('\0')) return { path, status: 'added', patch: '' };
  const lines = text.replace(/\n$/, '').split('\n');
  return { path, status: 'added', patch: [`@@ -0,0 +1,${lines.length} @@`, ...lines].join('\n+') };
}

function invalid(message: string, hint: string): FaultlineError {
  return new FaultlineError('invalid_input', message, { hint });
}
