// A package that had to be built from source, and whose build failed.
import { code, sentence } from '../../base/prose.js';
import type { Finding, Stated, Surroundings } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { noLibrary } from '../common/dependencies.js';
import { capture, findFirst, findLast, placesIn } from '../lines.js';
import { pythonName } from './requirements.js';

const COMPILER_ERROR = /(?:[\d)]: (?:fatal )?error(?: C\d{4})?|internal compiler error): (.+)/;
const CRASH = /\b((?:Segmentation fault|Illegal instruction|Bus error)(?: \(core dumped\))?)$/;
const MISSING_FROM_SYSTEM = [
  /fatal error: '?([\w./+-]{1,100}\.h)'?:? (?:No such file|file not found)/,
  /\b(\w{1,20}[_-]config)(?: executable|:)? not found/,
  /(Microsoft Visual C\+\+ [\d.]{1,8})(?: or greater)? is required/,
  /can't find (Rust compiler)/,
  /command '([^']{1,100})' failed: No such file/,
  /(?:Package|Dependency) ['"]?([\w.+-]{1,60})['"]?,? (?:was |required by '\S{1,60}', )?not found/,
];
const OUTDATED = /No module named '(?:distutils|imp|pkg_resources)|'ImpImporter'|'SafeConfigParser'|cython_sources/;

/** `name` is empty for the project itself. `output` is what the build printed, and `verdict` the installer's line. */
export function buildFailed(
  name: string,
  output: readonly LogLine[],
  seen: Surroundings,
  verdict = seen.line,
): Finding {
  const compiler = findFirst(output, COMPILER_ERROR) ?? findFirst(output, CRASH);
  // A build that got as far as compiling survived whatever it did not find before.
  const suspects = compiler ? [compiler.line] : output;
  const missing = MISSING_FROM_SYSTEM.map((pattern) => findFirst(suspects, pattern)).find(Boolean);
  if (missing)
    return noLibrary(missing.captures[0], {
      manager: 'pip',
      neededBy: name,
      evidence: [missing.line, verdict],
      block: output,
    });

  const reason =
    compiler ??
    findLast(output, /^\s*([\w.]+(?:Error|Exception): .+)/) ??
    findLast(output, /^\s*(error(?: in [^:]+)?: (?!subprocess-exited|metadata-generation|failed-wheel).+)/);
  const subject = name ? code(name) : 'the project';
  const python = pythonName(seen.facts);
  const isOwn = name === '' || output.some(({ body }) => body.includes('editable'));
  return {
    ...advice(reason?.line.body ?? '', isOwn, subject, python),
    cause: `Building ${subject} from source failed on ${python}${reason ? `: ${sentence(reason.captures[0])}` : '.'}`,
    subjects: name ? [name] : [],
    remedy: name ? { kind: 'dependency', registry: 'pypi', name } : undefined,
    evidence: [reason?.line, verdict],
    places: compiler ? [] : placesIn(output, /^\s*File "(?<path>[^"<]+)", line (?<line>\d+)/).reverse(),
    block: output,
  };
}

function advice(
  reason: string,
  isOwn: boolean,
  subject: string,
  python: string,
): Pick<Stated, 'subtype' | 'fix' | 'next'> {
  const useWheel = `Upgrade ${subject} to a version that has a wheel for this platform and ${python}`;
  if (reason.includes('internal compiler error') || CRASH.test(reason))
    return { subtype: 'crash', fix: `${useWheel}, so that nothing is compiled.` };
  const isOutdated = OUTDATED.test(reason);
  const module = capture(/No module named '([\w.]+)'/, reason)?.[0];
  if (module && !isOutdated) {
    const fix = `Add ${code(module)} to \`build-system.requires\`, or install it first and build with \`--no-build-isolation\`.`;
    return { subtype: 'module_not_found', fix };
  }
  if (isOutdated || !isOwn)
    return { subtype: 'runtime_version', fix: `${useWheel}, or run a Python that this version supports.` };
  return {
    subtype: COMPILER_ERROR.test(reason) ? 'compile' : 'build_config',
    fix: /\b(?:project|tool|build-system)\.[a-z-]+|pyproject\.toml/.test(reason)
      ? 'Correct that entry in `pyproject.toml`, and check it with `python -m build`.'
      : undefined,
    next: 'Run `pip install --verbose .` in a clean checkout, which has only the files that are committed.',
  };
}
