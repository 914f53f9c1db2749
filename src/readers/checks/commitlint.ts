import { code, sentence } from '../../base/prose.js';
import { before, findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const commitlint: Reader = {
  name: 'commitlint',
  title: 'commitlint and gitlint',
  rules: [
    rule('✖   ', /^✖ {3}(?<message>.+) \[(?<rule>[a-z-]+)\]$/, (hit, message, rule) => {
      const input = findFirst(before(hit, 60), /^⧗ +input: (.+)/);
      const subject = input ? `The commit message ${code(input.captures[0])}` : 'A commit message';
      return {
        subtype: 'policy_check',
        subjects: [rule],
        cause: `${subject} breaks the rule ${code(rule)}: ${sentence(message)}`,
        fix: `Reword the commit to satisfy ${code(rule)} (\`git commit --amend\`, or \`git rebase -i\`), and push it again.`,
        evidence: [hit.line, input?.line],
      };
    }),
    rule([' Title ', ' Body ', ' Line exceeds '], /^\d+: (?<rule>(?:C?T|B)\d+) (?<message>.+)/, (_, rule, message) => ({
      subtype: 'policy_check',
      subjects: [rule],
      cause: `A commit message breaks gitlint's rule ${code(rule)}: ${sentence(message)}`,
      fix: `Reword the commit to satisfy ${code(rule)}, and push it again.`,
      tool: 'gitlint',
    })),
  ],
};
