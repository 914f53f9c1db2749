import { code, sentence } from '../../base/prose.js';
import { before, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';

export const commitlint: Reader = {
  name: 'commitlint',
  title: 'commitlint and gitlint',
  rules: [
    {
      cue: '✖   ',
      pattern: /^✖ {3}(?<message>.+) \[(?<rule>[a-z-]+)\]$/,
      read(hit) {
        const [message, rule] = hit.captures;
        const input = findFirst(before(hit, 60), /^⧗ +input: (.+)/);
        const subject = input ? `The commit message ${code(input.captures[0])}` : 'A commit message';
        return {
          subtype: 'policy_check',
          strength: 'verdict',
          subjects: [rule],
          cause: `${subject} breaks the rule ${code(rule)}: ${sentence(message)}`,
          fix: `Reword the commit to satisfy ${code(rule)} (\`git commit --amend\`, or \`git rebase -i\`), and push it again.`,
          evidence: [hit.line, input?.line],
        };
      },
    },
    {
      cue: [' Title ', ' Body ', ' Line exceeds '],
      pattern: /^\d+: (?<rule>(?:C?T|B)\d+) (?<message>.+)/,
      read: ({ captures: [rule, message] }) => ({
        subtype: 'policy_check',
        strength: 'verdict',
        subjects: [rule],
        cause: `A commit message breaks gitlint's rule ${code(rule)}: ${sentence(message)}`,
        fix: `Reword the commit to satisfy ${code(rule)}, and push it again.`,
        tool: 'gitlint',
      }),
    },
  ],
};
