// CODEOWNERS, as GitHub reads it.
import { unique } from '../base/lists.js';
import type { Cause } from '../model/cause.js';
import { placementOf } from '../model/placement.js';
import type { Repository } from '../model/repository.js';
import { toProblem, type Warn } from '../schema/problem.js';

/** Only the first that exists counts. */
const LOCATIONS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
/** GitHub ignores a larger file. */
const MAX_CHARS = 3 * 1024 * 1024;
const MAX_PATTERN_CHARS = 500;
const WORD = /(?:\\.|[^\s\\])+/g;
const OWNER = /^(?:@[\w-]{1,100}(?:\/[\w.-]{1,100})?|[\w.+-]{1,100}@[\w.-]{1,200})$/;
/** What .gitignore allows and CODEOWNERS does not: a negation, an escaped comment, a range. */
const UNSUPPORTED = /^!|^\\#|(?<!\\)\[/;
const ANY_FOLDERS = '**';

/** A path's owners, as the file writes them: `@user`, `@org/team` or an e-mail address. */
export type OwnersOf = (path: string) => string[];

/** Adds the owners of each cause's first suspect, or else of its first location. */
export async function withOwners(causes: readonly Cause[], repository: Repository, warn: Warn): Promise<Cause[]> {
  const files = causes.map((cause) => (cause.suspects?.[0] ?? placementOf(cause).locations[0])?.file);
  // The fixes have reported a repository that cannot be listed.
  const isWanted = files.some(Boolean) && (await repository.list().then(Boolean, () => false));
  const ownersOf = isWanted
    ? await readOwners(repository).catch((error: unknown) => {
        warn(toProblem(error));
      })
    : undefined;
  return causes.map((cause, at) => (ownersOf && files[at] ? { ...cause, owners: ownersOf(files[at]) } : cause));
}

export async function readOwners(repository: Pick<Repository, 'read'>): Promise<OwnersOf> {
  for (const location of LOCATIONS) {
    const text = await repository.read(location);
    if (text !== undefined) return parseOwners(text.length > MAX_CHARS ? '' : text);
  }
  return () => [];
}

/** The last matching line wins, also one that names no owner. A line that GitHub rejects is skipped. */
function parseOwners(text: string): OwnersOf {
  const rules = text.split('\n').flatMap((line) => {
    const words: string[] = line.match(WORD) ?? [];
    const comment = words.findIndex((word) => word.startsWith('#'));
    const [pattern, ...owners] = comment < 0 ? words : words.slice(0, comment);
    if (!pattern || pattern.length > MAX_PATTERN_CHARS || UNSUPPORTED.test(pattern)) return [];
    return owners.every((owner) => OWNER.test(owner)) ? { segments: segmentsOf(pattern), owners } : [];
  });
  const fitsName = (glob: string, name: string) => fits(glob, name, '*', (a, b) => a === '?' || a === b);
  return (path) => {
    const names = path.split('/');
    return unique(rules.findLast(({ segments }) => fits(segments, names, ANY_FOLDERS, fitsName))?.owners ?? []);
  };
}

function segmentsOf(pattern: string): string[] {
  const names = pattern.replace(/\\(.)/g, '$1').split('/').filter(Boolean);
  const isAnchored = pattern.slice(0, -1).includes('/');
  const isFolder = pattern.endsWith('/') || names.at(-1) === ANY_FOLDERS;
  // A name covers all that is below it, but `docs/*` stops at the folder's own files.
  const below = isFolder ? ['*', ANY_FOLDERS] : names.at(-1) === '*' ? [] : [ANY_FOLDERS];
  return [...(isAnchored ? [] : [ANY_FOLDERS]), ...names, ...below];
}

/** Wildcard matching that goes back only to the latest star. A glob library's regex can take exponential time. */
function fits(
  pattern: ArrayLike<string>,
  items: ArrayLike<string>,
  star: string,
  fitsOne: (wanted: string, item: string) => boolean,
): boolean {
  let [at, next] = [0, 0];
  let retry: { at: number; next: number } | undefined;
  for (;;) {
    const [wanted, item] = [pattern[at], items[next]];
    if (wanted === star) retry = { at: ++at, next };
    else if (item === undefined) return wanted === undefined;
    else if (wanted !== undefined && fitsOne(wanted, item)) [at, next] = [at + 1, next + 1];
    else if (retry) [at, next] = [retry.at, ++retry.next];
    else return false;
  }
}
