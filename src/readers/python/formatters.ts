import { checker, messageRule, type Checker } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { readDiff, saidBy } from '../common/printed-diff.js';
import { rule, type Cue, type Reader, type Rule } from '../reader.js';

const BLACK = checker('Black', 'format', cli('black', { check: '--check', write: '', on: '.', from: 'pypi' }));
const ISORT = checker('isort', 'format', cli('isort', { check: '--check', write: '', on: '.', from: 'pypi' }));
const IN_PLACE = { check: '--diff --recursive', write: '--in-place --recursive', on: '.', from: 'pypi' } as const;

export const black: Reader = {
  name: 'black',
  title: 'Black',
  rules: [
    fileRule(
      BLACK,
      ['\nwould reformat ', '\nreformatted '],
      /^(?:would reformat|reformatted) (?<path>.+\.(?:pyi?|ipynb))$/,
    ),
    diffRule(BLACK, /^--- (\S+\.pyi?)\s+\d{4}-\d\d-\d\d [\d:.]+ ?\+00:?00$/),
    messageRule(
      /^error: cannot (?:format|parse:) (?<path>(?:[A-Z]:)?[^\s:]+):(?: Cannot parse[^:]*: )?(?<line>\d+):(?<column>\d+)(?:: (?<message>.*))?$/,
      (hit, said) => BLACK(hit, { ...said, check: 'syntax' }),
    ),
  ],
};

export const isort: Reader = {
  name: 'isort',
  title: 'isort',
  rules: [
    fileRule(
      ISORT,
      'Imports are incorrectly sorted',
      /^ERROR: (?<path>\S.*) (?<message>Imports are incorrectly sorted)/,
    ),
    diffRule(ISORT, /^--- (\S+):before\s/),
  ],
};

export const yapf: Reader = {
  name: 'yapf',
  title: 'YAPF and autopep8',
  rules: [
    diffRule(checker('YAPF', 'format', cli('yapf', IN_PLACE)), /^--- (\S+)\s+\(original\)$/),
    diffRule(checker('autopep8', 'format', cli('autopep8', IN_PLACE)), /^--- original\/(\S+\.py)$/),
  ],
};

function fileRule(formatter: Checker, cue: Cue, pattern: RegExp): Rule {
  return messageRule(cue, pattern, (hit, said, { path = '' }) => {
    const { lines, line } = hit;
    // With `--diff`, the file's diff says the same and where.
    const index = lines.findIndex(({ body }) => body.startsWith('--- ') && namesFile(body, path));
    const diff = readDiff({ lines, index }, path);
    // Outside a check, a formatter rewrites files and succeeds.
    const succeeded = line.body.startsWith('reformatted') && !lines.some(({ body }) => body.startsWith('- hook id: '));
    return formatter(hit, { ...said, ...(diff && saidBy(line, diff)), strength: succeeded ? 'clue' : 'verdict' });
  });
}

function diffRule(formatter: Checker, pattern: RegExp): Rule {
  return rule('\n--- ', pattern, (hit, path) => {
    const isNamed = hit.lines.some(
      ({ body }) => /^would reformat |Imports are incorrectly sorted/.test(body) && body.includes(path),
    );
    const diff = isNamed ? undefined : readDiff(hit, path);
    return diff && formatter(hit, saidBy(hit.line, diff));
  });
}

function namesFile(header: string, path: string): boolean {
  const [name = ''] = header.slice('--- '.length).split(/\s|:before/);
  return name !== '' && path.endsWith(name);
}
