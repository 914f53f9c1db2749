import type { Finding } from '../../model/finding.js';
import { checker } from '../common/checker.js';
import { unmet } from '../common/dependencies.js';
import { after, capture, findFirst, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

function readError(hit: Hit, path: string, line: string, message: string): Finding | undefined {
  const source = findFirst(after(hit, 14, /^! (?!Emergency)/), /^l\.(?<line>\d+) (?<source>.*)/);
  if (!source && !/(?:LaTeX|Package \w+) Error/.test(message)) return undefined;
  const evidence = [hit.line, source?.line];
  const style = capture(/File `([^']+\.(?:sty|cls))' not found/, message)?.[0];
  if (style) return unmet('module_not_found', style, { manager: 'tlmgr', evidence });
  const macro = message.startsWith('Undefined control') ? source?.captures[1].match(/\\\w+/g)?.at(-1) : undefined;
  const said = [message.replace(/\.$/, ''), macro && ` ${macro}`, source && !path && `, on line ${source.captures[0]}`];
  return checker('LaTeX', 'docs_build')(hit, {
    message: said.filter(Boolean).join(''),
    at: path ? place(path, line) : undefined,
    strength: /^Emergency stop|Fatal error occurred/.test(message) ? 'symptom' : 'verdict',
    evidence,
  });
}

export const latex: Reader = {
  name: 'latex',
  title: 'LaTeX',
  rules: [
    rule(
      [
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
      /^(?:!|(?<path>\S+\.(?:tex|sty)):(?<line>\d+):) (?<message>.+)/,
      readError,
    ),
  ],
};
