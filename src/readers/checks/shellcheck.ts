import { before, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { violation } from '../common/violation.js';

const linter = 'ShellCheck';

export const shellcheck: Reader = {
  name: 'shellcheck',
  title: 'ShellCheck',
  rules: [
    {
      cue: ['-- SC', '-^ SC', '^^ SC'],
      pattern: /^(\s*)\^[-^]* (SC\d+)(?: \(\w+\))?: (.+)/,
      read(hit) {
        const [indent, rule, message] = hit.captures;
        const above = before(hit, 12);
        const header = findFirst(above, /^In (\S.*) line (\d+):$/);
        if (!header) return undefined;
        const where = place(header.captures[0], header.captures[1], String(indent.length + 1));
        const source = above[above.indexOf(header.line) - 1];
        return { ...violation({ linter, rule, message, place: where }), evidence: [hit.line, header.line, source] };
      },
    },
    {
      cue: ' [SC',
      pattern: /^([^\s:]+):(\d+):(\d+): \w+: (.+) \[(SC\d+)\]$/,
      read: ({ captures: [path, line, column, message, rule] }) =>
        violation({ linter, rule, message, place: place(path, line, column) }),
    },
  ],
};
