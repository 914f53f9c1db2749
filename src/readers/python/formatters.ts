import { shellWord } from '../../base/shell.js';
import { place } from '../lines.js';
import type { Reader, Rule } from '../reader.js';
import { unformatted } from '../common/findings.js';
import { readDiff } from '../common/printed-diff.js';
import { unparsable } from '../common/violation.js';

export const black: Reader = {
  name: 'black',
  title: 'Black',
  rules: [
    fileRule(
      'Black',
      'black',
      ['\nwould reformat ', '\nreformatted '],
      /^(?:would reformat|reformatted) (.+\.(?:pyi?|ipynb))$/,
    ),
    diffRule('Black', 'black', /^--- (\S+\.pyi?)\s+\d{4}-\d\d-\d\d [\d:.]+ ?\+00:?00$/),
    {
      cue: 'error: cannot format ',
      pattern: /^error: cannot format (\S+): Cannot parse[^:]*: (\d+):(\d+)(:.*)?$/,
      read: ({ captures: [path, line, column, source] }) =>
        unparsable({ linter: 'Black', message: `it stops at column ${column}${source}`, place: place(path, line) }),
    },
  ],
};

export const isort: Reader = {
  name: 'isort',
  title: 'isort',
  rules: [
    fileRule('isort', 'isort', 'Imports are incorrectly sorted', /^ERROR: (\S.*) Imports are/),
    diffRule('isort', 'isort', /^--- (\S+):before\s/),
  ],
};

export const yapf: Reader = {
  name: 'yapf',
  title: 'YAPF and autopep8',
  rules: [
    diffRule('YAPF', 'yapf --in-place', /^--- (\S+)\s+\(original\)$/),
    diffRule('autopep8', 'autopep8 --in-place', /^--- original\/(\S+\.py)$/),
  ],
};

function fileRule(formatter: string, command: string, cue: Rule['cue'], pattern: RegExp): Rule {
  return {
    cue,
    pattern,
    read({ captures: [path], lines, line }) {
      const finding = unformatted(formatter, place(path), `${command} .`);
      // With `--diff`, the file's diff says the same and where.
      const header = lines.findIndex(({ body }) => body.startsWith('--- ') && namesFile(body, path));
      const diff = header < 0 ? undefined : readDiff({ lines, index: header }, path);
      // Outside a check, a formatter rewrites files and succeeds.
      const strength =
        line.body.startsWith('reformatted') && !lines.some(({ body }) => body.startsWith('- hook id: '))
          ? 'clue'
          : 'verdict';
      return {
        ...finding,
        strength,
        ...(diff && {
          places: [diff.place],
          evidence: [line, ...diff.changes],
          block: diff.block,
          remedy: diff.remedy,
        }),
      };
    },
  };
}

function diffRule(formatter: string, command: string, pattern: RegExp): Rule {
  return {
    cue: '\n--- ',
    pattern,
    read(hit) {
      const [path] = hit.captures;
      const named = hit.lines.some(
        ({ body }) => /^would reformat |Imports are incorrectly sorted/.test(body) && body.includes(path),
      );
      const diff = named ? undefined : readDiff(hit, path);
      if (!diff) return undefined;
      const finding = unformatted(
        formatter,
        diff.place,
        `${command} ${/^(?:\/|[A-Z]:)/.test(path) ? '.' : shellWord(path)}`,
      );
      return { ...finding, evidence: [hit.line, ...diff.changes], block: diff.block, remedy: diff.remedy };
    },
  };
}

function namesFile(header: string, path: string): boolean {
  const [name = ''] = header.slice('--- '.length).split(/\s|:before/);
  return name !== '' && path.endsWith(name);
}
