const common = {
  modulePathIgnorePatterns: [
    '<rootDir>/__tests__/fixtures/',
    '<rootDir>/dist/',
    '<rootDir>/.cache/',
    '<rootDir>/examples/',
  ],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': '<rootDir>/__tests__/support/transform.js' },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
};

/** Tests that start processes or servers, or try thousands of inputs. */
const SLOW = '__tests__/(e2e/|properties/|adapters/github/|engine/(analyze-run|shop|trends)|sources/reports/artifacts)';

export default {
  projects: [
    { ...common, displayName: 'quick', testRegex: '__tests__/.*\\.test\\.ts$', testPathIgnorePatterns: [SLOW] },
    { ...common, displayName: 'slow', testRegex: `${SLOW}.*\\.test\\.ts$` },
  ],
  // A busy machine slows processes and servers down.
  testTimeout: 60_000,
  // Most of the slow tests only wait, so no core need be left free.
  maxWorkers: '100%',
};
