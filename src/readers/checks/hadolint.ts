import { place } from '../lines.js';
import type { Reader } from '../reader.js';
import { violation } from '../common/violation.js';

export const hadolint: Reader = {
  name: 'hadolint',
  title: 'Hadolint',
  rules: [
    {
      cue: [' DL3', ' DL4', ' DL1', ' SC1', ' SC2', ' SC3'],
      pattern: /^([^\s:]+):(\d+) ((?:DL|SC)\d{4}) (?:(?:error|warning|info|style): )?(.+)/,
      read: ({ captures: [path, line, rule, message] }) =>
        violation({ linter: 'Hadolint', rule, message, place: place(path, line) }),
    },
  ],
};
