import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { scan } from '../../src/rank/scan.js';
import { readText } from '../support/logs.js';

test.each([
  ['cargo-test/nextest-retries', 'connects'],
  ['go-test/gotestsum-rerun', 'TestFlaky'],
  ['playwright/assertion', 'passes on a retry'],
  ['pytest/reruns', 'test_cart.py::test_flaky'],
  ['surefire/error-after-flake', 'CartTest.warmsUp'],
])('%s names only the test that passed on a retry', async (fixture, name) => {
  const [log] = await readText(readFileSync(`__tests__/fixtures/tools/${fixture}/output.log`));
  expect(scan(log.failedSteps[0], log.facts).retried.map(({ test }) => test?.name)).toEqual([name]);
});
