import { code } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { failedTransfer, notHere } from '../common/builds.js';
import { badChecksum, conflict, needsRuntime, noPackage } from '../common/dependencies.js';
import { remote } from '../common/remote.js';
import { after, before, capture, findFirst, findLast, nonBlank, place, valueIn, valuesIn } from '../lines.js';
import { harmless, rule, type Hit, type Reader } from '../reader.js';
import { noSuchVersion, packageOf, pythonName } from './requirements.js';
import { buildFailed } from './source-build.js';

const OWN_PYTHON = 'Run `actions/setup-python` first, or install into a virtual environment.';

export const pip: Reader = {
  name: 'pip',
  title: 'pip',
  rules: [
    rule(/Could not find a version that satisfies the requirement (\S+)/, readNoVersion),
    rule('The conflict is caused by:', readConflict),
    rule(
      /Package '(?<name>[^']{1,100})' requires a different Python: (?<found>\S{1,20}) not in '(?<wanted>[^']+)/,
      (_, neededBy, found, wanted) => needsRuntime('python', wanted, { neededBy, found }),
    ),
    rule(
      /^(?:ERROR: )?(?<name>\S+) requires Python '(?<wanted>[^']+)' but the running Python is (?<found>\S+)/,
      (_, neededBy, wanted, found) => needsRuntime('python', wanted, { neededBy, found }),
    ),
    rule(
      [
        'error: subprocess-exited-with-error',
        'ERROR: Command errored out with exit status',
        'Complete output from command python setup.py',
      ],
      readBuild,
    ),
    rule('Backend subprocess exited when trying to invoke', (hit) => ({
      ...buildFailed('', before(hit, 150, /^\* /).reverse(), hit),
      tool: 'build',
    })),
    rule('DO NOT MATCH THE HASHES', (hit) => {
      const details = nonBlank(after(hit, 6, /^\S/));
      const [name = '', wanted] = findFirst(details, /^\s+(?<name>[\w.-]+)(?:==(?<version>\S+))?/)?.captures ?? [];
      return badChecksum('pip', name, { wanted, evidence: [hit.line, ...details] });
    }),
    rule(['Hashes are required in --require-hashes mode', 'In --require-hashes mode, all requirements must'], (hit) => {
      const entry = findFirst(after(hit, 3), /^\s+([\w.-]+)/);
      return {
        subtype: 'lockfile_out_of_date',
        cause: `pip is checking hashes, and ${entry ? code(entry.captures[0]) : 'a requirement'} is not pinned with one.`,
        fix: 'Regenerate the requirements file with `--generate-hashes`, for the Python version that this job runs.',
        evidence: [hit.line, entry?.line],
      };
    }),
    rule(
      ['Could not open requirements file: ', ' is not a valid editable requirement'],
      /directory: '(?<file>[^']+)|^ERROR: (?<folder>\S+) is not/,
      (hit) => notHere('pip', hit.captures.join('')),
    ),
    rule(["either 'setup.py' nor 'pyproject.toml' found", "File 'setup.py' not found"], () =>
      notHere('pip', 'pyproject.toml', {
        cause: 'pip was told to install a directory that has no `pyproject.toml` or `setup.py`.',
      }),
    ),
    rule(/ERROR: Invalid requirement: ['"]([^'"]+)/, (hit, text) => {
      if (findFirst(after(hit, 4), /looks like a path.{1,300}does not exist/)) return notHere('pip', text);
      const from = findFirst([hit.line, ...after(hit, 4)], /\(from line (?<line>\d{1,6}) of (?<file>[^)]{1,300})\)/);
      return {
        subtype: 'build_config',
        cause: `pip cannot parse the requirement ${code(text)}.`,
        fix: `Rewrite ${code(text)} in the form \`name==version\`.`,
        places: [from && place(from.captures[1], from.captures[0])],
      };
    }),
    rule(' is not a supported wheel on this platform', /^(?:ERROR: )?(\S+) is not/, ({ facts }, wheel) => ({
      subtype: 'version_not_available',
      cause: `The wheel ${code(wheel)} was built for another Python or platform.`,
      fix: `Install a wheel whose tags match ${pythonName(facts)} and the runner's system.`,
    })),
    rule('error: externally-managed-environment', () => ({
      subtype: 'file_permission',
      cause: "pip refused to install into the system's own Python, which is marked as externally managed.",
      fix: OWN_PYTHON,
    })),
    rule(/^(?:ERROR:|×) Cannot uninstall '?([\w.-]+)/, (_, name) => ({
      subtype: 'resolution_conflict',
      cause: `pip cannot uninstall ${code(name)}, which the system's own package manager installed.`,
      fix: OWN_PYTHON,
    })),
    rule(['error: resolution-too-deep', '.ResolutionTooDeep'], () => ({
      subtype: 'resolution_conflict',
      cause: 'pip gave up after trying too many combinations of versions: the resolution was too deep.',
      fix: 'Put lower bounds on the packages that pip kept backtracking on, or install from a lock file.',
    })),
    // What `pip check` prints. After an install, the same news is indented under a warning or reads differently.
    rule(
      /^(?<dependent>\S+ \S+) has requirement (?<name>[\w.-]+)(?<wanted>[^\w.-].{0,300}), but you have \S+ (?<found>\S*[^\s.])/,
      (_, neededBy, name, wanted, found) => conflict('pip', [name], { neededBy, wanted, found }),
    ),
    harmless("pip's dependency resolver does not currently take into account", (hit) => [
      hit.line,
      ...after(hit, 60, /^(?!\S+ \S+ requires )/),
    ]),
    harmless(['\nDEPRECATION: ', "but you'll have ", "WARNING: Running pip as the 'root' user"], ({ line }) => [line]),
  ],
};

