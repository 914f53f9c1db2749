import { expect, test } from '@jest/globals';
import { readFailure } from '../../../src/readers/javascript/failure.js';

const read = (text) => readFailure(text.split('\n').map((body, index) => ({ number: index + 1, text: body, body })));

test.each([
  ['Jest', 'expect(received).toEqual(expected)\n\n- Expected  - 1\n+ Received  + 1\n\n  [\n-   4,\n+   3,\n  ]'],
  ['Mocha', 'AssertionError: no match\n  + expected - actual\n\n   [\n  -  3,\n  +  4,\n   ]'],
  ['Node.js', 'AssertionError [ERR_ASSERTION]: no match\n+ actual - expected\n\n  [\n+   3,\n-   4,\n  ]'],
])("gives the expected side of %s's diff the mark `-`", (_, text) => {
  const { comparison } = read(text);
  expect(comparison).toMatchObject({ expected: '[\n  4,\n]', actual: '[\n  3,\n]' });
  expect(comparison?.diff?.split('\n').sort()).toEqual([' [', ' ]', '+  3,', '-  4,']);
});

test.each([
  '(0 , _cart.total)',
  '(0, import_cart.total)',
  '(0 , __vi_import_0__.total)',
  '__vite_ssr_import_2__.total',
])('names %s as the source does', (callee) => {
  expect(read(`TypeError: ${callee} is not a function`).thrown?.message).toBe('total is not a function');
});

test('gives each exception of a chain its own frames', () => {
  const { thrown } = read(
    'Error: no price\n ❯ price cart.ts:5:3\nCaused by: RangeError: too big\n ❯ parse money.ts:2:1',
  );
  expect(thrown).toMatchObject({
    frames: [{ path: 'cart.ts', name: 'price' }],
    cause: { type: 'RangeError', message: 'too big', frames: [{ path: 'money.ts' }] },
  });
});
