import { code } from '../../base/prose.js';
import { noTask, relayed } from '../common/builds.js';
import { rule, type Reader } from '../reader.js';

export const turbo: Reader = {
  name: 'turbo',
  title: 'Turborepo',
  rules: [
    rule('\nFailed:  ', /^Failed: +([^\s#]+#[^\s,]+)/, (_, task) => relayed(`the task ${code(task)}`)),
    rule(/Could not find task `([^`]+)` in project/, (_, task) => ({
      ...noTask('`turbo.json`', 'task', task),
      places: [{ path: 'turbo.json' }],
    })),
  ],
};
