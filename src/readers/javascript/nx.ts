import { code } from '../../base/prose.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { scriptFailed } from './packages.js';

export const nx: Reader = {
  name: 'nx',
  title: 'Nx and Lerna',
  rules: [
    {
      cue: 'Failed tasks:\n',
      read: (hit) => {
        const task = findFirst(after(hit, 3), /^\s*- (\S+)$/);
        return task && { ...scriptFailed(`the task ${code(task.captures[0])}`), evidence: [task.line, hit.line] };
      },
    },
    {
      cue: 'Cannot find configuration for task ',
      pattern: /for task (\S+)/,
      read: ({ captures: [task] }) => ({
        subtype: 'script_not_found',
        strength: 'verdict',
        cause: `Nx knows no task ${code(task)}.`,
        fix: `Correct ${code(task)} in the command, or define that target. \`nx show project\` lists a project's targets.`,
      }),
    },
    {
      cue: 'lerna ERR! ',
      pattern: /^lerna ERR! (.{1,100}) exited \d+ in '([^']+)'/,
      read: ({ captures: [command, name] }) => ({
        ...scriptFailed(`the command ${code(command)} in ${code(name)}`),
        tool: 'lerna',
      }),
    },
  ],
};
