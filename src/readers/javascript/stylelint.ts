import { checker, messageRule } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after } from '../lines.js';
import type { Reader } from '../reader.js';
import { readRow } from './stylish.js';

const STYLELINT = checker(
  'Stylelint',
  'lint',
  cli('stylelint', { write: '--fix', on: '**/*.{css,scss}', from: 'npm' }),
);

export const stylelint: Reader = {
  name: 'stylelint',
  title: 'Stylelint',
  rules: [
    messageRule(['  ✖  ', '  ×  '], /^\s*(?<line>\d+):(?<column>\d+) +[✖×] +(?<message>\S.*)/, (hit, _, groups) => {
      const row = readRow(hit, groups, after(hit, 4, /^(?! {6})/));
      return row && STYLELINT(hit, row.code === 'CssSyntaxError' ? { ...row, check: 'syntax' } : row);
    }),
  ],
};
