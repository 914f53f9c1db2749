import { code } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import { relayed } from '../common/builds.js';
import { before, findFirst } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

export const tox: Reader = {
  name: 'tox',
  title: 'tox and Nox',
  rules: [
    rule(
      ['InterpreterNotFound: ', 'could not find python interpreter '],
      /(?:InterpreterNotFound:|with spec\(s\):|any of the specs) (\S+)/,
      (_, name) => noInterpreter(name),
    ),
    rule(' is not installed into the virtualenv', /^nox > Error: (\S+) is not installed/, notInVirtualenv),
    rule('nox > Session ', /failed: Python interpreter (\S+) not found/, (_, name) => ({
      ...noInterpreter(name),
      tool: 'nox',
    })),
    rule(' is not allowed, use allowlist_externals', /failed with (\S+) /, (_, command) => ({
      subtype: 'command_not_found',
      cause: `tox refused to run ${code(command)}, which is not installed in its environment.`,
      fix: `Add the package that provides ${code(command)} to \`deps\`, or list it under \`allowlist_externals\` if it is a system program.`,
    })),
    rule(/^(?:ERROR:)?\s+(\S+): (?:FAIL code |commands failed)/, (_, name) =>
      relayed(`the tox environment ${code(name)}`, { reproduce: commandLine('tox -e', name) }),
    ),
    rule(/^nox > Command (\S+) .*failed with exit code/, (_, name) =>
      relayed(`the command ${code(name)} of a Nox session`, { reproduce: 'nox', tool: 'nox' }),
    ),
  ],
};

function noInterpreter(name: string): Stated {
  return {
    subtype: 'runtime_version',
    // Missing interpreters are skipped under `skip_missing_interpreters`.
    strength: 'clue',
    subjects: [name],
    cause: `The test environment needs the interpreter ${code(name)}, which is not installed.`,
    fix: `Install ${code(name)} with \`actions/setup-python\`, or run only the environment of this job's Python.`,
  };
}

function notInVirtualenv(hit: Hit, command: string): Stated {
  // Every virtualenv has its own Python, unless the interpreter that it links to is gone.
  const isStale = command.startsWith('python') && findFirst(before(hit, 50), /^nox > Re-?using existing virtual/);
  return {
    subtype: 'command_not_found',
    subjects: [command],
    tool: 'nox',
    cause: isStale
      ? 'Nox reused a cached virtualenv whose Python no longer exists.'
      : `Nox refused to run ${code(command)}, which is not installed in its session.`,
    fix: isStale
      ? 'Delete the cache, and put the full Python version in the cache key.'
      : `Install ${code(command)} with \`session.install\`, or pass \`external=True\` if it is a system program.`,
  };
}
