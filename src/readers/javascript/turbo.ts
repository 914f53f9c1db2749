import { code } from '../../base/prose.js';
import type { Reader } from '../reader.js';
import { scriptFailed } from './packages.js';

export const turbo: Reader = {
  name: 'turbo',
  title: 'Turborepo',
  rules: [
    {
      cue: '\nFailed:  ',
      pattern: /^Failed: +([^\s#]+#[^\s,]+)/,
      read: ({ captures: [task] }) => scriptFailed(`the task ${code(task)}`),
    },
    {
      cue: 'Could not find task `',
      pattern: /task `([^`]+)` in project/,
      read: ({ captures: [task] }) => ({
        subtype: 'script_not_found',
        strength: 'verdict',
        cause: `\`turbo.json\` has no task named ${code(task)}.`,
        fix: `Add ${code(task)} under \`tasks\` in \`turbo.json\`, or correct the step's command.`,
        places: [{ path: 'turbo.json' }],
      }),
    },
  ],
};
