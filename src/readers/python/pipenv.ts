import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { needsRuntime, staleLock } from '../common/dependencies.js';

export const pipenv: Reader = {
  name: 'pipenv',
  title: 'Pipenv and PDM',
  rules: [
    {
      cue: 'Pipfile.lock ',
      pattern: /^(?:Your Pipfile\.lock \(\w+\) is out of date|Pipfile\.lock is out-of-date)/,
      read: (hit) =>
        staleLock('pipenv', [], { evidence: [hit.line, findFirst(after(hit, 8), /Aborting deploy/)?.line] }),
    },
    {
      cue: ' was not found on your system',
      pattern: /Python (\S+) was not found/,
      read: ({ captures: [version] }) =>
        needsRuntime('python', version, { neededBy: 'Pipfile', places: [{ path: 'Pipfile' }] }),
    },
    {
      cue: ["Lockfile hash doesn't match pyproject.toml", 'Lockfile is out of date'],
      read: () => staleLock('pdm', [], { strength: 'clue', tool: 'pdm' }),
    },
  ],
};
