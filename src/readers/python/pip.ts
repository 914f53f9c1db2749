import { code, sentence } from '../../base/prose.js';
import { unique } from '../../base/lists.js';
import type { Stated } from '../../model/finding.js';
import { after, before, capture, findAll, findFirst, findLast, nonBlank, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { conflict, noSuchPackage, noSuchVersion, packageOf, pythonName, wrongPython } from './requirements.js';
import { buildFailed } from './source-build.js';

export const pip: Reader = {
  name: 'pip',
  title: 'pip',
  rules: [
    {
      cue: 'Could not find a version that satisfies the requirement ',
      pattern: /requirement (\S+)/,
      read: readNoVersion,
    },
    { cue: 'The conflict is caused by:', read: readConflict },
    {
      cue: ' requires a different Python: ',
      pattern: /Package '([^']{1,100})' requires a different Python: (\S{1,20}) not in '([^']+)/,
      read: ({ captures: [name, running, required] }) => wrongPython(code(name), required, running),
    },
    {
      cue: ' but the running Python is ',
      pattern: /^(?:ERROR: )?(\S+) requires Python '([^']+)' but the running Python is (\S+)/,
      read: ({ captures: [name, required, running] }) => wrongPython(code(name), required, running),
    },
    { cue: ['error: subprocess-exited-with-error', 'ERROR: Command errored out with exit status'], read: readBuild },
    { cue: 'Complete output from command python setup.py', read: readBuild },
    { cue: 'DO NOT MATCH THE HASHES', read: readHashes },
    {
      cue: ['Hashes are required in --require-hashes mode', 'In --require-hashes mode, all requirements must'],
      read(hit) {
        const entry = findFirst(after(hit, 3), /^\s+([\w.-]+)/);
        return {
          subtype: 'lockfile_out_of_date',
          strength: 'verdict',
          cause: `pip is checking hashes, and ${code(entry?.captures[0] ?? 'a requirement')} is not pinned with one.`,
          fix: 'Regenerate the requirements file with `--generate-hashes`, for the Python version that this job runs.',
          evidence: [hit.line, entry?.line],
        };
      },
    },
    {
      cue: 'Could not open requirements file: ',
      pattern: /directory: '([^']+)/,
      read: ({ captures: [path] }) => noSuchPath(path),
    },
    {
      cue: ' is not a valid editable requirement',
      pattern: /^ERROR: (\S+) is not/,
      read: ({ captures: [path] }) => noSuchPath(path),
    },
    {
      cue: 'Backend subprocess exited when trying to invoke',
      read: (hit) => ({ ...buildFailed('', before(hit, 150, /^\* /).reverse(), hit.line, hit.facts), tool: 'build' }),
    },
    {
      cue: ["either 'setup.py' nor 'pyproject.toml' found", "File 'setup.py' not found"],
      read: () => ({
        subtype: 'wrong_path',
        strength: 'verdict',
        cause: 'pip was told to install a directory that has no `pyproject.toml` or `setup.py`.',
        fix: "Point `pip install` or the step's `working-directory` at the package's directory, and check out the repository first.",
      }),
    },
    {
      cue: 'ERROR: Invalid requirement: ',
      pattern: /requirement: ['"]([^'"]+)/,
      read(hit) {
        if (findFirst(after(hit, 4), /looks like a path.{1,300}does not exist/)) return noSuchPath(hit.captures[0]);
        const from = findFirst([hit.line, ...after(hit, 4)], /\(from line (\d{1,6}) of ([^)]{1,300})\)/);
        return {
          subtype: 'build_config',
          strength: 'verdict',
          cause: `pip cannot parse the requirement ${code(hit.captures[0])}.`,
          fix: `Rewrite ${code(hit.captures[0])} in the form \`name==version\`.`,
          places: [from && place(from.captures[1], from.captures[0])],
        };
      },
    },
    {
      cue: ' is not a supported wheel on this platform',
      pattern: /^(?:ERROR: )?(\S+) is not/,
      read: ({ captures: [wheel], facts }) => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: `The wheel ${code(wheel)} was built for another Python or platform.`,
        fix: `Install a wheel whose tags match ${pythonName(facts)} and the runner's system.`,
      }),
    },
    {
      cue: 'error: externally-managed-environment',
      read: () => ({
        subtype: 'file_permission',
        strength: 'verdict',
        cause: "pip refused to install into the system's own Python, which is marked as externally managed.",
        fix: 'Run `actions/setup-python` first, or install into a virtual environment.',
      }),
    },
    {
      cue: 'Cannot uninstall ',
      pattern: /^(?:ERROR:|×) Cannot uninstall '?([\w.-]+)/,
      read: ({ captures: [name] }) => ({
        subtype: 'resolution_conflict',
        strength: 'verdict',
        cause: `pip cannot replace ${code(name)}, which the system's own package manager installed.`,
        fix: 'Run `actions/setup-python` first, or install into a virtual environment.',
      }),
    },
    {
      cue: ['error: resolution-too-deep', '.ResolutionTooDeep'],
      read: () => ({
        subtype: 'resolution_conflict',
        strength: 'verdict',
        cause: 'pip gave up after trying too many combinations of versions.',
        fix: 'Put lower bounds on the packages that pip kept backtracking on, or install from a lock file.',
      }),
    },
    {
      // What `pip check` prints. After an install, the same news is indented under a warning or reads differently.
      cue: ' has requirement ',
      pattern: /^\S+ \S+ has requirement ([\w.-]{1,100}).{0,300}, but you have /,
      read: ({ line, captures: [name] }) => conflict(line.body, [name]),
    },
    {
      cue: "pip's dependency resolver does not currently take into account",
      harmless: (hit) => [hit.line, ...after(hit, 60, /^(?!\S+ \S+ requires )/)],
    },
    {
      cue: ["but you'll have ", '\nDEPRECATION: ', "WARNING: Running pip as the 'root' user"],
      harmless: ({ line }) => [line],
    },
  ],
};

