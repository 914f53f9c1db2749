import { lowCoverage } from '../common/gates.js';
import { findLast } from '../lines.js';
import { clue, rule, type Reader } from '../reader.js';

const NOT_REACHED =
  /^FAIL Required test coverage of (?<required>[\d.]+)% not reached\. Total coverage: (?<actual>[\d.]+)%/;

export const coverage: Reader = {
  name: 'coverage',
  title: 'coverage.py and pytest-cov',
  rules: [
    rule(NOT_REACHED, ({ lines }, required, actual) => {
      // Tests that fail cover less than they should, so then the gate is only a consequence.
      const testsFailed = findLast(lines, /^=+ (?:FAILURES|ERRORS) =|^FAILED \S+::/);
      return { ...lowCoverage(actual, required), strength: testsFailed ? 'symptom' : 'verdict', tool: 'pytest-cov' };
    }),
    rule(
      /Coverage failure: total of (?<actual>[\d.]+) is less than fail-under=(?<required>[\d.]+)/,
      ({ lines }, actual, required) => (findLast(lines, NOT_REACHED) ? undefined : lowCoverage(actual, required)),
    ),
    clue(['\nNo data to report.', '\nNo data to combine'], () => ({
      subtype: 'wrong_path',
      cause: 'coverage.py found no `.coverage` data file to work with.',
      fix: 'Run the tests under `coverage run` first, in the same directory. An artifact needs `include-hidden-files: true` to carry the file.',
    })),
  ],
};
