// What it means when an import cannot be resolved, whichever tool tried.
import { code } from '../../base/prose.js';
import type { Finding, Stated } from '../../model/finding.js';
import { installedAt } from '../../model/frames.js';
import { baseName } from '../../model/paths.js';
import { unmet } from '../common/dependencies.js';
import { capture } from '../lines.js';

const UNRESOLVED =
  /(?:Cannot find (?:module|package)|Can(?:'t|not) resolve(?: module)?|Could not resolve|ailed to resolve import|Failed to resolve entry for package) ['"]([^'"]+)['"]/;
const OWN_FILE = /^(?:[./#~$]|@\/|[A-Za-z]:[\\/]|file:|(?:src|app|lib|components|utils)\/)/;
const BUILT = /(?:^|[\\/])(?:dist|build|out|\.next)[\\/]/;

/** The package that a specifier belongs to: `@scope/name` for `@scope/name/sub`. */
export function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

/** The meaning of a message such as `Cannot find module 'x'`, or nothing for any other message. */
export function unresolvedImport(message: string, neededBy?: string): Finding | undefined {
  const [specifier] = capture(UNRESOLVED, message) ?? capture(/Failed to load url (\S+) \(/, message) ?? [];
  if (specifier === undefined) return undefined;
  const path = specifier.replaceAll('\\', '/');
  const installed = path.lastIndexOf('node_modules/');
  if (installed >= 0) return missingPackageFile(path.slice(installed + 'node_modules/'.length));
  const importer = capture(/ from '?([^\s']+)/, message)?.[0] ?? '';
  return OWN_FILE.test(specifier)
    ? missingOwnFile(specifier, importer)
    : missingPackage(specifier, installedAt(importer)?.name ?? neededBy);
}

export function missingPackage(specifier: string, neededBy?: string): Finding {
  if (specifier.startsWith('node:')) {
    return {
      subtype: 'runtime_version',
      subjects: [specifier],
      cause: `The built-in module ${code(specifier)} is unknown to the Node.js version or the tool that loaded it.`,
      fix: `Use a version of Node.js, and of that tool, that supports ${code(specifier)}.`,
    };
  }
  const name = packageOf(specifier);
  if (/-(?:linux|darwin|win32)-(?:x64|arm64)/.test(name)) {
    return {
      subtype: 'module_not_found',
      cause: `${code(name)}, an optional package with the binary for this platform, is not installed. A lockfile written on another platform can leave it out.`,
      fix: 'Delete `node_modules` and the lockfile, install again with a current package manager, and commit the new lockfile.',
    };
  }
  return unmet('module_not_found', name, { registry: 'npm', neededBy });
}

function missingPackageFile(path: string): Stated {
  const name = packageOf(path);
  return {
    subtype: 'module_not_found',
    subjects: [name],
    cause: `${code(path)} does not exist in \`node_modules\`.`,
    fix: `Install ${code(name)} in a version that has this file. If it is a workspace, build it before this step.`,
    remedy: { kind: 'dependency', registry: 'npm', name },
  };
}

function missingOwnFile(specifier: string, importer: string): Stated {
  const file = baseName(importer.replaceAll('"', ''));
  return {
    subtype: 'compile',
    subjects: [specifier],
    cause: `The import ${code(specifier)}${/\.\w+$/.test(file) ? ` in ${code(file)}` : ''} matches no file of the project.`,
    fix: BUILT.test(specifier)
      ? `Run the build that writes ${code(specifier)} before this step, or correct the path.`
      : `Correct the path ${code(specifier)}, or commit the missing file. Letter case matters on Linux, and an ES module's import needs its extension.`,
  };
}
