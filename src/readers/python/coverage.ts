import { findLast } from '../lines.js';
import type { Reader } from '../reader.js';
import { lowCoverage } from '../common/violation.js';

const NOT_REACHED = /^FAIL Required test coverage of (?<required>[\d.]+)% not reached\. Total coverage: (?<actual>[\d.]+)%/;

export const coverage: Reader = {
  name: 'coverage',
  title: 'coverage.py and pytest-cov',
  rules: [
    {
      cue: 'FAIL Required test coverage of ',
      pattern: NOT_REACHED,
      read({ captures: [required, actual], lines }) {
        // Tests that fail cover less than they should, so then the gate is only a consequence.
        const testsFailed = findLast(lines, /^=+ (?:FAILURES|ERRORS) =|^FAILED \S+::/);
        return { ...lowCoverage(actual, required), strength: testsFailed ? 'symptom' : 'verdict', tool: 'pytest-cov' };
      },
    },
    {
      cue: 'Coverage failure: total of ',
      pattern: /total of (?<actual>[\d.]+) is less than fail-under=(?<required>[\d.]+)/,
      read: ({ captures: [actual, required], lines }) =>
        findLast(lines, NOT_REACHED) ? undefined : lowCoverage(actual, required),
    },
    {
      cue: ['\nNo data to report.', '\nNo data to combine'],
      read: () => ({
        subtype: 'wrong_path',
        strength: 'clue',
        cause: 'coverage.py found no `.coverage` data file to work with.',
        fix: 'Run the tests under `coverage run` first, in the same directory. An artifact needs `include-hidden-files: true` to carry the file.',
      }),
    },
  ],
};
