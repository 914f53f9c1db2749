import type { SourceFile } from '../edit.js';
import { codeLines, declarationsMatching, type PackageMention, type PackageSystem } from './system.js';

/** `name[extra]>=1,<2` at the start of a line, as in requirements files, setup.cfg and tox.ini. */
const LISTED =
  /^\s*(?:- |(?:deps|install_requires) ?= ?)?(?<name>[a-z\d][\w.-]*)(?:\[[^\]]*\])?(?: {0,40}(?<constraint>[=<>!~]{1,3} ?[\w.*+]+(?:, ?[=<>!~]{1,3} ?[\w.*+]+)*)|(?=$|[\s;]))/dgi;
/** The same as a string, as in pyproject.toml and setup.py. */
const QUOTED =
  /(?<!name ?= ?)["'](?<name>[a-z\d][\w.-]*)(?:\[[\w, -]*\])?(?: ?\(?(?<constraint>[=<>!~]{1,3} ?[\w.*+]+(?:, ?[=<>!~]{1,3} ?[\w.*+]+)*)|(?=["';]))/dgi;
/** `name = "^1"` or `name = { version = "^1" }`, as Poetry and Pipenv write it. */
const KEYED = /^(?<name>[\w.-]+) ?= ?(?:\{[^}]{0,200}?version ?= ?)?["'](?<constraint>[\d^~<>=*][^"']*)/dg;
/** An argument of `pip install`. */
const ARGUMENT = /[\s"'](?<name>[a-z\d][\w.-]*)(?:\[[\w,-]*\])?(?<constraint>[=>~]=[\w.*+,<=!]+)/dgi;

export const pypi: PackageSystem = {
  manifests:
    /(?:requirements|constraints)[\w.-]{0,60}\.(?:txt|in)$|(?:^|\/)(?:requirements\/[^/]+\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|tox\.ini|environment\.ya?ml|Dockerfile)$/,
  declarations: (file, wanted) =>
    patternsFor(file.path)
      .flatMap((pattern) => declarationsMatching(file.text, pattern, (name) => canonical(name) === canonical(wanted)))
      .filter((declaration) => isDependency(file, declaration)),
  relaxed: { operator: '>=', sameMajor: false },
  inWorkflows: true,
};

/** The files that `-r` and `-c` name, in a pip command or in a line of a requirements file. They may have any name. */
export function includedBy(line: string): string[] {
  if (!/^-|pip/.test(line.trim())) return [];
  const option = /(?:^|\s)(?:-[rc] ?|--(?:requirement|constraint)[ =])(?:"([^"]{1,300})"|'([^']{1,300})'|(\S{1,300}))/g;
  return [...line.matchAll(option)].map((match) => match.slice(1).join(''));
}

/** In pyproject.toml, a bare name may as well be a keyword or a tool's setting. Its key and its table tell. */
function isDependency({ path, text }: SourceFile, { start, constraint }: PackageMention): boolean {
  if (constraint !== '' || !path.endsWith('.toml')) return true;
  const above = codeLines(text.slice(0, start)).map((line) => line.text);
  const context = [/^\[/, /^[\w-]+ ?=/].map((pattern) => above.findLast((line) => pattern.test(line)));
  return /dependenc|requires/.test(context.join());
}

/** PyPI ignores case, and treats `-`, `_` and `.` alike. A prebuilt variant counts as the package itself. */
function canonical(name: string): string {
  return name
    .toLowerCase()
    .replace(/[-_.]+/g, '-')
    .replace(/(?<=^psycopg2|^opencv-python)-(?:binary|headless)$/, '');
}

function patternsFor(path: string): RegExp[] {
  if (/(?:\.toml|\.py|Pipfile)$/.test(path)) return [QUOTED, KEYED];
  return path.startsWith('.github/workflows/') || path.endsWith('Dockerfile') ? [ARGUMENT] : [LISTED];
}
