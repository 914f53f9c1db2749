import { lowCoverage } from '../common/gates.js';
import { findFirst } from '../lines.js';
import { clue, rule, type Reader } from '../reader.js';

export const coverageGates: Reader = {
  name: 'coverage-gate',
  title: 'Coverage gates (diff-cover, scripts)',
  rules: [
    rule(/Failure\. Coverage is below ([\d.]{1,6})%/, (hit) => {
      const total = findFirst(hit.lines, /^Coverage: ([\d.]+)%/);
      if (!total) return undefined;
      const finding = lowCoverage(total.captures[0], hit.captures[0], 'Coverage of the changed lines');
      return { ...finding, evidence: [hit.line, total.line], tool: 'diff-cover' };
    }),
    clue(
      [' is below ', ' below threshold', ' below the ', ' is less than ', ' is lower than '],
      /coverage\D{0,20}(?<actual>\d[\d.]{0,6})%\)? (?:is )?(?:below|less than|lower than)\D{1,40}(?<required>\d+(?:\.\d+)?)/i,
      ({ line }, actual, required) => (line.level === 'warning' ? undefined : lowCoverage(actual, required)),
    ),
  ],
};
