import { checker, messageRule, underHeading, type Said } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after, before, findFirst, pointerIn, type Groups } from '../lines.js';
import type { Reader } from '../reader.js';

const CODESPELL = checker('codespell', 'lint', cli('codespell', { from: 'pypi' }));
const TYPOS = checker('typos', 'lint', cli('typos'));
const CSPELL = checker('CSpell', 'lint', cli('cspell', { on: '.', from: 'npm' }));
const VALE = checker('Vale', 'lint', cli('vale', { on: '.' }));

/** `meant` is the tool's suggestions, with commas between them. */
function misspelt({ word = '', meant = '' }: Groups): Partial<Said> {
  const to = meant.replaceAll('`', '').trim();
  return { symbols: [word], rename: /^[\w'-]+$/.test(to) ? { from: word, to } : undefined };
}

export const codespell: Reader = {
  name: 'codespell',
  title: 'codespell',
  rules: [
    messageRule(/^(?<path>\S[^:]*):(?<line>\d+): (?<message>(?<word>\S+) ==> (?<meant>[^|]+))/, (hit, said, groups) =>
      CODESPELL(hit, { ...said, ...misspelt(groups) }),
    ),
  ],
};

export const typos: Reader = {
  name: 'typos',
  title: 'typos',
  rules: [
    messageRule(
      '` should be `',
      /^(?:(?<path>\S+):(?<line>\d+):(?<column>\d+): )?error: (?<message>`(?<word>[^`]+)` should be (?<meant>.+))/,
      (hit, said, groups) => {
        const pointer = pointerIn(after(hit, 1), /^\s*(?:-->|╭▸) (?<path>[^:]+)(?::(?<line>\d+):(?<column>\d+))?/);
        const at = pointer?.at ?? said.at;
        return at && TYPOS(hit, { ...said, ...misspelt(groups), at, evidence: [hit.line, pointer?.line] });
      },
    ),
  ],
};

export const cspell: Reader = {
  name: 'cspell',
  title: 'CSpell',
  rules: [
    messageRule(
      ['Unknown word (', 'Forbidden word (', 'Misspelled word ('],
      /^\s*(?<path>\S+):(?<line>\d+):(?<column>\d+) +(?:- )?(?<message>\w+ word \((?<word>[^)]+)\))(?: fix: \((?<meant>[^)]+))?/,
      (hit, said, groups) => CSPELL(hit, { ...said, ...misspelt(groups) }),
    ),
  ],
};

export const vale: Reader = {
  name: 'vale',
  title: 'Vale',
  rules: [
    messageRule('  error  ', /^ (?<line>\d+):(?<column>\d+) +error +(?<message>\S.*)/, (hit, said, groups) => {
      const [message = '', code = ''] = said.message.split(/ {2,}/);
      const file = findFirst(before(hit, 300), /^ (\S+\.\w+)$/);
      if (!file || !/^[\w-]+\.[\w-]+$/.test(code)) return undefined;
      return VALE(hit, { code, message, ...underHeading(hit, file, groups) });
    }),
  ],
};
