import { describe, expect, test } from '@jest/globals';
import { chainOf } from '../../src/model/frames.js';
import { scan } from '../../src/rank/scan.js';
import { dotnetFailure } from '../../src/readers/dotnet/dotnet-test.js';
import { goFailure } from '../../src/readers/go/failure.js';
import { jvmFailure } from '../../src/readers/jvm/test-failure.js';
import { phpFailure } from '../../src/readers/php/failure.js';
import { rubyFailure } from '../../src/readers/ruby/failure.js';
import { rustFailure } from '../../src/readers/rust/panic.js';
import { jobOf } from '../support/fixtures.js';
import { readText } from '../support/logs.js';

const linesOf = (text: string) => text.split('\n').map((body, index) => ({ number: index + 1, text: body, body }));

function scanned({ failedSteps: [step], facts }: Awaited<ReturnType<typeof jobOf>>) {
  const { candidates } = scan(step!, facts);
  return { tests: candidates.filter(({ test, strength }) => test && strength === 'verdict') };
}

describe("a failure's text alone", () => {
  test.each([
    ['JUnit', jvmFailure, 'org.opentest4j.AssertionFailedError: expected: <6> but was: <5>'],
    ['testify', goFailure, '\tError:      \tNot equal:\n\t            \texpected: 6\n\t            \tactual  : 5'],
    ['Rust', rustFailure, "thread 't' panicked at a.rs:1:1:\nassertion `left == right` failed\n  left: 5\n right: 6"],
    ['xUnit', dotnetFailure, 'Assert.Equal() Failure\nExpected: 6\nActual:   5'],
    ['RSpec', rubyFailure, 'Failure/Error: expect(total).to eq(6)\n\n  expected: 6\n       got: 5'],
    ['Minitest', rubyFailure, 'Expected: 6\n  Actual: 5'],
    ['PHPUnit', phpFailure, 'Failed asserting that 5 is identical to 6.'],
  ])('gives the values that %s compared', (_, read, text) => {
    expect(read(linesOf(text)).comparison).toEqual({ expected: '6', actual: '5' });
  });

  test.each([
    ['Java', jvmFailure, 'java.lang.IllegalStateException: outer\nCaused by: java.io.IOException: inner'],
    ['.NET', dotnetFailure, 'System.InvalidOperationException : outer\n---- System.FormatException : inner'],
    ['Rust', rustFailure, 'Error: outer\n\nCaused by:\n    inner'],
  ])('keeps the chain of causes in %s', (_, read, text) => {
    expect(chainOf(read(linesOf(text)).thrown!).map(({ message }) => message)).toEqual(['outer', 'inner']);
  });

  test("keeps every Java frame, and tells a library's by the test's own package", () => {
    const trace = `java.lang.NumberFormatException: ten
\tat java.base/java.lang.Integer.parseInt(Integer.java:668)
\tat net.widgetry.Money.parse(Money.java:7)
\tat com.example.shop.CartTest.total(CartTest.java:9)`;
    expect(jvmFailure(linesOf(trace), 'com.example.shop.CartTest').thrown?.frames).toMatchObject([
      { name: 'java.lang.Integer.parseInt' },
      { name: 'net.widgetry.Money.parse', package: 'net.widgetry' },
      { name: 'com.example.shop.CartTest.total', own: true },
    ]);
  });
});

describe('tests of one name', () => {
  test('are told apart by their Go package', async () => {
    const { tests } = scanned(await jobOf('go-test', 'two-packages'));
    expect(tests.map((each) => each.test)).toEqual([
      { name: 'TestNew', scope: 'example.com/shop/cart' },
      { name: 'TestNew', scope: 'example.com/shop/stock' },
    ]);
  });

  test('are told apart by their crate, and each is run in its own', async () => {
    const run = (crate: string) => `     Running unittests src/lib.rs (target/debug/deps/${crate}-0123456789abcdef)
---- tests::opens stdout ----
thread 'tests::opens' panicked at ${crate}/src/lib.rs:4:5:
it is closed
error: test failed, to rerun pass \`-p ${crate} --lib\`
`;
    const { tests } = scanned((await readText(run('cart') + run('stock')))[0]!);
    expect(tests.map((each) => [each.test?.scope, each.reproduce])).toEqual([
      ['cart', 'cargo test -p cart --lib tests::opens'],
      ['stock', 'cargo test -p stock --lib tests::opens'],
    ]);
  });
});

test("each entry of Surefire's closing list is a failure, and its totals are counted once", async () => {
  const { tests } = scanned(await jobOf('surefire', 'version-2-summary'));
  expect(tests.map((each) => each.test?.name).sort()).toEqual(['CartTest.tax', 'CartTest.total']);
  expect(tests.map(({ unlisted }) => unlisted)).toEqual([0, 0]);
});
