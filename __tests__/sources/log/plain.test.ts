import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { readText } from '../../support/logs.js';
import { OTHER_CI, output } from './support.js';

const outcomeOf = async (text: string) => (await readText(text))[0].outcome;
const PYTEST = '===== 4 passed, 1 warning in 0.12s =====';

describe('plain output', () => {
  test.each([
    readFileSync('__tests__/fixtures/plain/pnpm-passed.txt', 'utf8'),
    'PASS ./cart.test.js\n  ✓ reports 2 errors\nTests:       1 skipped, 2 passed, 3 total\nSnapshots:   0 total\nTime:        1 s\nRan all test suites.',
    '  2 passing (4ms)\n  1 pending\n\n-----|-----|\nFile | % Stmts |\ncart.js |   100 |\n-----|-----|',
    '# tests 2\n# pass 2\n# fail 0\n# cancelled 0\n# skipped 0\n# todo 0\n# duration_ms 40.1',
    `tests/test_errors.py::test_failed_login PASSED [100%]\n${PYTEST}`,
    'Ran 3 tests in 0.001s\n\nOK',
    'ok  \texample.test/shop\t0.004s\n?   \texample.test/shop/cmd\t[no test files]',
    'test result: ok. 2 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s',
    '[INFO] Tests run: 2, Failures: 0, Errors: 0, Skipped: 0\n[INFO] BUILD SUCCESS\n[INFO] -----\n[INFO] Total time:  2.1 s',
    'BUILD SUCCESSFUL in 3s\n4 actionable tasks: 4 executed',
    'Build succeeded.\n    0 Warning(s)\n    0 Error(s)\n\nTime Elapsed 00:00:01.20',
    'Passed!  - Failed:     0, Passed:     2, Skipped:     0, Total:     2, Duration: 4 ms',
    '3 examples, 0 failures\n\nRandomized with seed 4',
    'OK (2 tests, 3 assertions)',
    '100% tests passed, 0 tests failed out of 2\n\nTotal Test time (real) =   0.01 sec',
  ])('has passed when it ends in a passing summary (%#)', async (text) => {
    expect(await outcomeOf(text)).toBe('passed');
  });

  test.each([
    ['has no summary', 'compiled 4 files\nDone'],
    ['goes on after it', `${PYTEST}\n> tsc --noEmit`],
    ['ran no test', '0 passing (1ms)'],
    ['counts a failure', 'Tests:       1 failed, 2 passed, 3 total'],
    ['had an earlier suite fail', `FAIL\texample.test/a\t0.1s\nok  \texample.test/b\t0.1s`],
    ["holds a tool's finding", `shop/cart.py:1:8: F401 \`os\` imported but unused\n${PYTEST}`],
    ['states an error', `error: the manifest is stale\n${PYTEST}`],
    ['is part of a job', `Current runner version: '2.330.0'\n${PYTEST}`],
    ['is from a job that failed', OTHER_CI.GitLab(`${PYTEST}\n`)],
  ])('has not passed when it %s', async (_, text) => {
    expect(await outcomeOf(text)).not.toBe('passed');
  });

  test('keeps a clock that only some of its lines have', async () => {
    expect(output((await readText('one\n10:00:05  two\nthree\n'))[0])[1]).toBe('10:00:05  two');
  });
});

test.each(Object.entries(OTHER_CI))("%s's own lines give the exit code, and are no output", async (_, logged) => {
  const [job] = await readText(logged('one\n\n  two\n', 137));
  expect(job).toMatchObject({ outcome: 'failed', failedSteps: [{ exitCode: 137 }] });
  expect(output(job)).toEqual(['one', '', '  two']);
});
