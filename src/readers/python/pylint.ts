import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { before, capture, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { unparsable, violation } from '../common/violation.js';

export const pylint: Reader = {
  name: 'pylint',
  title: 'Pylint',
  rules: [
    {
      cue: '.py:',
      pattern: /^((?:[A-Z]:)?[^\s:]+):(\d+):(?:\d+:)? \[?([CRWEF]\d{4})(?::|[^\]]{0,200}\]) (.+)/,
      read: ({ captures: [path, line, id, message] }) => report(id, message, place(path, line)),
    },
    {
      // Before 2.0, a message named only its module.
      cue: ['\nC: ', '\nR: ', '\nW: ', '\nE: ', '\nC:1', '\nR:1', '\nW:1', '\nE:1'],
      pattern: /^([CRWE]): *(\d+), ?\d+: (.+)/,
      read(hit) {
        const module = findFirst(before(hit, 300), /^\*{13} Module (\S+)/);
        if (!module) return undefined;
        const [id, line, message] = hit.captures;
        const where = place(`${module.captures[0].replaceAll('.', '/')}.py`, line);
        return { ...report(id, message, where), evidence: [hit.line, module.line] };
      },
    },
  ],
};

function report(id: string, text: string, where: Place): Stated {
  const [message = text, rule = id] = capture(/^(.+) \(([a-z-]+)\)$/, text) ?? [];
  const found = { linter: 'Pylint', rule, message, place: where };
  return rule === 'syntax-error' ? unparsable(found) : violation(found);
}
