import { place } from '../lines.js';
import type { Reader } from '../reader.js';
import { violation } from '../common/violation.js';

export const markdownlint: Reader = {
  name: 'markdownlint',
  title: 'markdownlint, mdl and PyMarkdown',
  rules: [
    {
      cue: ' MD0',
      pattern: /^([^:]+): ?(\d+)(?::(\d+))?:? (?:error )?(MD\d{3}(?:\/[\w/-]+)?):? (.+)/,
      read: ({ captures: [path, line, column, rule, message] }) =>
        violation({
          linter: 'markdownlint',
          rule,
          message: message.split(' https://')[0] ?? message,
          place: place(path, line, column),
        }),
    },
  ],
};
