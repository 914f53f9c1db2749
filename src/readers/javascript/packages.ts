// Failures that every package manager has, in its own words.
import { code, listOf } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';

/** `@scope/name@^1` as its name and its version or range. */
export function splitSpec(spec: string): [name: string, version: string] {
  const at = spec.indexOf('@', 1);
  return at < 0 ? [spec, ''] : [spec.slice(0, at), spec.slice(at + 1).replace(/^npm:/, '')];
}

export function noSuchPackage(name: string): Stated {
  return {
    subtype: 'package_not_found',
    strength: 'verdict',
    cause: `The registry has no package named ${code(name)}, or hides it from this job.`,
    fix: `Correct the name ${code(name)} in \`package.json\`. If the package is private, give the job its registry and a token that can read it.`,
    remedy: { kind: 'dependency', registry: 'npm', name },
  };
}

export function noSuchVersion(name: string, wanted: string, available: readonly string[] = []): Stated {
  return {
    subtype: 'version_not_available',
    strength: 'verdict',
    cause: `The registry has no version of ${code(name)} that matches ${code(wanted)}.`,
    fix: `Ask for a published version of ${code(name)}; ${code(`npm view ${shellWord(name)} versions`)} lists them.`,
    remedy: { kind: 'pin', registry: 'npm', name, wanted, available },
  };
}

export function staleLockfile(lockfile: string, command: string, differences: readonly string[] = []): Stated {
  const detail = differences.length > 0 ? `: it lacks ${listOf(differences.map((spec) => code(spec)))}` : '';
  return {
    subtype: 'lockfile_out_of_date',
    strength: 'verdict',
    cause: `${code(lockfile)} does not match \`package.json\`${detail}.`,
    fix: `Run ${code(command)} with the version that CI uses, and commit ${code(lockfile)}.`,
    places: [{ path: lockfile }],
    command,
  };
}

export function noLockfile(lockfile: string, command: string): Stated {
  return {
    subtype: 'lockfile_out_of_date',
    strength: 'verdict',
    cause: `The install needs ${code(lockfile)}, and found none that it can read in the step's directory.`,
    fix: `Run ${code(command)} and commit ${code(lockfile)}. If the project is in a subdirectory, set the step's \`working-directory\`.`,
    command,
  };
}

export function wrongEngine(dependent: string, engine: string, required: string, actual: string): Stated {
  const isNode = engine === 'node';
  return {
    subtype: 'runtime_version',
    strength: 'verdict',
    cause: `${dependent} needs ${isNode ? 'Node.js' : engine} ${code(required)}, but the job has ${actual || 'another version'}.`,
    fix: isNode
      ? `Set the workflow's \`node-version\` to one that satisfies ${code(required)}.`
      : `Install a version of ${engine} that satisfies ${code(required)} before this step.`,
    remedy: isNode ? { kind: 'runtime-too-old', runtime: 'node', required } : undefined,
  };
}

export function missingScript(name: string, similar?: string): Stated {
  return {
    subtype: 'script_not_found',
    strength: 'verdict',
    cause: `\`package.json\` has no script named ${code(name)}.`,
    fix: similar
      ? `Run ${code(similar)} in its place, or add ${code(name)} under \`scripts\`.`
      : `Add ${code(name)} under \`scripts\`, or correct the step's command or \`working-directory\`.`,
    places: [{ path: 'package.json' }],
  };
}

export function noSuchWorkspace(manager: string, name = ''): Stated {
  return {
    subtype: 'invalid_input',
    strength: 'verdict',
    cause: `${manager} found no workspace that matches ${name ? code(name) : "the step's filter"}.`,
    fix: "Select the package by the `name` in its `package.json`, and check that the workspace's patterns cover its folder.",
  };
}

export function noManifest(manager: string): Stated {
  return {
    subtype: 'wrong_path',
    strength: 'verdict',
    cause: `${manager} ran in a directory that has no \`package.json\`.`,
    fix: "Set the step's `working-directory` to the package's folder, and check the repository out before this step.",
  };
}

export function wrongChecksum(what: string, lockfile: string): Stated {
  return {
    subtype: 'checksum_mismatch',
    strength: 'verdict',
    cause: `The download of ${what} does not match its checksum in ${code(lockfile)}.`,
    fix: `Find out why ${what} changed. If the new content can be trusted, reinstall it and commit ${code(lockfile)}.`,
    places: [{ path: lockfile }],
  };
}

/** A script's exit status, which the package manager only passes on. */
export function scriptFailed(what: string): Stated {
  return {
    subtype: 'unrecognized',
    strength: 'symptom',
    cause: `The log shows only that ${what} failed, and not why.`,
    fix: `Run ${what} by itself, with verbose output, to see its error.`,
  };
}
