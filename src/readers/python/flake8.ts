import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { ranRuff, styleViolation } from './style.js';

export const flake8: Reader = {
  name: 'flake8',
  title: 'Flake8, pycodestyle and pydocstyle',
  rules: [
    {
      cue: ['.py:', '.pyi:', '.pyx:'],
      pattern: /^((?:[A-Z]:)?[^\s:]+):(\d+):(\d+): ([A-Z]{1,4}\d{2,3}) (.+)/,
      read(hit) {
        const [path, line, column, rule, message] = hit.captures;
        return ranRuff(hit) ? undefined : report(hit, rule, message, place(path, line, column));
      },
    },
    {
      cue: '\n        D',
      pattern: /^ {8}(D\d{3}): (.+)/,
      read({ lines, index, line, captures: [rule, message] }) {
        const header = lines[index - 1];
        const [, path, number] = /^(\S+\.py):(\d+) /.exec(header?.body ?? '') ?? [];
        if (!path) return undefined;
        return {
          ...styleViolation('pydocstyle', rule, message, place(path, number)),
          evidence: [line, header],
          tool: 'pydocstyle',
        };
      },
    },
  ],
};

function report({ step, lines, index }: Hit, rule: string, message: string, where: Place): Stated | undefined {
  const runs = step.script.filter((line) => /^\s*(?:\S+ (?:-m|run) )?flake8 /.test(line));
  const advisory = runs.filter((line) => line.includes('--exit-zero'));
  // GitHub's starter workflow runs a strict pass that prints `0` when it is content, then one that only advises.
  const strictPassed = advisory.length === runs.length || lines.slice(0, index).some(({ body }) => body === '0');
  return advisory.length > 0 && strictPassed ? undefined : styleViolation('Flake8', rule, message, where);
}
