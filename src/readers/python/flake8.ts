import { checker, messageRule } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { before, pointerIn } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { ranRuff } from './ruff.js';

const FLAKE8 = checker('Flake8', 'lint', cli('flake8', { from: 'pypi' }));
const PYDOCSTYLE = checker('pydocstyle', 'lint', cli('pydocstyle', { from: 'pypi' }));

export const flake8: Reader = {
  name: 'flake8',
  title: 'Flake8, pycodestyle and pydocstyle',
  rules: [
    messageRule(
      ['.py:', '.pyi:', '.pyx:'],
      /^(?<path>(?:[A-Z]:)?[^\s:]+):(?<line>\d+):(?<column>\d+): (?<code>[A-Z]{1,4}\d{2,3}) (?<message>.+)/,
      (hit, said) =>
        ranRuff(hit) || onlyAdvises(hit)
          ? undefined
          : FLAKE8(hit, said.code === 'E999' ? { ...said, check: 'syntax' } : said),
    ),
    messageRule('\n        D', /^ {8}(?<code>D\d{3}): (?<message>.+)/, (hit, said) => {
      const header = pointerIn(before(hit, 1), /^(?<path>\S+\.py):(?<line>\d+) /);
      return (
        header && PYDOCSTYLE(hit, { ...said, at: header.at, evidence: [hit.line, header.line], tool: 'pydocstyle' })
      );
    }),
  ],
};

/** GitHub's starter workflow runs a strict pass that prints `0` when it is content, then one that only advises. */
function onlyAdvises({ step, lines, index }: Hit): boolean {
  const runs = step.script.filter((line) => /^\s*(?:\S+ (?:-m|run) )?flake8 /.test(line));
  const advisory = runs.filter((line) => line.includes('--exit-zero'));
  return (
    advisory.length > 0 && (advisory.length === runs.length || lines.slice(0, index).some(({ body }) => body === '0'))
  );
}
