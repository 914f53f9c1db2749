import { needsRuntime, staleLock } from '../common/dependencies.js';
import { after, findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const pipenv: Reader = {
  name: 'pipenv',
  title: 'Pipenv and PDM',
  rules: [
    rule(/^(?:Your Pipfile\.lock \(\w+\) is out of date|Pipfile\.lock is out-of-date)/, (hit) =>
      staleLock('pipenv', [], { evidence: [hit.line, findFirst(after(hit, 8), /Aborting deploy/)?.line] }),
    ),
    rule(' was not found on your system', /Python (\S+) was not found/, (_, version) =>
      needsRuntime('python', version, { neededBy: 'Pipfile', places: [{ path: 'Pipfile' }] }),
    ),
    rule(["Lockfile hash doesn't match pyproject.toml", 'Lockfile is out of date'], () =>
      staleLock('pdm', [], { strength: 'clue', tool: 'pdm' }),
    ),
  ],
};
