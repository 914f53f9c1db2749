import { checker, messageRule } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after, capture, place } from '../lines.js';
import { rule, type Reader } from '../reader.js';

const PHPSTAN = checker('PHPStan', 'type_check', cli('phpstan', { on: 'analyse', from: 'composer' }));
const PSALM = checker('Psalm', 'type_check', cli('psalm', { from: 'composer' }));

export const phpstan: Reader = {
  name: 'phpstan',
  title: 'PHPStan',
  rules: [
    rule('  Line   ', /^ +Line +(\S+\.php)/, (hit, path) => {
      const rows = after({ lines: hit.lines, index: hit.index + 1 }, 100, /^ *-{4}/);
      const [first] = rows;
      const [line, text] = capture(/^ +(?::?(?<line>\d+) +)?(?<message>[^\s\d:].*)/, first?.body) ?? [];
      if (!first || text === undefined) return undefined;
      const wrapped = after({ lines: rows, index: 0 }, 4, /^ {1,3}:?\d|🪪|💡|✏/u);
      const message = [text, ...wrapped.map(({ body }) => body.trim())].join(' ');
      return PHPSTAN(hit, {
        message,
        at: place(path, line),
        evidence: [first, ...wrapped, hit.line],
        block: [hit.line, ...rows],
      });
    }),
  ],
};

export const psalm: Reader = {
  name: 'psalm',
  title: 'Psalm',
  rules: [
    messageRule(/^ERROR: (?<code>\w+) - (?<path>\S+\.php):(?<line>\d+):(?<column>\d+) - (?<message>.+)/, (hit, said) =>
      PSALM(hit, { ...said, message: said.message.replace(/ \(see https:\S+\)$/, '') }),
    ),
    messageRule(
      '(see https://psalm.dev/',
      /^(?<path>\S+\.php):(?<line>\d+):(?<column>\d+): (?<code>\w+): (?<message>.+) \(see https:/,
      (hit, said) => (hit.line.level === 'warning' ? undefined : PSALM(hit, said)),
    ),
  ],
};
