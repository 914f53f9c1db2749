import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { clip } from '../../base/clip.js';
import type { Stated } from '../../model/finding.js';
import { after, before, findAll, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';

export const phpcs: Reader = {
  name: 'phpcs',
  title: 'PHP_CodeSniffer',
  rules: [
    {
      cue: ['| ERROR ', '| WARNING '],
      pattern: /^ *(\d+) \| (ERROR|WARNING) +\| (\[[x ]\] )?(.+)/,
      read(hit) {
        const [line, level, box, text] = hit.captures;
        const file = findFirst(before(hit, 1000), /^FILE: (.+)/);
        if (!file) return undefined;
        const wrapped = findAll(after(hit, 4, /^(?! +\| +\|)/), /^ +\| +\| +(\S.*)/);
        const message = [text, ...wrapped.map(({ captures }) => captures[0])].join(' ');
        const [path] = file.captures;
        const name = code(baseName(path));
        const command = box.includes('x') ? 'vendor/bin/phpcbf' : undefined;
        return {
          subtype: 'lint',
          strength: level === 'ERROR' ? 'verdict' : 'clue',
          cause: `${name} breaks the coding standard: ${sentence(message)}`,
          fix: command
            ? `Run ${code(command)} and commit the result.`
            : `Change line ${line} of ${name} to meet the standard.`,
          command,
          evidence: [hit.line, file.line],
          // A long path is shortened from the left, which may cut its first directory in two.
          places: [place(path.replace(/^\.\.\.[^/\\]*[/\\]/, ''), line)],
        };
      },
    },
  ],
};

function unformatted(tool: string, path: string, rules: string, command: string): Stated {
  return {
    subtype: 'format',
    strength: 'verdict',
    cause: `${tool} would reformat ${code(baseName(path))}${rules && ` (${clip(rules, 100)})`}.`,
    fix: `Run ${code(command)} and commit the result.`,
    command,
    places: [place(path)],
  };
}

export const phpCsFixer: Reader = {
  name: 'php-cs-fixer',
  title: 'PHP-CS-Fixer and Laravel Pint',
  rules: [
    {
      cue: ['.php\n', '.php ('],
      pattern: /^ {1,3}\d+\) (\S+\.php)(?: \((.+)\))?$/,
      read(hit) {
        if (!findFirst(hit.lines.slice(-60), /files that can be fixed|^Checked all files in/)) return undefined;
        const block = [hit.line, ...after(hit, 60, /^ {1,3}\d+\) |end diff/)];
        return {
          ...unformatted('PHP-CS-Fixer', hit.captures[0], hit.captures[1], 'vendor/bin/php-cs-fixer fix'),
          block,
        };
      },
    },
    {
      cue: '  ⨯ ',
      pattern: /^ {2}⨯ (\S+\.php) +([a-z].*)/,
      read: ({ captures: [path, rules] }) => ({ ...unformatted('Pint', path, rules, 'vendor/bin/pint'), tool: 'pint' }),
    },
  ],
};
