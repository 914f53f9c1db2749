// The findings that most languages' compilers, test runners and package managers have in common.
import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { capture } from '../lines.js';
import type { Captures } from '../reader.js';
import type { Remedy, Runtime } from '../../model/remedy.js';

/** What a reader knows beyond the usual wording. It takes that wording's place. */
export type Details = Partial<Stated>;

/** Messages that say more than "this line is wrong", each with what it says. The first that matches is used. */
export type Meanings<T = Details> = readonly (readonly [RegExp, (captures: Captures) => T])[];

export function meaningOf<T>(message: string, meanings: Meanings<T>): T | undefined {
  for (const [pattern, explain] of meanings) {
    const captures = capture(pattern, message);
    if (captures) return explain(captures);
  }
  return undefined;
}

/** `main.c:12`, as a code span. */
export function spot({ path, line }: Place): string {
  return code(line ? `${baseName(path)}:${line}` : baseName(path));
}

export function sourceError(tool: string, message: string, at: Place | undefined, details: Details = {}): Stated {
  return {
    subtype: 'compile',
    strength: 'verdict',
    cause: `${tool} rejected ${at ? spot(at) : 'the code'}: ${sentence(message)}`,
    fix: `Correct the code${at ? ` at ${spot(at)}` : ''} that causes ${code(message, 80)}.`,
    places: [at],
    ...details,
  };
}

export function lintError(rule: string, message: string, at: Place | undefined, details: Details = {}): Stated {
  return {
    subtype: 'lint',
    strength: 'verdict',
    cause: `${at ? spot(at) : 'The code'} fails the ${code(rule)} check: ${sentence(message)}`,
    fix: `Change the code${at ? ` at ${spot(at)}` : ''} so that it satisfies ${code(rule)}.`,
    places: [at],
    ...details,
  };
}

export function unformatted(formatter: string, at: Place, command: string, details: Details = {}): Stated {
  return {
    subtype: 'format',
    strength: 'verdict',
    cause: `${code(baseName(at.path))} is not formatted as ${formatter} requires.`,
    fix: `Run ${code(command, 200)} and commit the result.`,
    places: [at],
    command,
    ...details,
  };
}

export function renamed(from: string, to: string): Details {
  return {
    fix: `Replace ${code(from)} with ${code(to)} if that was meant; otherwise declare or import ${code(from)}.`,
    remedy: { kind: 'rename', from, to },
  };
}

export function undeclared(name: string): Details {
  return { fix: `Declare or import ${code(name)}, or update this use if it was renamed or removed.` };
}

export function failedTest(test: string, message: string | undefined, details: Details = {}): Stated {
  const subtype = details.subtype ?? 'assertion';
  return { subtype, strength: 'verdict', test, ...describeTest(code(test), message, details), ...details };
}

function describeTest(name: string, message: string | undefined, { subtype, expected, actual, places }: Details) {
  const at = places?.length === 1 && places[0] ? ` at ${spot(places[0])}` : '';
  const detail = message ? `: ${sentence(message)}` : '.';
  if (subtype === 'test_timeout') {
    return {
      cause: `The test ${name} did not finish in time${detail}`,
      fix: `Find what ${name} is waiting for, such as a lock, a message or a server that never answers.`,
    };
  }
  if (subtype === 'test_error') {
    return {
      cause: `The test ${name} stopped on an error${detail}`,
      fix: `Run ${name} alone, and fix the code that raises ${message ? code(message, 80) : 'the error'}${at}.`,
    };
  }
  if (subtype === 'snapshot') {
    return {
      cause: `The output of ${name} differs from its stored copy${detail}`,
      fix: `Review the difference in ${name}. Fix the code, or regenerate the stored copy if the change is intended.`,
    };
  }
  const otherwise = 'Change the test only if the new behaviour is intended.';
  return expected && actual
    ? {
        cause: `The test ${name} expected ${code(expected)} but got ${code(actual)}.`,
        fix: `Fix the code that gives ${code(actual, 60)} in place of ${code(expected, 60)}${at}. ${otherwise}`,
      }
    : { cause: `The test ${name} failed${detail}`, fix: `Fix the behaviour that ${name} checks${at}. ${otherwise}` };
}

/** A wrapper's word that something failed, for when the failure itself was not printed. */
export function symptom(subtype: Stated['subtype'], cause: string, reproduce: string): Stated {
  return { subtype, strength: 'symptom', cause, fix: `Run ${code(reproduce)} to see the underlying error.`, reproduce };
}

export function missingLibrary(name: string, neededBy: string, details: Details = {}): Stated {
  return {
    subtype: 'system_library',
    strength: 'verdict',
    cause: `${neededBy} needs ${code(name)}, which was not found on the runner.`,
    fix: `Install the development package that provides ${code(name)} in an earlier step, or add its directory to the search path.`,
    ...details,
  };
}

export function missingPackage(name: string, source: string, manifest: string, details: Details = {}): Stated {
  return {
    subtype: 'package_not_found',
    strength: 'verdict',
    cause: `The package ${code(name)} was not found in ${source}.`,
    fix: `Check the spelling of ${code(name)} in ${manifest}, or add the source that provides it.`,
    ...details,
  };
}

export function missingVersion(name: string, wanted: string, manifest: string, details: Details = {}): Stated {
  return {
    subtype: 'version_not_available',
    strength: 'verdict',
    cause: `No available version of ${code(name)} matches ${code(wanted)}.`,
    fix: `Require a published version of ${code(name)} in ${manifest}.`,
    ...details,
  };
}

export function missingModule(name: string, manifest: string, details: Details = {}): Stated {
  return {
    subtype: 'module_not_found',
    strength: 'clue',
    cause: `The code loads ${code(name)}, which no installed package provides.`,
    fix: `Add the package that provides ${code(name)} to ${manifest}, and install it before this step.`,
    ...details,
  };
}

export function versionConflict(name: string, manifest: string, details: Details = {}): Stated {
  return {
    subtype: 'resolution_conflict',
    strength: 'verdict',
    cause: `No version of ${code(name)} satisfies everything that depends on it.`,
    fix: `Change the bounds in ${manifest} so that they agree on one version of ${code(name)}.`,
    ...details,
  };
}

export function staleLockfile(lockfile: string, cause: string, command: string, details: Details = {}): Stated {
  return {
    subtype: 'lockfile_out_of_date',
    strength: 'verdict',
    cause,
    fix: `Run ${code(command)} and commit ${code(lockfile)}.`,
    command,
    places: [{ path: lockfile }],
    ...details,
  };
}

interface Requirement {
  /** The runtime or tool, as prose spells it. */
  name: string;
  neededBy: string;
  required: string;
  running?: string | undefined;
  /** Set when a set-up action chooses the version. */
  runtime?: Runtime | undefined;
}

export function wrongRuntime({ name, neededBy, required, running, runtime }: Requirement): Stated {
  const remedy: Remedy | undefined = runtime && { kind: 'runtime-too-old', runtime, required };
  return {
    subtype: 'runtime_version',
    strength: 'verdict',
    cause: `${neededBy} requires ${name} ${required}, but the job runs ${running ? `${name} ${running}` : 'another version'}.`,
    fix: `Set up ${name} ${required} in the workflow, or use a release that supports ${running ? `${name} ${running}` : 'the version that the job runs'}.`,
    remedy,
  };
}
