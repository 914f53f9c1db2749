import { checker, messageRule } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after } from '../lines.js';
import type { Reader } from '../reader.js';

const ACTIONLINT = checker('actionlint', 'lint', cli('actionlint'));

export const actionlint: Reader = {
  name: 'actionlint',
  title: 'actionlint',
  rules: [
    messageRule(
      '.github/workflows/',
      /^(?<path>\S+\.ya?ml):(?<line>\d+):(?<column>\d+): (?<message>.+) \[(?<code>[a-z-]+)\]$/,
      (hit, said) => {
        const snippet = after(hit, 3, /^(?![\d ]+\|)/);
        return ACTIONLINT(hit, { ...said, evidence: [hit.line, snippet[1]], block: [hit.line, ...snippet] });
      },
    ),
  ],
};
