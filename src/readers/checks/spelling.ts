import { after, before, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { misspelling, violation } from '../common/violation.js';

export const codespell: Reader = {
  name: 'codespell',
  title: 'codespell',
  rules: [
    {
      cue: ' ==> ',
      pattern: /^(\S[^:]*):(\d+): (\S+) ==> ([^|]+)/,
      read: ({ captures: [path, line, word, suggestions] }) => misspelling(word, suggestions.trim(), place(path, line)),
    },
  ],
};

export const typos: Reader = {
  name: 'typos',
  title: 'typos',
  rules: [
    {
      cue: '` should be `',
      pattern: /^(?:(\S+):(\d+):(\d+): )?error: `([^`]+)` should be (.+)/,
      read(hit) {
        const [, , , word, suggestions] = hit.captures;
        const pointer = findFirst(after(hit, 1), /^\s*(?:-->|╭▸) ([^:]+)(?::(\d+):(\d+))?/);
        const [path, line, column] = pointer?.captures ?? hit.captures;
        if (!path) return undefined;
        return {
          ...misspelling(word, suggestions.replaceAll('`', ''), place(path, line, column)),
          evidence: [hit.line, pointer?.line],
        };
      },
    },
  ],
};

export const cspell: Reader = {
  name: 'cspell',
  title: 'CSpell',
  rules: [
    {
      cue: ['Unknown word (', 'Forbidden word (', 'Misspelled word ('],
      pattern: /^\s*(\S+):(\d+):(\d+) +(?:- )?\w+ word \(([^)]+)\)(?: fix: \(([^)]+))?/,
      read: ({ captures: [path, line, column, word, fix] }) => misspelling(word, fix, place(path, line, column)),
    },
  ],
};

export const vale: Reader = {
  name: 'vale',
  title: 'Vale',
  rules: [
    {
      cue: '  error  ',
      pattern: /^ (\d+):(\d+) +error +(\S.*)/,
      read(hit) {
        const [line, column, text] = hit.captures;
        const [message = '', rule = ''] = text.split(/ {2,}/);
        const file = findFirst(before(hit, 300), /^ (\S+\.\w+)$/);
        if (!file || !/^[\w-]+\.[\w-]+$/.test(rule)) return undefined;
        return {
          ...violation({ linter: 'Vale', rule, message, place: place(file.captures[0], line, column) }),
          evidence: [hit.line, file.line],
        };
      },
    },
  ],
};
