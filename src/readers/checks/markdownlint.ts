import { checker, messageRule } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import type { Reader } from '../reader.js';

const MARKDOWNLINT = checker('markdownlint', 'lint', (seen, files) => {
  const program = seen.step.script.some((line) => /\bmarkdownlint /.test(line)) ? 'markdownlint' : 'markdownlint-cli2';
  return cli(program, { write: '--fix', on: '**/*.md', from: 'npm' })(seen, files);
});

/** The rules about spacing and markers, which `--fix` mends. Other tools give a rule no alias, and fix none. */
const FIXABLE = /^MD0(?:0[4579]|1[01249]|18|2[0-367]|3[0-2478]|39|4[479]|5[038])\//;

export const markdownlint: Reader = {
  name: 'markdownlint',
  title: 'markdownlint, mdl and PyMarkdown',
  rules: [
    messageRule(
      ' MD0',
      /^(?<path>[^:]+): ?(?<line>\d+)(?::(?<column>\d+))?:? (?:error )?(?<code>MD\d{3}(?:\/[\w/-]+)?):? (?<message>.+)/,
      (hit, { at, code = '', message }) =>
        MARKDOWNLINT(hit, { at, code, message: message.split(' https://', 1).join(''), fixable: FIXABLE.test(code) }),
    ),
  ],
};
