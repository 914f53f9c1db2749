import { code } from '../../base/prose.js';
import { after, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { meaningOf, sourceError, type Meanings } from '../common/findings.js';

const MEANINGS: Meanings = [
  [
    /File `([^']+\.(?:sty|cls))' not found/,
    ([file]) => ({
      subtype: 'module_not_found',
      fix: `Install the TeX package that provides ${code(file)} in an earlier step.`,
    }),
  ],
  [/File `([^']+)' not found/, ([file]) => ({ fix: `Commit ${code(file)}, or correct its path and case.` })],
  [/^Emergency stop|Fatal error occurred/, () => ({ strength: 'symptom' })],
];

function readError(hit: Hit) {
  const [path, line, message] = hit.captures;
  const source = findFirst(after(hit, 14, /^! (?!Emergency)/), /^l\.(\d+) (.*)/);
  if (!source && !/(?:LaTeX|Package \w+) Error/.test(message)) return undefined;
  const macro = message.startsWith('Undefined control') ? source?.captures[1].match(/\\\w+/g)?.at(-1) : undefined;
  const said = source ? `${message.replace(/\.$/, '')}, on line ${source.captures[0]}` : message;
  return sourceError('LaTeX', said, path ? place(path, line) : undefined, {
    subtype: 'docs_build',
    evidence: [hit.line, source?.line],
    ...(macro && { fix: `Correct the spelling of ${code(macro)}, or load the package that defines it.` }),
    ...meaningOf(message, MEANINGS),
  });
}

export const latex: Reader = {
  name: 'latex',
  title: 'LaTeX',
  rules: [
    {
      cue: [
        '.tex:',
        '.sty:',
        '\n! LaTeX Error',
        '\n! Package ',
        '\n! Undefined ',
        '\n! Missing ',
        '\n! Extra ',
        '\n! Misplaced ',
        '\n! Too many ',
        '\n! File ended',
        '\n! Paragraph ended',
        '\n! Font ',
      ],
      pattern: /^(?:!|(\S+\.(?:tex|sty)):(\d+):) (.+)/,
      read: readError,
    },
  ],
};
