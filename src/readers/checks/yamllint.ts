import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { before, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { unparsable, violation } from '../common/violation.js';

const linter = 'yamllint';

export const yamllint: Reader = {
  name: 'yamllint',
  title: 'yamllint',
  rules: [
    {
      cue: ': [error] ',
      pattern: /^([^:]+):(\d+):(\d+): \[error\] (.+) \(([\w-]+)\)$/,
      read: ({ captures: [path, line, column, message, rule] }) => problem(rule, message, place(path, line, column)),
    },
    {
      cue: '   error    ',
      pattern: /^ {2}(\d+):(\d+) +error {4}(\S.*) \(([\w-]+)\)$/,
      read(hit) {
        const [line, column, message, rule] = hit.captures;
        const file = findFirst(before(hit, 500), /^(\S+)$/);
        return (
          file && { ...problem(rule, message, place(file.captures[0], line, column)), evidence: [hit.line, file.line] }
        );
      },
    },
    {
      // On GitHub, each file is a group of annotations.
      cue: [
        '[syntax] ',
        '[indentation] ',
        '[line-length] ',
        '[trailing-spaces] ',
        '[new-line',
        '[key-',
        '[empty-',
        '[truthy] ',
        '[brace',
        '[brackets] ',
        '[colons] ',
        '[commas] ',
        '[comments',
        '[hyphens] ',
        '[document-',
        '[quoted-strings] ',
      ],
      pattern: /^(\d+):(\d+) \[([\w-]+)\] (.+)/,
      read(hit) {
        if (hit.line.level === 'warning') return undefined;
        const [line, column, rule, message] = hit.captures;
        const file = findFirst(before(hit, 500), /^(?:##\[group\]|::group::)?(\S+\.ya?ml)$/);
        return {
          ...problem(rule, message, place(file?.captures[0] ?? 'a YAML file', line, column)),
          ...(file ? {} : { places: [] }),
        };
      },
    },
  ],
};

function problem(rule: string, message: string, where: Place): Stated {
  return rule === 'syntax'
    ? unparsable({ linter, message, place: where })
    : violation({ linter, rule, message, place: where });
}
