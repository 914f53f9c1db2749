import { baseName } from '../../model/paths.js';

/** What a file is for, as far as its path tells. */
export type Role = 'lockfile' | 'manifest' | 'workflow' | 'generated' | 'document' | 'test' | 'source' | 'other';

const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|rb|go|rs|java|kt|scala|groovy|clj[cs]?|[cf]s|php|swift|dart|exs?|erl|hs|ml|lua|jl|zig|p[lm]|r|gd|sol|m|mm|[ch](?:pp|xx)?|cc|hh|sh)$/i;
const TEST =
  /(?:^|[/._-])(?:tests?|specs?|e2e|testdata|fixtures|snapshots)[/._-]|[a-z](?:Tests?|Spec|IT)\.\w+$|\.snap$/;

const ROLES: readonly (readonly [Role, RegExp])[] = [
  ['lockfile', /(?:[.-]lock(?:\.json|\.ya?ml|file)?|(?:^|\/)(?:go\.sum|npm-shrinkwrap\.json|Package\.resolved))$/],
  [
    'manifest',
    /(?:^|\/)(?:(?:package|composer)\.json|(?:pyproject|Cargo)\.toml|setup\.(?:py|cfg)|(?:Pip|Gem|Pod)file|go\.mod|pom\.xml|(?:pubspec|pnpm-workspace|environment)\.ya?ml|mix\.exs|Package\.swift|gradle\.properties)$|(?:requirements|constraints)[\w./-]{0,40}\.(?:txt|in)$|\.(?:gradle(?:\.kts)?|sbt|gemspec|[cf]sproj|versions\.toml|Packages\.props)$/,
  ],
  ['workflow', /^\.github\/(?:workflows|actions)\/.*\.ya?ml$/],
  ['generated', /(?:^|\/)(?:dist|vendor|node_modules|generated)\/|\.(?:min\.\w+|map|pb\.go|g\.dart|svg)$|_pb2\.py$/],
  ['test', TEST],
  [
    'document',
    /\.(?:mdx?|rst|adoc|log)$|(?<!CMakeLists)\.txt$|(?:^|\/)(?:README|LICEN[CS]E|CHANGE(?:S|LOG)|NOTICE|AUTHORS|NEWS)$/i,
  ],
  ['source', SOURCE],
];

/** Languages whose files call each other. */
const FAMILIES = [/^(?:[cm]?[jt]sx?|vue|svelte)$/, /^(?:java|kt|scala|groovy)$/, /^(?:[ch](?:pp|xx)?|cc|hh|mm?)$/];

export function roleOf(path: string): Role {
  return ROLES.find(([, pattern]) => pattern.test(path))?.[0] ?? 'other';
}

export function isCode(path: string): boolean {
  return SOURCE.test(path);
}

export function languageOf(path: string): string {
  const extension = path.slice(path.lastIndexOf('.') + 1);
  return FAMILIES.find((family) => family.test(extension))?.source ?? extension;
}

/** The name by which other files import it: its own, or its folder's. The root's is `.`. */
export function moduleOf(path: string): string {
  const stem = stemOf(path);
  if (!path.endsWith('.go') && !/^(?:index|__init__|mod|lib)$/.test(stem)) return stem;
  const folders = path.split('/').slice(0, -1);
  return folders.findLast((folder) => folder !== 'src') ?? '.';
}

export function stemOf(path: string): string {
  return baseName(path).replace(/(?<=.)\.\w+$/, '');
}

/** Whether a test's file is named after another, as `cart.test.ts`, `test_cart.py` and `CartTest.java` are. */
export function isNamedAfter(test: string, path: string): boolean {
  const subject = stemOf(test).replace(/^test_?|[._-]?(?:tests?|spec)$/i, '');
  return test !== path && subject.toLowerCase() === stemOf(path).toLowerCase();
}
