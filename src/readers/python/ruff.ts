import { shellWord } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { unformatted } from '../common/findings.js';
import { readDiff } from '../common/printed-diff.js';
import { unparsable } from '../common/violation.js';
import { ranRuff, styleViolation } from './style.js';

export const ruff: Reader = {
  name: 'ruff',
  title: 'Ruff',
  rules: [
    {
      cue: ['.py:', '.pyi:', '.ipynb:'],
      pattern:
        /^((?:[A-Z]:)?[^\s:]+)(?::cell \d+)?:(\d+):(\d+): ([A-Z]{1,5}\d{1,4} |SyntaxError: |[a-z]+(?:-[a-z]+)+: |unformatted: |(?=Expected a Jupyter))(.+)/,
      read(hit) {
        const [path, line, column, rule, message] = hit.captures;
        if (!ranRuff(hit)) return undefined;
        return diagnostic(rule.replace(/:? $/, '') || 'SyntaxError', message, place(path, line, column));
      },
    },
    { cue: '--> ', pattern: /^\s*--> (\S+\.(?:pyi?|ipynb))(?::cell \d+)?:(\d+):(\d+)$/, read: readFull },
    { cue: '\nWould reformat: ', pattern: /: (.+)/, read: ({ captures: [path] }) => needsFormat(place(path)) },
    {
      cue: 'error: Failed to parse ',
      pattern: /^error: Failed to parse (\S+\.(?:pyi?|ipynb)):(\d+):(\d+): (.+)/,
      read: ({ captures: [path, line, column, message] }) =>
        unparsable({ linter: 'Ruff', message, place: place(path, line, column) }),
    },
    {
      cue: '\n--- ',
      pattern: /^--- (?!a\/)(\S+\.pyi?)$/,
      read(hit) {
        const diff = readDiff(hit, hit.captures[0]);
        if (!diff || hit.lines[hit.index + 1]?.body !== `+++ ${hit.captures[0]}`) return undefined;
        const fixes = hit.lines.some(({ body }) => body.startsWith('Would fix '));
        const finding = fixes ? diagnostic('', '[*] It would rewrite this code.', diff.place) : needsFormat(diff.place);
        return { ...finding, evidence: [hit.line, ...diff.changes], block: diff.block, remedy: diff.remedy };
      },
    },
  ],
};

/** Since 0.12.9 the message comes first, and the place under it. */
function readFull(hit: Hit): Stated | undefined {
  const header = findFirst(
    hit.lines.slice(Math.max(hit.index - 1, 0), hit.index),
    /^(?:([A-Z]{1,5}\d{1,4})|([a-z][a-z-]+):) (.+)/,
  );
  if (!header || /^(?:error|warning|info|help|note)$/.test(header.captures[1])) return undefined;
  const [number, name, message] = header.captures;
  const [path, line, column] = hit.captures;
  const snippet = after(hit, 30, /^$/);
  return {
    ...diagnostic(number || name, message, place(path, line, column)),
    evidence: [header.line, hit.line, findFirst(snippet, /^help: /)?.line],
    block: [header.line, hit.line, ...snippet],
  };
}

function diagnostic(rule: string, message: string, where: Place): Stated {
  if (rule === 'unformatted') return needsFormat(where);
  const finding = styleViolation('Ruff', rule, message.replace('[*] ', ''), where);
  if (!message.startsWith('[*] ')) return finding;
  return {
    ...finding,
    fix: `${finding.fix} \`ruff check --fix\` can do it.`,
    command: `ruff check --fix ${shellWord(where.path)}`,
  };
}

function needsFormat(where: Place): Stated {
  return unformatted('Ruff', where, 'ruff format');
}
