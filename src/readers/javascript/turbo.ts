import { code } from '../../base/prose.js';
import type { Reader } from '../reader.js';
import { noTask, relayed } from '../common/builds.js';

export const turbo: Reader = {
  name: 'turbo',
  title: 'Turborepo',
  rules: [
    {
      cue: '\nFailed:  ',
      pattern: /^Failed: +([^\s#]+#[^\s,]+)/,
      read: ({ captures: [task] }) => relayed(`the task ${code(task)}`),
    },
    {
      cue: 'Could not find task `',
      pattern: /task `([^`]+)` in project/,
      read: ({ captures: [task] }) => ({
        ...noTask('`turbo.json`', 'task', task, {}),
        places: [{ path: 'turbo.json' }],
      }),
    },
  ],
};
