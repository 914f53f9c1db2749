// Exceptions whose message shows a cause of its own, wherever they are thrown.
import { code } from '../../base/prose.js';
import type { Finding, Stated } from '../../model/finding.js';
import { installedAt } from '../../model/frames.js';
import { baseName } from '../../model/paths.js';
import { meaningOf, when, type Wordings } from '../common/wordings.js';
import { packageOf, unresolvedImport } from './modules.js';

const MEANINGS: Wordings<Stated> = [
  when(/(?:require\(\) of ES Module|Must use import to load ES Module:) (\S+)/, ([path]) => ({
    subtype: 'api_incompatible',
    subjects: [moduleName(path)],
    remedy: installedAt(path) && { kind: 'dependency', registry: 'npm', name: moduleName(path) },
    cause: `${code(moduleName(path))} is an ES module, which \`require()\` cannot load on this version of Node.js.`,
    fix: `Load ${code(moduleName(path))} with \`import\`, use a release of it that ships CommonJS, or move to Node.js 22.12 or later.`,
  })),
  when(/Named export '(?<name>[^']+)' not found\. The requested module '(?<from>[^']+)'/, ([name, from]) =>
    missingExport(name, from),
  ),
  when(/module '(?<from>[^']+)' does not provide an export named '(?<name>[^']+)'/, ([from, name]) =>
    missingExport(name, from),
  ),
  when(/"(?<name>[\w$]+)" is not exported by "(?<from>[^"]+)"/, ([name, from]) =>
    missingExport(name, from.includes('node_modules') ? moduleName(from) : from),
  ),
  when(/Package subpath '(?<subpath>[^']+)' is not defined by "exports" in (?<manifest>\S+)/, ([subpath, manifest]) =>
    missingExport(subpath, moduleName(manifest)),
  ),
  when(/digital envelope routines::unsupported/, () => ({
    subtype: 'runtime_version',
    cause: 'A build tool, usually webpack 4, uses a hash that OpenSSL 3 in Node.js 17 and later no longer offers.',
    fix: 'Upgrade to webpack 5.61 or later (`react-scripts` 5). Until then, set `NODE_OPTIONS=--openssl-legacy-provider`.',
  })),
  when(/ReferenceError: primordials is not defined/, () => ({
    subtype: 'runtime_version',
    cause: 'An old `graceful-fs`, usually that of Gulp 3, uses internals that Node.js 12 removed.',
    fix: 'Upgrade to Gulp 4 or later, or override `graceful-fs` to 4.2 in `package.json`.',
  })),
  when(/compiled against a different Node\.js version|NODE_MODULE_VERSION \d/, () => ({
    subtype: 'runtime_version',
    cause: 'A native add-on in `node_modules` was compiled for another version of Node.js.',
    fix: 'Run `npm rebuild`, and put the Node.js version in the key of any cache that holds `node_modules`.',
    command: 'npm rebuild',
  })),
  when(
    /ReferenceError: (?<global>structuredClone|ReadableStream|File|AbortController|globalThis) is not defined|(?:\.|\b)(?<method>toSorted|toReversed|findLast|replaceAll|hasOwn|withResolvers|availableParallelism|styleText|crypto\.hash)\)? is not a function/,
    ([global, method]) => ({
      subtype: 'runtime_version',
      subjects: [global || method],
      cause: `The code uses ${code(global || method)}, which this version of Node.js, or the test environment, does not have.`,
      fix: `Raise \`node-version\` to a release that has ${code(global || method)}, or use a version of the calling package that supports this one.`,
    }),
  ),
  when(/Could not locate module (\S+) mapped as/, ([name]) => ({
    subtype: 'compile',
    subjects: [name],
    cause: `Jest's \`moduleNameMapper\` maps the import ${code(name)} to a file that does not exist.`,
    fix: `Correct the import ${code(name)} or its mapping, or commit the missing file. Letter case matters on Linux.`,
  })),
  when(/Unknown file extension "([^"]+)"/, ([extension]) => ({
    subtype: 'build_config',
    cause: `Node.js was asked to import a ${code(extension)} file, and has no loader for it.`,
    fix: `Compile the ${code(extension)} files first, or run Node.js with a loader, such as \`--import tsx\` for TypeScript.`,
  })),
  when(/Cannot use import statement outside a module|Unexpected token '?(?:export|import)\b/, () => ({
    subtype: 'syntax',
    cause: 'A file that uses `import` or `export` was loaded as CommonJS.',
    fix: 'Mark it as an ES module (`"type": "module"` or `.mjs`), or have it transformed. For a dependency under Jest, exempt it in `transformIgnorePatterns`.',
  })),
  when(/ReferenceError: (\w+) is not defined in ES module scope/, ([name]) => ({
    subtype: 'uncaught_exception',
    cause: `An ES module uses ${code(name)}, which only CommonJS files have.`,
    fix: `Replace ${code(name)} with \`import\`, \`export\` or \`import.meta\`, or rename the file to \`.cjs\`.`,
  })),
];

/** `importer` is the dependency that threw, whose files are not the project's to change. */
export function knownException(message: string, importer?: string): Finding | undefined {
  const known = meaningOf(message, MEANINGS);
  if (!known) return unresolvedImport(message, importer);
  const imported = known.remedy?.kind === 'dependency' ? known.remedy.name : undefined;
  if (!importer || !imported || importer === imported) return known;
  const fix = `Upgrade or pin ${code(importer)} to a release that works with the installed ${code(imported)} and with the job's \`node-version\`.`;
  return { ...known, fix };
}

export function missingExport(name: string, from: string): Stated {
  const cause = `${code(name)} is imported from ${code(from)}, which does not export it.`;
  if (/^[./]|^@\/|\.[cm]?[jt]sx?$/.test(from)) {
    return {
      subtype: 'compile',
      subjects: [name],
      cause,
      fix: `Export ${code(name)} from ${code(from)}, or correct the import.`,
    };
  }
  return {
    subtype: 'api_incompatible',
    subjects: [name, packageOf(from)],
    cause,
    fix: `Use a version of ${code(packageOf(from))} that exports ${code(name)}, or update the code that imports it.`,
    remedy: { kind: 'dependency', registry: 'npm', name: packageOf(from) },
  };
}

function moduleName(path: string): string {
  return installedAt(path)?.name ?? baseName(path);
}
