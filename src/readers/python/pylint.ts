import { checker, messageRule, type Said } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { before, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';

const PYLINT = checker('Pylint', 'lint', cli('pylint', { check: '--recursive=y', on: '.', from: 'pypi' }));

export const pylint: Reader = {
  name: 'pylint',
  title: 'Pylint',
  rules: [
    messageRule(
      '.py:',
      /^(?<path>(?:[A-Z]:)?[^\s:]+):(?<line>\d+):(?:\d+:)? \[?(?<code>[CRWEF]\d{4})(?::|[^\]]{0,200}\]) (?<message>.+)/,
      report,
    ),
    // Before 2.0, a message named only its module.
    messageRule(
      ['\nC: ', '\nR: ', '\nW: ', '\nE: ', '\nC:1', '\nR:1', '\nW:1', '\nE:1'],
      /^[CRWE]: *(?<line>\d+), ?\d+: (?<message>.+)/,
      (hit, said, { line }) => {
        const module = findFirst(before(hit, 300), /^\*{13} Module (\S+)/);
        const at = module && place(`${module.captures[0].replaceAll('.', '/')}.py`, line);
        return module && report(hit, { ...said, at, evidence: [hit.line, module.line] });
      },
    ),
  ],
};

function report(hit: Hit, said: Said) {
  const { message = said.message, code = said.code } =
    /^(?<message>.+) \((?<code>[a-z-]+)\)$/.exec(said.message)?.groups ?? {};
  return PYLINT(hit, { ...said, message, code, check: code === 'syntax-error' ? 'syntax' : 'lint' });
}
