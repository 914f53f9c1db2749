// What a failed import means: a package that is not installed, a dependency that changed, or the project's own slip.
import { code } from '../../base/prose.js';
import type { Thrown } from '../../model/facts/exception.js';
import type { Fact } from '../../model/finding.js';
import { isProjects, ownerOf, throwingPackage } from '../../model/frames.js';
import type { JobFacts } from '../../model/log.js';
import { baseName } from '../../model/paths.js';
import { noLibrary, unmet, type Unmet } from '../common/dependencies.js';
import { capture } from '../lines.js';
import { pythonName } from './requirements.js';

const REMOVED_IN_312 = 'asynchat asyncore distutils imp smtpd';
const REMOVED_IN_313 = 'aifc audioop cgi cgitb crypt imghdr lib2to3 nntplib pipes sndhdr telnetlib uu xdrlib';
const ADDED_IN = new Map([
  ['graphlib', '3.9'],
  ['zoneinfo', '3.9'],
  ['tomllib', '3.11'],
]);
const USUAL_OWN_PACKAGES = ['src', 'app', 'tests', 'test', 'backend', 'scripts'];

export function failedImport(raised: Thrown, facts: JobFacts): Fact | undefined {
  const missing = capture(/^No module named '?([\w.]+)/, raised.message);
  if (missing) return missingModule(missing[0], raised, facts);

  const name = capture(
    /^cannot import name '?(?<name>\w+)'?(?: from (?<state>[a-z ]*)'(?<owner>[\w.]+)')?/,
    raised.message,
  );
  if (name) return missingName(name[0], name[2], raised, facts);

  const attribute = capture(/^module '(?<owner>[\w.]+)' has no attribute '(?<name>\w+)'/, raised.message);
  if (attribute && fromDependency(attribute[0], raised, facts))
    return changedApi(attribute[1], attribute[0], raised, facts);

  const library = capture(/^(\S+): cannot open shared object file/, raised.message);
  return library && noLibrary(library[0], { neededBy: throwingPackage(raised, facts)?.name });
}

export function missingImport(module: string, neededBy?: string): Unmet {
  return unmet('module_not_found', module, { registry: 'pypi', neededBy });
}

function missingModule(module: string, raised: Thrown, facts: JobFacts): Fact {
  const top = topOf(module);
  const removed = [REMOVED_IN_312, REMOVED_IN_313].findIndex((names) => names.split(' ').includes(module));
  if (removed >= 0) {
    return {
      subtype: 'runtime_version',
      subjects: [module],
      cause: `${importerOf(raised, facts)} imports ${code(module)}, which left the standard library in Python 3.${12 + removed}, and the job runs ${pythonName(facts)}.`,
      fix: `Replace the import of ${code(module)} or upgrade the package that makes it; until then, run Python 3.${11 + removed}.`,
    };
  }
  const since = ADDED_IN.get(module);
  if (since) {
    return {
      subtype: 'runtime_version',
      subjects: [module],
      cause: `${code(module)} joined the standard library in Python ${since}, and the job runs ${pythonName(facts)}.`,
      fix: `Run Python ${since} or newer, or fall back to a backport of ${code(module)}.`,
      remedy: { kind: 'runtime-too-old', runtime: 'python', required: `>=${since}` },
    };
  }
  if (!isOwn(top, raised, facts)) return missingImport(module, throwingPackage(raised, facts)?.name);
  // Python names the first part that it could not find, so a dotted name means that the package itself was found.
  return module === top
    ? {
        subtype: 'module_not_found',
        subjects: [module],
        cause: `Python cannot import ${code(module)}, which looks like the project's own package: it is not on the import path.`,
        fix: `Install the project with \`pip install -e .\`, or put the directory that holds ${code(module)} on \`PYTHONPATH\`.`,
      }
    : {
        subtype: 'compile',
        subjects: [module],
        cause: `The project's package ${code(top)} has no module ${code(module)}.`,
        fix: `Correct the import of ${code(module)}, or commit the module if it is new or was moved.`,
      };
}

function missingName(name: string, module: string, raised: Thrown, facts: JobFacts): Fact {
  if (raised.message.includes('circular import')) {
    return {
      subtype: 'compile',
      subjects: [name, module],
      cause: `A circular import reaches ${code(module)} before it has defined ${code(name)}.`,
      fix: `Break the cycle: move ${code(name)} to a module that both can import, or import it inside the function that uses it.`,
    };
  }
  const { kind } = ownerOf({ path: capture(/ \(([^()]+)\)/, raised.message)?.[0] ?? module }, facts);
  if (module && kind !== 'project' && !isOwn(topOf(module), raised, facts)) {
    if (kind !== 'runtime') return changedApi(name, module, raised, facts);
    return {
      subtype: 'runtime_version',
      subjects: [name, module],
      cause: `The standard library's ${code(module)} has no ${code(name)} in ${pythonName(facts)}.`,
      fix: `Import ${code(name)} from where this Python keeps it (or from a backport), or run a Python version that has it.`,
    };
  }
  const owner = module ? code(module) : 'the imported module';
  return {
    subtype: 'compile',
    subjects: [name],
    cause: `${code(name)} is imported from ${owner}, which does not define it.`,
    fix: `Define ${code(name)} in ${owner}, or update the import if it was renamed or moved.`,
  };
}

function changedApi(name: string, module: string, raised: Thrown, facts: JobFacts): Fact {
  const top = topOf(module);
  const installed = [top, facts.packages.get(top)].join(' ');
  const user = throwingPackage(raised, facts)?.name;
  const caller = user && user !== top ? code(user) : undefined;
  return {
    subtype: 'api_incompatible',
    subjects: [name, top],
    cause: `The installed ${code(installed)} has no ${code(`${module}.${name}`)}: ${caller ?? 'the code that uses it'} was written for another version.`,
    fix: `${caller ? `Upgrade ${caller} to a release that does without` : 'Update the code that uses'} ${code(name)}, or pin ${code(top)} to a version that has it.`,
    remedy: { kind: 'dependency', registry: 'pypi', name: top },
  };
}

function importerOf(raised: Thrown, facts: JobFacts): string {
  const name = throwingPackage(raised, facts)?.name;
  return name ? code(name) : 'The code';
}

function fromDependency(module: string, raised: Thrown, facts: JobFacts): boolean {
  const top = topOf(module);
  const known = facts.packages.has(top) || raised.frames.some(({ path }) => path.includes(`-packages/${top}/`));
  return known && !isOwn(top, raised, facts);
}

/** A log has no file listing, so this goes by the repository's name and the directories in the stack. */
function isOwn(top: string, { frames }: Thrown, { workspaces }: JobFacts): boolean {
  const repositories = workspaces.map((path) => baseName(path).toLowerCase().replaceAll('-', '_'));
  const directories = frames
    .filter((frame) => isProjects(frame))
    .flatMap(({ path }) => {
      const slashed = path.replaceAll('\\', '/');
      const root = workspaces.find((workspace) => slashed.startsWith(workspace)) ?? '';
      const parts = slashed.slice(root.length).split('/').slice(0, -1);
      // Tests are often filed under the name of the library that they exercise.
      const tests = parts.findIndex((part) => /^tests?$/.test(part));
      return tests < 0 ? parts : parts.slice(0, tests);
    });
  return [...USUAL_OWN_PACKAGES, ...repositories, ...directories].includes(top);
}

function topOf(module: string): string {
  return module.split('.')[0] ?? module;
}
