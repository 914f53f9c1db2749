import { code } from '../../base/prose.js';
import { noTask, relayed } from '../common/builds.js';
import { after, findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const nx: Reader = {
  name: 'nx',
  title: 'Nx and Lerna',
  rules: [
    rule('Failed tasks:\n', (hit) => {
      const task = findFirst(after(hit, 3), /^\s*- (\S+)$/);
      return task && { ...relayed(`the task ${code(task.captures[0])}`), evidence: [task.line, hit.line] };
    }),
    rule(/Cannot find configuration for task (\S+)/, (_, task) =>
      noTask('Nx', 'task', task, { list: 'nx show project' }),
    ),
    rule(/^lerna ERR! (?<command>.{1,100}) exited \d+ in '(?<name>[^']+)'/, (_, command, name) =>
      relayed(`the command ${code(command)} in ${code(name)}`, { tool: 'lerna' }),
    ),
  ],
};
