// A package that had to be built from source, and whose build failed.
import { code, sentence } from '../../base/prose.js';
import type { JobFacts, LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { capture, findFirst, findLast } from '../lines.js';
import { declared, pythonName } from './requirements.js';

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
export function buildFailed(name: string, output: readonly LogLine[], verdict: LogLine, facts: JobFacts): Stated {
  const subject = name ? code(name) : 'the project';
  const common = { strength: 'verdict', block: output, remedy: declared(name) } as const;
  const compiler = findFirst(output, COMPILER_ERROR) ?? findFirst(output, CRASH);
  // A build that got as far as compiling survived whatever it did not find before.
  const suspects = compiler ? [compiler.line] : output;
  const missing = MISSING_FROM_SYSTEM.map((pattern) => findFirst(suspects, pattern)).find(Boolean);
  if (missing) {
    const needed = code(missing.captures[0]);
    return {
      ...common,
      subtype: 'system_library',
      cause: `Building ${subject} from source needs ${needed}, which the runner lacks.`,
      fix: `Install the system package that provides ${needed} first, or use a wheel of ${subject} for ${pythonName(facts)}.`,
      evidence: [missing.line, verdict],
    };
  }

  const reason =
    compiler ??
    findLast(output, /^\s*([\w.]+(?:Error|Exception): .+)/) ??
    findLast(output, /^\s*(error(?: in [^:]+)?: (?!subprocess-exited|metadata-generation|failed-wheel).+)/);
  const said = reason?.captures[0] ?? '';
  const own = name === '' || output.some(({ body }) => body.includes('editable'));
  return {
    ...common,
    ...remedyFor(reason?.line.body ?? '', own, subject, facts),
    cause: `Building ${subject} from source failed on ${pythonName(facts)}${said ? `: ${sentence(said)}` : '.'}`,
    evidence: [reason?.line, verdict],
  };
}

function remedyFor(
  reason: string,
  own: boolean,
  subject: string,
  facts: JobFacts,
): Pick<Stated, 'subtype' | 'fix' | 'remedy'> {
  const useWheel = `Move to a version of ${subject} that has a wheel for this platform and ${pythonName(facts)}`;
  if (reason.includes('internal compiler error') || CRASH.test(reason))
    return { subtype: 'crash', fix: `${useWheel}, so that nothing is compiled.` };
  const unsupported = {
    subtype: 'runtime_version',
    fix: `${useWheel}, or run a Python that this version supports.`,
  } as const;
  if (OUTDATED.test(reason)) return unsupported;

  const module = capture(/No module named '([\w.]+)'/, reason)?.[0];
  if (module) {
    const fix = `Add ${code(module)} to \`build-system.requires\`, or install it first and build with \`--no-build-isolation\`.`;
    return { subtype: 'module_not_found', fix };
  }
  if (!own) return unsupported;
  return COMPILER_ERROR.test(reason)
    ? { subtype: 'compile', fix: `Correct the extension module of ${subject} where the compiler points.` }
    : {
        subtype: 'build_config',
        fix: `Correct the build configuration of ${subject} (\`pyproject.toml\` or \`setup.py\`).`,
      };
}
