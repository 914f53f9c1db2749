import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { useCheckout } from '../support/checkout.js';
import { useCli } from '../support/cli.js';

const faultline = useCli();
const checkOut = useCheckout();

const shipping = (operator: string) => `export function shipping(total) {\n  return total ${operator} 50 ? 0 : 5;\n}\n`;
const PROJECT = {
  'package.json': '{ "type": "module" }',
  'src/shipping.js': shipping('>='),
  'test/shipping.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shipping } from '../src/shipping.js';

test('is free from 50', () => {
  assert.equal(shipping(50), 0);
});
`,
};

/** Really runs the project's tests, and pipes their output in. */
function testAndAnalyze({ cwd, env }: ReturnType<typeof checkOut>, flags = '') {
  const { stdout: stdin } = spawnSync(process.execPath, ['--test'], { cwd, env });
  return faultline(`analyze - --repo . --base main ${flags}`, { cwd, env, stdin });
}

test('a run that passed is reported as passed', async () => {
  expect(await testAndAnalyze(checkOut(PROJECT))).toMatchObject({ status: 0, stdout: 'No failures.\n', stderr: '' });
});

test("names the suspect in uncommitted work, and keeps this machine's folders out of the command", async () => {
  const checkout = checkOut(PROJECT);
  checkout.write('src/shipping.js', shipping('>'));
  expect((await testAndAnalyze(checkout, '--json')).json().metadata).toMatchObject({
    suspects: [{ file: 'src/shipping.js', line: 2 }],
    reproduce: 'node --test test/shipping.test.js',
  });
  expect((await testAndAnalyze(checkout, '--markdown')).stdout).toContain('+  return total > 50 ? 0 : 5;');
});

test('with --markdown, an error is Markdown too', async () => {
  expect(await faultline('analyze absent.log --markdown')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^### [^]*does not exist/),
  });
});
