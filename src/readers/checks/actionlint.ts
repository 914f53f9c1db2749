import { after, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { violation } from '../common/violation.js';

export const actionlint: Reader = {
  name: 'actionlint',
  title: 'actionlint',
  rules: [
    {
      cue: '.github/workflows/',
      pattern: /^(\S+\.ya?ml):(\d+):(\d+): (.+) \[([a-z-]+)\]$/,
      read(hit) {
        const [path, line, column, message, rule] = hit.captures;
        const snippet = after(hit, 3, /^(?![\d ]+\|)/);
        return {
          ...violation({ linter: 'actionlint', rule, message, place: place(path, line, column) }),
          evidence: [hit.line, snippet[1]],
          block: [hit.line, ...snippet],
        };
      },
    },
  ],
};
