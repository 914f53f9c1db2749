import { code } from '../../base/prose.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { staleLock } from './requirements.js';

export const pipenv: Reader = {
  name: 'pipenv',
  title: 'Pipenv and PDM',
  rules: [
    {
      cue: 'Pipfile.lock ',
      pattern: /^(?:Your Pipfile\.lock \(\w+\) is out of date|Pipfile\.lock is out-of-date)/,
      read: (hit) => ({
        ...staleLock('Pipfile.lock', 'Pipfile', 'pipenv lock'),
        evidence: [hit.line, findFirst(after(hit, 8), /Aborting deploy/)?.line],
      }),
    },
    {
      cue: ' was not found on your system',
      pattern: /Python (\S+) was not found/,
      read: ({ captures: [version] }) => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: `The \`Pipfile\` asks for Python ${code(version)}, which is not installed.`,
        fix: `Set the job's \`python-version\` to ${code(version)}, or change \`python_version\` in the \`Pipfile\`.`,
        places: [{ path: 'Pipfile' }],
      }),
    },
    {
      cue: ["Lockfile hash doesn't match pyproject.toml", 'Lockfile is out of date'],
      read: () => ({ ...staleLock('pdm.lock', 'pyproject.toml', 'pdm lock'), strength: 'clue', tool: 'pdm' }),
    },
  ],
};
