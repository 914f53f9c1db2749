import type { Stated } from '../../model/finding.js';
import { after, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { violation } from './source-error.js';

export const oxlint: Reader = {
  name: 'oxlint',
  title: 'Oxlint',
  rules: [{ cue: ['\n  × ', '\n  x '], pattern: /^ {2}[×x] ([\w-]+\([\w/-]+\)): (.*)/, read: diagnostic }],
};

function diagnostic(hit: Hit): Stated | undefined {
  const source = findFirst(after(hit, 3), /(?:╭─|,-)\[(.{1,300}):(\d+):(\d+)\]/);
  if (!source) return undefined;
  const [rule, message] = hit.captures;
  const [path, line, column] = source.captures;
  return {
    ...violation(hit, { linter: 'Oxlint', rule, message, place: place(path, line, column) }),
    evidence: [hit.line, source.line],
    block: [hit.line, ...after(hit, 12, /^$/)],
  };
}
