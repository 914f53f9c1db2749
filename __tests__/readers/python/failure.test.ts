import { expect, test } from '@jest/globals';
import { readFailure } from '../../../src/readers/python/failure.js';
import { noFacts } from '../../../src/model/log.js';

const read = (...bodies) =>
  readFailure(
    bodies.map((body, index) => ({ number: index + 1, text: body, body })),
    noFacts(),
  );
const traceback = (exception) => [
  'Traceback (most recent call last):',
  '  File "cart.py", line 3, in price',
  exception,
];
const HANDLING = 'During handling of the above exception, another exception occurred:';

test("marks the expected side `-` in both pytest's and unittest's diffs", () => {
  expect(read("E   assert 'a' == 'b'", 'E     - b', 'E     + a').comparison).toEqual({
    expected: "'b'",
    actual: "'a'",
    diff: '-b\n+a',
  });
  expect(read(...traceback("AssertionError: 'a' != 'b'"), '- a', '+ b').comparison?.diff).toBe('+a\n-b');
});

test.each(['assert 3 != 3', 'assert None is not None', 'assert (1 == 2 or 3 == 4)', "assert 'a == b' in 'c'"])(
  'finds no expected value in %s',
  (check) => {
    expect(read(`E   ${check}`)).toMatchObject({ comparison: undefined, message: check });
  },
);

test('follows a chain to its origin, but not to a lookup that the code expected to fail', () => {
  const final = ['', HANDLING, '', ...traceback('RuntimeError: no price')];
  expect(read(...traceback('OSError: disk is gone'), ...final).thrown?.cause?.type).toBe('OSError');
  expect(read(...traceback("KeyError: 'mug'"), ...final).thrown).toMatchObject({
    type: 'RuntimeError',
    cause: undefined,
  });
});
