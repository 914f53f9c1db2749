/** Whatever a flaky test's message says, neither the code nor the expected value is simply wrong. */
export const FLAKY_TEST_FIX =
  'Look for what differs between runs of the same code: timing, the order of tests, or shared state.';
