// The ways that installing Python packages fails, in words that every installer's reader shares.
import { code, listOf, sentence } from '../../base/prose.js';
import type { JobFacts } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { capture } from '../lines.js';

/** `Python 3.12`, when the log says which. */
export function pythonName({ runtimes }: JobFacts): string {
  const version = capture(/^(\d+\.\d+)/, runtimes.get('python'))?.[0];
  return version ? `Python ${version}` : "this job's Python";
}

export function packageOf(requirement: string): string {
  return capture(/^([\w.-]+)/, requirement)?.[0] ?? requirement;
}

export function declared(name: string | undefined): Stated['remedy'] {
  return name ? { kind: 'dependency', registry: 'pypi', name } : undefined;
}

export function noSuchPackage(name: string, where = 'the package index'): Stated {
  return {
    subtype: 'package_not_found',
    strength: 'verdict',
    cause: `No installable release of ${code(name)} was found in ${where}.`,
    fix: `Check the spelling of ${code(name)} and that it is published for this Python and platform. If it is private, configure the index that hosts it.`,
    remedy: declared(name),
  };
}

/** `available` is in ascending order, as installers list it. */
export function noSuchVersion(requirement: string, available: readonly string[], facts: JobFacts): Stated {
  const name = packageOf(requirement);
  const wanted = capture(/^[^=<>!~]+== ?([\w.+!]+)$/, requirement)?.[0];
  const newest = available.findLast((version) => /^[\d.]+$/.test(version)) ?? available.at(-1);
  const offered = newest ? ` The newest version on offer is ${code(newest)}.` : '';
  const finding: Stated = {
    subtype: 'version_not_available',
    strength: 'verdict',
    cause: `No release of ${code(name)} that satisfies ${code(requirement)} is available for ${pythonName(facts)}.${offered}`,
    fix: `Change ${code(requirement)} to a version that exists for ${pythonName(facts)}${newest ? `, such as ${code(newest)}` : ''}.`,
    remedy: wanted ? { kind: 'pin', registry: 'pypi', name, wanted, available } : declared(name),
  };
  if (!wanted || !newest || newest.localeCompare(wanted, 'en', { numeric: true }) <= 0) return finding;
  // A local label, such as `+cpu`, is valid only after `==`, and only its maker's own index has such builds.
  if (wanted.includes('+'))
    return {
      ...finding,
      fix: `Add the index that publishes ${code(requirement)} with \`--extra-index-url\`, or pin an available version, such as ${code(newest)}.`,
    };
  return {
    ...finding,
    fix: `Relax ${code(requirement)} to ${code(requirement.replace('==', '>='))}, so that an available version is installed.`,
    alternatives: [
      {
        description: `Pin an available version: ${code(`${name}==${newest}`)}.`,
        pros: ['Every run installs the same version.'],
        cons: ['The pin has to be raised by hand.'],
      },
    ],
  };
}

export function wrongPython(subject: string, required: string, running: string): Stated {
  const lowest = capture(/(?:>=|\^|~=?) ?(\d+\.\d+)/, required)?.[0];
  const tooOld = lowest !== undefined && lowest.localeCompare(running, 'en', { numeric: true }) > 0;
  return {
    subtype: 'runtime_version',
    strength: 'verdict',
    cause: `${subject} requires Python ${code(required)}, and the job runs ${running ? `Python ${running}` : 'another version'}.`,
    fix: `Set the job's \`python-version\` to one that satisfies ${code(required)}.`,
    remedy: tooOld ? { kind: 'runtime-too-old', runtime: 'python', required: `>=${lowest}` } : undefined,
  };
}

/** `demands` is the resolver's own account of who needs what. */
export function conflict(demands: string, names: readonly string[]): Stated {
  const [name] = names;
  const which = name ? `on ${listOf(names.map((each) => code(each)))}` : 'that the resolver names';
  return {
    subtype: 'resolution_conflict',
    strength: 'verdict',
    cause: `The requirements cannot all be met: ${sentence(demands, 400)}`,
    fix: `Change the constraints ${which} so that they overlap.`,
    remedy: declared(name),
  };
}

export function staleLock(lockfile: string, manifest: string, command: string): Stated {
  return {
    subtype: 'lockfile_out_of_date',
    strength: 'verdict',
    cause: `${code(lockfile)} no longer matches ${code(manifest)}.`,
    fix: `Run ${code(command)} and commit ${code(lockfile)}.`,
    places: [{ path: lockfile }],
    command,
  };
}

export function noProject(tool: string): Stated {
  return {
    subtype: 'wrong_path',
    strength: 'verdict',
    cause: `${tool} found no \`pyproject.toml\` in the step's directory or above it.`,
    fix: "Check out the repository first, and set `working-directory` to the project's directory.",
  };
}

/** `kind` is `extra` or `group`. */
export function noSuchGroup(kind: string, name: string): Stated {
  return {
    subtype: 'invalid_input',
    strength: 'verdict',
    cause: `The step installs the ${kind} ${code(name)}, which \`pyproject.toml\` does not define.`,
    fix: `Correct ${code(name)} in the command, or define it. Extras and dependency groups have separate options.`,
  };
}
