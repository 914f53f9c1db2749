import { code } from '../../base/prose.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { noTask, relayed } from '../common/builds.js';

export const nx: Reader = {
  name: 'nx',
  title: 'Nx and Lerna',
  rules: [
    {
      cue: 'Failed tasks:\n',
      read: (hit) => {
        const task = findFirst(after(hit, 3), /^\s*- (\S+)$/);
        return task && { ...relayed(`the task ${code(task.captures[0])}`), evidence: [task.line, hit.line] };
      },
    },
    {
      cue: 'Cannot find configuration for task ',
      pattern: /for task (\S+)/,
      read: ({ captures: [task] }) => noTask('Nx', 'task', task, { list: 'nx show project' }),
    },
    {
      cue: 'lerna ERR! ',
      pattern: /^lerna ERR! (?<command>.{1,100}) exited \d+ in '(?<name>[^']+)'/,
      read: ({ captures: [command, name] }) =>
        relayed(`the command ${code(command)} in ${code(name)}`, { tool: 'lerna' }),
    },
  ],
};
