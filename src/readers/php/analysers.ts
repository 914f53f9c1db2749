import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, capture, place } from '../lines.js';
import type { Reader } from '../reader.js';

function typeError(tool: string, message: string, where: Place): Stated {
  const file = code(baseName(where.path));
  return {
    subtype: 'type_check',
    strength: 'verdict',
    cause: `${tool} rejects ${file}: ${sentence(message)}`,
    fix: message.startsWith('Ignored error pattern')
      ? 'Remove that entry from the baseline or `ignoreErrors`: the error that it hid is gone.'
      : `Correct the code or its type declarations in ${file}${where.line ? ` at line ${where.line}` : ''}.`,
    places: [where],
  };
}

export const phpstan: Reader = {
  name: 'phpstan',
  title: 'PHPStan',
  rules: [
    {
      cue: '  Line   ',
      pattern: /^ +Line +(\S+\.php)/,
      read(hit) {
        const rows = after({ lines: hit.lines, index: hit.index + 1 }, 100, /^ *-{4}/);
        const [first] = rows;
        const [line, text] = capture(/^ +(?::?(\d+) +)?([^\s\d:].*)/, first?.body) ?? [];
        if (!first || text === undefined) return undefined;
        const wrapped = after({ lines: rows, index: 0 }, 4, /^ {1,3}:?\d|🪪|💡|✏/u);
        const message = [text, ...wrapped.map(({ body }) => body.trim())].join(' ');
        return {
          ...typeError('PHPStan', message, place(hit.captures[0], line)),
          evidence: [first, ...wrapped, hit.line],
          block: [hit.line, ...rows],
          reproduce: 'vendor/bin/phpstan analyse',
        };
      },
    },
  ],
};

export const psalm: Reader = {
  name: 'psalm',
  title: 'Psalm',
  rules: [
    {
      cue: '.php:',
      pattern: /^ERROR: (\w+) - (\S+\.php):(\d+):(\d+) - (.+)/,
      read: ({ captures: [rule, path, line, column, message] }) =>
        typeError(`Psalm's ${code(rule)} check`, message.replace(/ \(see https:\S+\)$/, ''), place(path, line, column)),
    },
    {
      cue: '(see https://psalm.dev/',
      pattern: /^(\S+\.php):(\d+):(\d+): (\w+): (.+) \(see https:/,
      read: ({ line: { level }, captures: [path, line, column, rule, message] }) =>
        level === 'warning' ? undefined : typeError(`Psalm's ${code(rule)} check`, message, place(path, line, column)),
    },
  ],
};
