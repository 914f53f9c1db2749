import { posix } from 'node:path';
import { once } from '../../base/once.js';
import type { FileList, Repository } from '../../model/repository.js';
import type { Limits } from '../../sources/run/api.js';
import { isRepositoryPath } from '../../schema/analysis.js';
import { FaultlineError } from '../../schema/problem.js';
import type { GitHubClient } from './client.js';
import { ask, askIfExists } from './errors.js';
import { readTree, type Listing } from './tree.js';

export interface RepositoryRef {
  owner: string;
  repo: string;
  /** A commit, branch or tag. Without one, the default branch. */
  ref?: string | undefined;
}

const permission = 'contents: read';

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
      const unparsed = { ...request, parseSuccessResponseBody: false };
      const { data } = await octokit.git.getTree({ owner, repo, request: unparsed, ...query });
      return readTree(data as unknown as AsyncIterable<Uint8Array>);
    });
  const listAll = () => (listing ??= tree({ tree_sha: ref ?? 'HEAD', recursive: '1' }));

  const addFolder = once(async (folder: string) => {
    const [files, own] = [await listAll(), await tree({ tree_sha: `${ref ?? 'HEAD'}${folder && `:${folder}`}` })];
    for (const kind of ['paths', 'executables'] as const) {
      for (const name of own[kind]) files[kind].add(posix.join(folder, name));
    }
  });

  async function list(folders: readonly string[] = []): Promise<FileList> {
    const files = await listAll();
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
