import { shellWord } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import { after, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { violation } from './source-error.js';
import { fileHeading, isFixable, splitRow } from './stylish.js';

export const stylelint: Reader = {
  name: 'stylelint',
  title: 'Stylelint',
  rules: [{ cue: ['  ✖  ', '  ×  '], pattern: /^\s*(\d+):(\d+) +[✖×] +(\S.*)/, read: row }],
};

function row(hit: Hit): Stated | undefined {
  const heading = fileHeading(hit);
  if (!heading) return undefined;
  const [line, column, text] = hit.captures;
  const path = heading.body.trim();
  const { message, rule } = splitRow(text);
  const wrapped = after(hit, 4, /^(?! {6})/);
  return {
    ...violation(hit, {
      linter: 'Stylelint',
      rule,
      message: [message, ...wrapped.map(({ body }) => body)].join(' '),
      place: place(path, line, column),
      command: isFixable(hit) ? `npx stylelint --fix ${shellWord(path)}` : undefined,
    }),
    evidence: [hit.line, ...wrapped, heading],
    block: [heading, hit.line, ...wrapped],
  };
}
