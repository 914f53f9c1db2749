import { findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { lowCoverage } from '../common/violation.js';

export const coverageGates: Reader = {
  name: 'coverage-gate',
  title: 'Coverage gates (diff-cover, scripts)',
  rules: [
    {
      cue: 'Failure. Coverage is below ',
      pattern: /below ([\d.]{1,6})%/,
      read(hit) {
        const total = findFirst(hit.lines, /^Coverage: ([\d.]+)%/);
        if (!total) return undefined;
        const finding = lowCoverage(total.captures[0], hit.captures[0], 'Coverage of the changed lines');
        return { ...finding, evidence: [hit.line, total.line], tool: 'diff-cover' };
      },
    },
    {
      cue: [' is below ', ' below threshold', ' below the ', ' is less than ', ' is lower than '],
      pattern: /coverage\D{0,20}(?<actual>\d[\d.]{0,6})%\)? (?:is )?(?:below|less than|lower than)\D{1,40}(?<required>\d+(?:\.\d+)?)/i,
      read: ({ captures: [actual, required], line }) =>
        line.level === 'warning' ? undefined : { ...lowCoverage(actual, required), strength: 'clue' },
    },
  ],
};
