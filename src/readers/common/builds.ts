// Failures that every package manager and build tool has, each in its own words.
import { code, sentence } from '../../base/prose.js';
import type { Finding, Stated, Surroundings } from '../../model/finding.js';
import { baseName } from '../../model/paths.js';
import type { Place } from '../../model/place.js';
import { remoteFault, type Request } from './remote.js';

type Details = Partial<Stated>;

/** A wrapper's word that `what` failed, for when the failure itself was not printed. */
export function relayed(what: string, details: Details = {}): Stated {
  return {
    subtype: 'unrecognized',
    strength: 'symptom',
    cause: `The log shows that ${what} failed, but not why.`,
    next: `Run ${details.reproduce ? code(details.reproduce) : `${what} by itself, with verbose output,`} to see its error.`,
    ...details,
  };
}

/** The network fault or refusal that a message about a package repository passes on. */
export function failedTransfer(message: string, seen: Surroundings, request: Request = {}): Finding | undefined {
  const fault = remoteFault(message, seen, { registry: true, ...request });
  return fault && fault;
}

/** A tool rejected one of the files that configure the build. */
export function badBuildFile(tool: string, message: string, at: Place | undefined, details: Details = {}): Stated {
  const file = at && baseName(at.path);
  const where = file ? code(at.line ? `${file}:${at.line}` : file) : "the build's configuration";
  return {
    subtype: 'build_config',
    cause: `${tool} stopped at ${where}: ${sentence(message, 320)}`,
    help: /(?:^|[.!] )((?:Please|Install|Set|Run|Use|Add|Try|Did you mean) .+)/.exec(message)?.[1],
    next: `Compare ${where} with its last version that worked. If it has not changed, compare the version of ${tool}.`,
    places: [at],
    ...details,
  };
}

/** A tool did not find `path`, which is part of the repository. */
export function notHere(tool: string, path: string, details: Details = {}): Stated {
  const fix = `Set the step's \`working-directory\` to the folder that holds ${code(baseName(path) || path)}, or give its path in the command.`;
  const cause = `${tool} found no ${code(path)} in the step's directory.`;
  return { subtype: 'wrong_path', cause, fix, subjects: [path], ...details };
}

/** `kind` is the tool's word for it, such as script, task or target. */
export function noTask(
  owner: string,
  kind: string,
  name: string,
  hint: { similar?: string | undefined; list?: string } = {},
): Stated {
  const listed = hint.list ? ` ${code(hint.list)} lists those that exist.` : '';
  const fix = hint.similar
    ? `Run ${code(hint.similar)} in place of ${code(name)}, or define that ${kind}.`
    : `Correct ${code(name)} in the step's command, or define that ${kind}.${listed}`;
  return { subtype: 'script_not_found', cause: `${owner} has no ${kind} named ${code(name)}.`, fix, subjects: [name] };
}

export function noProgram(tool: string, name: string, fix?: string): Stated {
  const cause = `${tool} needs ${code(name)}, which is not installed or not on the \`PATH\`.`;
  return {
    subtype: 'command_not_found',
    cause,
    fix: fix ?? `Install ${code(name)} in an earlier step.`,
    subjects: [name],
  };
}

export function badArgument(tool: string, message: string): Stated {
  const fix = `Correct that argument in the step, or run a version of ${tool} that takes it.`;
  return { subtype: 'invalid_input', cause: `${tool} rejected its command line: ${sentence(message)}`, fix };
}

/** `versionedIn` is the file that holds the project's version. */
export function alreadyPublished(what: string | undefined, versionedIn?: string): Stated {
  return {
    subtype: 'api_error',
    cause: `${what ? code(what) : 'This version'} is already published, and the registry never replaces a version.`,
    fix: `Raise the version${versionedIn ? ` in ${code(versionedIn)}` : ''} before publishing, or skip the upload when that version exists.`,
  };
}

/** `fix` is for a tool that has settings of its own for that. */
export function outOfMemory(
  cause: string,
  fix = 'Run fewer workers at once or lower their memory limits, or move the job to a larger runner.',
): Stated {
  return { subtype: 'out_of_memory', cause, fix };
}

export function noTests(runner: string, fix: string): Stated {
  return { subtype: 'no_tests', cause: `${runner} found no tests to run.`, fix };
}
