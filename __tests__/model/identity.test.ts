import { expect, test } from '@jest/globals';
import { analyzed } from '../sources/reports/support.js';
import { runnerLog } from '../support/logs.js';

const go = (path: string) =>
  `--- FAIL: TestNew (0.00s)\n    new_test.go:7: got 0, want 2\nFAIL\nFAIL\t${path}\t0.002s\n`;
const jest = (path: string) =>
  `FAIL ${path}\n  ● works\n\n    expect(received).toBe(expected)\n\n    Expected: 3\n    Received: 2\n\n`;
const PYTEST = '=== short test summary info ===\nFAILED tests/test_new.py::test_new - assert 2 == 3\n';
const inPackage = (output: string) => (folder: string) => output.replace(/^(?=.*\n)/gm, `${folder} test: `);

test.each([
  ['Go', go, ['github.com/acme/shop/api/config', 'github.com/acme/shop/db/config']],
  ['Go, in a bare module', go, ['shop/api/internal/config', 'shop/db/internal/config']],
  ["Go, at two modules' roots", go, ['example.com/api', 'example.com/db']],
  ['Jest', jest, ['packages/api/src/index.test.js', 'packages/db/src/index.test.js']],
  ['Jest, under pnpm', inPackage(jest('src/index.test.js')), ['packages/api', 'packages/db']],
  ['pytest, under pnpm', inPackage(PYTEST), ['packages/api', 'packages/db']],
])('namesakes in two packages have their own ids: %s', async (_, failIn, packages) => {
  const idsIn = async (some: string[]) => {
    const { failures } = await analyzed(
      runnerLog({ run: 'make test', output: some.map(failIn).join(''), exitCode: 1 }),
    );
    return failures.map(({ id }) => id).sort();
  };
  const together = await idsIn(packages);
  expect(new Set(together).size).toBe(2);
  expect([...(await idsIn(packages.slice(0, 1))), ...(await idsIn(packages.slice(1)))].sort()).toEqual(together);
});
