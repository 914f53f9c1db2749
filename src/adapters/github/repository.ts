import { once } from '../../base/once.js';
import type { FileList, Repository } from '../../model/repository.js';
import type { Limits } from '../../sources/run/api.js';
import { isRepositoryPath } from '../../schema/analysis.js';
import { FaultlineError } from '../../schema/problem.js';
import type { GitHubClient } from './client.js';
import { ask, askIfExists } from './errors.js';

export interface RepositoryRef {
  owner: string;
  repo: string;
  /** A commit, branch or tag. Without one, the default branch. */
  ref?: string | undefined;
}

type Listing = FileList & Record<'paths' | 'executables', Set<string>>;

const permission = 'contents: read';
const EXECUTABLE_MODE = '100755';
/** A link is left out, so that no patch is ever written for one. */
const LINK_MODE = '120000';

/** A repository's files through the API: one request for the listing, and one for each file that is read. */
export function githubRepository(
  { octokit }: GitHubClient,
  { owner, repo, ref }: RepositoryRef,
  request: Limits = {},
): Repository {
  let listing: Promise<Listing> | undefined;
  const texts = new Map<string, Promise<string | undefined>>();

  const tree = (query: { tree_sha: string; recursive?: string }) =>
    ask({ to: `list the files of ${owner}/${repo}`, permission }, async () => {
      return (await octokit.git.getTree({ owner, repo, request, ...query })).data;
    });

  async function listAll(): Promise<Listing> {
    const { tree: entries, truncated } = await tree({ tree_sha: ref ?? 'HEAD', recursive: '1' });
    const files = { paths: new Set<string>(), executables: new Set<string>(), complete: !truncated };
    return withEntries(files, entries, '');
  }

  const addFolder = once(async (folder: string) => {
    const { tree: entries } = await tree({ tree_sha: `${ref ?? 'HEAD'}${folder && `:${folder}`}` });
    withEntries(await (listing ??= listAll()), entries, folder && `${folder}/`);
  });

  async function list(folders: readonly string[] = []): Promise<FileList> {
    const files = await (listing ??= listAll());
    if (!files.complete) await Promise.allSettled(folders.map(addFolder));
    return files;
  }

  async function read(path: string): Promise<string | undefined> {
    if (!isRepositoryPath(path)) return undefined;
    const known = await listing?.catch(() => undefined);
    if (known?.complete && !known.paths.has(path)) return undefined;

    return askIfExists({ to: `read ${path} in ${owner}/${repo}`, permission }, async () => {
      const { data } = await octokit.repos.getContent({
        owner,
        repo,
        path,
        request,
        ...(ref === undefined ? {} : { ref }),
      });
      if (Array.isArray(data) || data.type !== 'file') return undefined;
      if (data.encoding === 'base64') return Buffer.from(data.content, 'base64').toString();
      throw new FaultlineError('input_too_large', `${path} is over 1 MB, so it was not read.`, {
        hint: 'Nothing needs doing, unless the fix is in that file: then its line has to be found by hand.',
      });
    });
  }

  return {
    list,
    read(path) {
      const text = texts.get(path) ?? read(path);
      texts.set(path, text);
      return text;
    },
  };
}

function withEntries(
  files: Listing,
  entries: readonly Record<'path' | 'type' | 'mode', string>[],
  prefix: string,
): Listing {
  for (const { path, type, mode } of entries) {
    if (type === 'blob' && mode !== LINK_MODE) files.paths.add(prefix + path);
    if (mode === EXECUTABLE_MODE) files.executables.add(prefix + path);
  }
  return files;
}
