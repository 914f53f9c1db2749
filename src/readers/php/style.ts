import { checker, messageRule } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after, before, findAll, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';

const PHPCS = checker('PHP_CodeSniffer', 'lint', (seen) => {
  const { check } = cli('phpcs', { from: 'composer' })(seen);
  return { check, write: check?.includes('phpcs ') ? check.replace('phpcs ', 'phpcbf ') : 'vendor/bin/phpcbf' };
});
const FIXER = checker(
  'PHP-CS-Fixer',
  'format',
  cli('php-cs-fixer fix', { check: '--dry-run', write: '', from: 'composer' }),
);
const PINT = checker('Pint', 'format', cli('pint', { check: '--test', write: '', from: 'composer' }));

export const phpcs: Reader = {
  name: 'phpcs',
  title: 'PHP_CodeSniffer',
  rules: [
    messageRule(
      ['| ERROR ', '| WARNING '],
      /^ *(?<line>\d+) \| (?<level>ERROR|WARNING) +\| (?<box>\[[x ]\] )?(?<message>.+)/,
      (hit, { message }, { line, level, box }) => {
        const file = findFirst(before(hit, 1000), /^FILE: (.+)/);
        if (!file) return undefined;
        const wrapped = findAll(after(hit, 4, /^(?! +\| +\|)/), /^ +\| +\| +(\S.*)/);
        return PHPCS(hit, {
          message: [message, ...wrapped.map(({ captures }) => captures[0])].join(' '),
          // A long path is shortened from the left, which may cut its first directory in two.
          at: place(file.captures[0].replace(/^\.\.\.[^/\\]*[/\\]/, ''), line),
          strength: level === 'ERROR' ? 'verdict' : 'clue',
          fixable: box === '[x] ',
          evidence: [hit.line, file.line],
        });
      },
    ),
  ],
};

export const phpCsFixer: Reader = {
  name: 'php-cs-fixer',
  title: 'PHP-CS-Fixer and Laravel Pint',
  rules: [
    messageRule(
      /^ {1,3}\d+\) (?<path>\S+\.php)(?: \((?<message>.+)\))?$/,
      (hit, said) =>
        findFirst(hit.lines.slice(-60), /files that can be fixed|^Checked all files in/) &&
        FIXER(hit, { ...said, block: [hit.line, ...after(hit, 60, /^ {1,3}\d+\) |end diff/)] }),
    ),
    messageRule(/^ {2}⨯ (?<path>\S+\.php) +(?<message>[a-z].*)/, (hit, said) => PINT(hit, { ...said, tool: 'pint' })),
  ],
};
