import { checker, messageRule } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import type { Reader } from '../reader.js';

const HADOLINT = checker('Hadolint', 'lint', cli('hadolint', { on: 'Dockerfile' }));

export const hadolint: Reader = {
  name: 'hadolint',
  title: 'Hadolint',
  rules: [
    messageRule(
      [' DL3', ' DL4', ' DL1', ' SC1', ' SC2', ' SC3'],
      /^(?<path>[^\s:]+):(?<line>\d+) (?<code>(?:DL|SC)\d{4}) (?:(?:error|warning|info|style): )?(?<message>.+)/,
      (hit, said, { path = '' }) => HADOLINT(hit, { ...said, files: [path] }),
    ),
  ],
};
