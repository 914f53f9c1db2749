// The files that a model names in its prose.
import { unique } from '../../base/lists.js';
import { baseName } from '../../model/paths.js';
import type { FileList } from '../../model/repository.js';
import type { Answer } from './answer.js';

const WORD = /[\w@.~+/\\-]+/g;
/** With a folder before it, any extension makes a word a file. */
const IN_A_FOLDER = /\/[^/]{0,200}\.[A-Za-z][A-Za-z\d]{0,9}$|\/(?:Dockerfile|Makefile|Gemfile)$/;
/** Alone, only a known one does, since `config.theme` and `example.org` have the same form. */
const BY_ITSELF =
  /\w\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kts?|scala|cs|csproj|php|swift|dart|exs?|[ch](?:pp)?|cc|sh|ps1|vue|s?css|html|json|ya?ml|toml|xml|ini|cfg|gradle|properties|lock|tf|sql|md|txt)$/;
const PATTERN_OR_LINK = /(?<!\*)\*[._-]?\w|\*\/|:\/\//;
/** Products, and methods that are named like an extension. */
const NOT_A_FILE = /^(?:[A-Z][a-z]+\.js|(?:node|next|vue)\.js|(?:res|response|request|req)\.json)$/;

/**
 * The files in an answer's prose that nothing vouches for. One is vouched for by the repository, by what the model was
 * shown (a log may name a file that is missing), or by a step that creates it.
 */
export function inventedPaths(
  answer: Pick<Answer, 'root_cause' | 'fix_summary' | 'fix_steps'>,
  shown: string,
  files: FileList | undefined,
): string[] {
  const { root_cause, fix_summary, fix_steps } = answer;
  const created = fix_steps.filter(({ action }) => action === 'create').map(({ file }) => file);
  const named = unique([root_cause, fix_summary, ...fix_steps.map(({ change }) => change)].flatMap(pathsIn));
  const vouched = [...wordsOf(shown), ...created];
  return named.filter((path) => !holds(vouched, path) && !holds(files?.paths ?? [], path));
}

function pathsIn(prose: string): string[] {
  // A pattern such as `src/*.test.ts` names no one file, and a link is removed before anyone sees it.
  const literal = prose.split(/\s+/).filter((word) => !PATTERN_OR_LINK.test(word));
  return wordsOf(literal.join(' ')).filter(
    (word) => IN_A_FOLDER.test(word) || (BY_ITSELF.test(baseName(word)) && !NOT_A_FILE.test(word)),
  );
}

function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) =>
    word
      .replace(/\\{1,2}/g, '/')
      .replace(/^(?:\.{1,2}\/){1,9}/, '')
      .replace(/\.{1,3}$/, ''),
  );
}

/** Prose often gives only the end of a path. */
function holds(paths: Iterable<string>, path: string): boolean {
  const ending = `/${path}`;
  for (const each of paths) if (each === path || each.endsWith(ending)) return true;
  return false;
}
