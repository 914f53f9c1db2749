// A file that pytest refused to collect in its own words, with no exception to show.
import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { meaningOf, type Meanings } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';

const MEANINGS: Meanings = [
  [
    /^Different tests were collected between/,
    () => ({
      cause: 'The pytest-xdist workers collected different tests.',
      fix: 'Give `parametrize` the same values in the same order in every process: sort sets, and use no random or timed ids.',
    }),
  ],
  [
    /^import file mismatch: imported module '([^']+)'/,
    ([name]) => ({
      cause: `Two test files are both imported as ${code(name)}, so pytest cannot collect the second.`,
      fix: `Rename one ${code(name)}, add \`__init__.py\` to both folders, or run pytest with \`--import-mode=importlib\`.`,
    }),
  ],
  [
    /^(\S+): in "parametrize" the number of names/,
    ([test]) => ({ fix: `Give every case in the \`parametrize\` of ${code(test)} one value for each name.` }),
  ],
  [
    /^In (\S+): function uses no (?:argument|fixture) '(\w+)'/,
    ([test, name]) => ({ fix: `Add the parameter ${code(name)} to ${code(test)}, or take it out of \`parametrize\`.` }),
  ],
  [
    /^'(\w+)' not found in `markers`/,
    ([mark]) => ({ fix: `Correct the mark ${code(mark)}, or list it under \`markers\` in pytest's configuration.` }),
  ],
];

export function uncollected(file: string, message: string): Stated {
  return {
    subtype: 'test_error',
    strength: 'verdict',
    test: file,
    cause: `pytest could not collect ${code(file)}${message ? `: ${sentence(message)}` : '.'}`,
    fix: `Correct the imports and decorators of ${code(file)} until ${code(commandLine('pytest --collect-only', file), 200)} lists its tests.`,
    ...meaningOf(message, MEANINGS),
  };
}