function readNoVersion(hit: Hit, requirement: string): Finding {
  const name = packageOf(requirement);
  const listed = capture(/\(from versions: ([^)]*)/, hit.line.body)?.[0] ?? '';
  const available = listed.split(', ').filter((version) => /^\d/.test(version));
  const above = before(hit, 8, /^(?:Collecting|Requirement already)/);
  const ignored = findFirst(
    above,
    /^ERROR: Ignored the following versions that require a different python version: (.*)/,
  );
  const evidence = [hit.line, findFirst(after(hit, 6), /No matching distribution found/)?.line, ignored?.line];

  const retry = findFirst(above, /Retrying \(Retry\(total=0|Could not fetch URL/)?.line;
  if (retry && available.length === 0) {
    const fault =
      failedTransfer(retry.body, hit, { what: name }) ?? remote('refused', hit, { registry: true, what: name });
    return { ...fault, evidence: [retry, ...evidence] };
  }

  const from = capture(/\(from -r (?<file>\S{1,300}) \(line (?<line>\d+)\)/, hit.line.body);
  const neededBy = capture(/\(from (?!versions: |-[rc] )([\w.-]+)/, hit.line.body)?.[0];
  const common = { evidence, neededBy, places: [from && place(from[0], from[1])] };
  const python = ignored && pythonNeeded(requirement, ignored.captures[0], available);
  if (python)
    return needsRuntime('python', python, {
      ...common,
      neededBy: requirement,
      found: hit.facts.runtimes.get('python'),
    });
  return available.length > 0 || ignored
    ? { ...noSuchVersion('pip', requirement, available), ...common }
    : noPackage('pip', name, common);
}

/** pip lists the releases that it passed over as `2.1.0 Requires-Python >=3.10; …`, those of other packages too. */
function pythonNeeded(requirement: string, ignored: string, available: readonly string[]): string | undefined {
  const wanted = capture(/[=>~]=([\d.]+)/, requirement)?.[0];
  if (wanted === undefined || available.includes(wanted)) return undefined;
  const pairs = ignored.split('; ').map((release) => release.split(' Requires-Python '));
  return pairs.find(([version]) => version === wanted || version === `${wanted}.0`)?.[1];
}

function readConflict(hit: Hit): Finding {
  const demands = nonBlank(after(hit, 12, /^\S/));
  const names = valuesIn(demands, /(?:depends on|requested(?: \(constraint\))?) ([\w.-]+)/);
  const ending = findFirst(after(hit, 30), /ResolutionImpossible/)?.line;
  return conflict('pip', names, {
    detail: demands.map(({ body }) => body.trim()).join('; '),
    evidence: [findFirst(before(hit, 12), /ERROR: Cannot install /)?.line, ...demands.slice(0, 5), ending],
    block: [hit.line, ...demands],
  });
}

function readBuild(hit: Hit): Finding | undefined {
  const rest = after(hit, 4000);
  const end = rest.findIndex(({ body }) => /\[end of output\]|^\s*-{40}$/.test(body));
  const output = [hit.line, ...rest.slice(0, end < 0 ? 8 : end + 6)];
  // pip repeats the error without its output, and older versions fall back to another way of installing.
  if (end < 0 && findFirst(output.slice(0, 8), /See above for output|Check the logs for full/)) return undefined;
  if (findFirst(rest, /^Successfully installed /)) return undefined;

  const wheel = findLast(output, /Failed building (?:wheel|editable) for (\S+)/);
  const started = valueIn(before(hit, 40), /^(?:Collecting|Obtaining|Processing) (.*)/);
  const name =
    wheel?.captures[0] ??
    capture(/^(?<name>\w[\w.-]*)(?![\w.:-])|\/(?<archive>[\w.]{1,100})-\d[\w.]{0,30}\.gz/, started)?.join('');
  return buildFailed(name ?? '', output, hit, wheel?.line ?? findFirst(output, /did not run successfully/)?.line);
}
