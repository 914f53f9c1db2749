import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Reader } from '../reader.js';

export const tox: Reader = {
  name: 'tox',
  title: 'tox and Nox',
  rules: [
    {
      cue: 'InterpreterNotFound: ',
      pattern: /InterpreterNotFound: (\S+)/,
      read: ({ captures: [name] }) => noInterpreter(name),
    },
    {
      cue: 'could not find python interpreter ',
      pattern: /(?:with spec\(s\):|any of the specs) (\S+)/,
      read: ({ captures: [name] }) => noInterpreter(name),
    },
    {
      cue: 'nox > Session ',
      pattern: /failed: Python interpreter (\S+) not found/,
      read: ({ captures: [name] }) => ({ ...noInterpreter(name), tool: 'nox' }),
    },
    {
      cue: ' is not allowed, use allowlist_externals',
      pattern: /failed with (\S+) /,
      read: ({ captures: [command] }) => ({
        subtype: 'command_not_found',
        strength: 'verdict',
        cause: `tox refused to run ${code(command)}, which is not installed in its environment.`,
        fix: `Add the package that provides ${code(command)} to \`deps\`, or list it under \`allowlist_externals\` if it is a system program.`,
      }),
    },
    {
      cue: ': FAIL code ',
      pattern: /^\s+(\S+): FAIL code /,
      read: ({ captures: [name] }) => commandFailed(`the tox environment ${code(name)}`),
    },
    {
      cue: ': commands failed',
      pattern: /^ERROR: +(\S+): commands failed/,
      read: ({ captures: [name] }) => commandFailed(`the tox environment ${code(name)}`),
    },
    {
      cue: 'nox > Command ',
      pattern: /^nox > Command (\S+) .*failed with exit code/,
      read: ({ captures: [name] }) => ({ ...commandFailed(`a Nox session (${code(name)})`), tool: 'nox' }),
    },
  ],
};

function noInterpreter(name: string): Stated {
  return {
    subtype: 'runtime_version',
    // Missing interpreters are skipped under `skip_missing_interpreters`.
    strength: 'clue',
    cause: `The test environment needs the interpreter ${code(name)}, which is not installed.`,
    fix: `Install ${code(name)} with \`actions/setup-python\`, or run only the environment of this job's Python.`,
  };
}

function commandFailed(where: string): Stated {
  return {
    subtype: 'unrecognized',
    strength: 'symptom',
    cause: `A command failed in ${where}.`,
    fix: `Run ${where} locally to see which command fails.`,
  };
}