function noSuchPath(path: string): Stated {
  return {
    subtype: 'wrong_path',
    strength: 'verdict',
    cause: `pip was told to install from ${code(path)}, which does not exist.`,
    fix: `Correct the path to ${code(path)} or the step's \`working-directory\`, and check out the repository first.`,
  };
}

function readNoVersion(hit: Hit): Stated {
  const [requirement] = hit.captures;
  const name = packageOf(requirement);
  const listed = capture(/\(from versions: ([^)]*)/, hit.line.body)?.[0] ?? 'none';
  const available = listed.split(', ').filter((version) => /^\d/.test(version));
  const from = capture(/\(from -r (\S{1,300}) \(line (\d+)\)/, hit.line.body);
  const above = before(hit, 8, /^(?:Collecting|Requirement already)/);
  const ignored = findFirst(above, /^ERROR: Ignored the following versions that require a different python/);
  const evidence = [hit.line, findFirst(after(hit, 6), /No matching distribution found/)?.line];

  const unreachable = findFirst(above, /Retrying \(Retry\(total=0|Could not fetch URL/);
  if (unreachable && available.length === 0) {
    const certificate = /SSL|certificate/.test(unreachable.line.body);
    const remote = !/localhost|127\.0\.0\.1/.test(
      [...before(hit, 12).map(({ body }) => body), ...hit.step.script].join(),
    );
    return {
      subtype: certificate ? 'tls' : 'connection',
      strength: 'verdict',
      cause: `pip could not reach the package index to look up ${code(name)}.`,
      fix: certificate
        ? "Give pip the index's certificate authority with `PIP_CERT`."
        : 'Re-run the job. If it fails again, check the index URL and any proxy.',
      evidence: [unreachable.line, ...evidence],
      transient: remote && !certificate,
    };
  }

  const exists = available.length > 0 || ignored !== undefined;
  const finding = exists ? noSuchVersion(requirement, available, hit.facts) : noSuchPackage(name);
  const common = { evidence: [...evidence, ignored?.line], places: [from && place(from[0], from[1])] };
  const required = ignored && pythonNeeded(requirement, ignored.line.body);
  if (!required) return { ...finding, ...common };
  const running = hit.facts.runtimes.get('python') ?? '';
  return { ...wrongPython(code(requirement), required, running), ...common };
}

/** pip lists the releases that it passed over as `2.1.0 Requires-Python >=3.10; …`. */
function pythonNeeded(requirement: string, ignored: string): string | undefined {
  const wanted = capture(/[=>~]=([\d.]+)/, requirement)?.[0];
  const releases = ignored.slice(ignored.indexOf('version: ') + 'version: '.length).split('; ');
  const pairs = releases.map((release) => release.split(' Requires-Python '));
  return pairs.find(([version]) => version === wanted || version === `${wanted ?? ''}.0`)?.[1];
}

function readConflict(hit: Hit): Stated {
  const demands = nonBlank(after(hit, 12, /^\S/));
  const headline = findFirst(before(hit, 12), /ERROR: Cannot install /)?.line;
  const names = findAll(demands, /(?:depends on|requested(?: \(constraint\))?) ([\w.-]+)/).map(
    ({ captures }) => captures[0],
  );
  const ending = findFirst(after(hit, 30), /ResolutionImpossible/)?.line;
  return {
    ...conflict(demands.map(({ body }) => body.trim()).join('; '), unique(names)),
    evidence: [headline, ...demands.slice(0, 5), ending],
    block: [hit.line, ...demands],
  };
}

function readBuild(hit: Hit): Stated | undefined {
  const rest = after(hit, 4000);
  const end = rest.findIndex(({ body }) => /\[end of output\]|^\s*-{40}$/.test(body));
  const output = [hit.line, ...rest.slice(0, end < 0 ? 8 : end + 6)];
  // pip repeats the error without its output, and older versions fall back to another way of installing.
  if (output.slice(0, 8).some(({ body }) => /See above for output|Check the logs for full/.test(body)) && end < 0)
    return undefined;
  if (rest.some(({ body }) => body.startsWith('Successfully installed '))) return undefined;

  const wheel = findLast(output, /Failed building (?:wheel|editable) for (\S+)/);
  const started = findFirst(
    before(hit, 40),
    /^(?:Collecting ([\w.-]+)|Processing \S*\/([\w.]+)-\d[\w.]{0,30}\.gz|Obtaining |Processing )/,
  );
  const name = wheel?.captures[0] ?? started?.captures.join('') ?? '';
  return buildFailed(
    name,
    output,
    wheel?.line ?? findFirst(output, /did not run successfully/)?.line ?? hit.line,
    hit.facts,
  );
}

function readHashes(hit: Hit): Stated {
  const details = nonBlank(after(hit, 6, /^\S/));
  const requirement = findFirst(details, /^\s+(\S+)/)?.captures[0] ?? 'a package';
  return {
    subtype: 'checksum_mismatch',
    strength: 'verdict',
    cause: sentence(
      `The file that pip fetched for ${code(requirement)} does not have the hash that is recorded for it`,
    ),
    fix: `If ${code(requirement)} was changed on purpose, regenerate its hashes. If not, find out why the file differs before you trust it.`,
    evidence: [hit.line, ...details],
    remedy: { kind: 'dependency', registry: 'pypi', name: packageOf(requirement) },
  };
}
