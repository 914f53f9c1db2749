import { checker, messageRule } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after, before, pointerIn } from '../lines.js';
import type { Reader } from '../reader.js';

const SHELLCHECK = checker('ShellCheck', 'lint', cli('shellcheck'));

export const shellcheck: Reader = {
  name: 'shellcheck',
  title: 'ShellCheck',
  rules: [
    messageRule(['-- SC', '-^ SC', '^^ SC'], /^\s*\^[-^]* (?<code>SC\d+)(?: \(\w+\))?: (?<message>.+)/, (hit, said) => {
      const above = before(hit, 12);
      const header = pointerIn(above, /^In (?<path>\S.*) line (?<line>\d+):$/);
      if (!header) return undefined;
      const below = after(hit, 8, /^In /);
      const offer = below.findIndex(({ body }) => body.startsWith('Did you mean:'));
      const corrected = offer < 0 ? undefined : below[offer + 1]?.body.trim();
      return SHELLCHECK(hit, {
        ...said,
        at: { ...header.at, column: hit.line.body.indexOf('^') + 1 },
        files: [header.at.path],
        help: corrected && `Did you mean: ${corrected}`,
        evidence: [hit.line, header.line, above[above.indexOf(header.line) - 1]],
      });
    }),
    messageRule(
      ' [SC',
      /^(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+): \w+: (?<message>.+) \[(?<code>SC\d+)\]$/,
      (hit, said, { path = '' }) => SHELLCHECK(hit, { ...said, files: [path] }),
    ),
  ],
};
