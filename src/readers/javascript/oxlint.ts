import { checker, messageRule } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after, pointerIn, valueIn } from '../lines.js';
import type { Reader } from '../reader.js';

const OXLINT = checker('Oxlint', 'lint', cli('oxlint', { from: 'npm' }));

export const oxlint: Reader = {
  name: 'oxlint',
  title: 'Oxlint',
  rules: [
    messageRule(['\n  × ', '\n  x '], /^ {2}[×x] (?<code>[\w-]+\([\w/-]+\)): (?<message>.*)/, (hit, said) => {
      const block = [hit.line, ...after(hit, 12, /^$/)];
      const source = pointerIn(block, /(?:╭─|,-)\[(?<path>.{1,300}):(?<line>\d+):(?<column>\d+)\]/);
      const help = valueIn(block, /^ +help: (.+)/);
      return source && OXLINT(hit, { ...said, at: source.at, help, evidence: [hit.line, source.line], block });
    }),
  ],
};
