import { flawIn } from '../../src/meaning/diagnostic/messages.js';
import { scan } from '../../src/rank/scan.js';
import { wordsFor } from '../../src/present/wording/index.js';
import { readText, runnerLog } from '../support/logs.js';

async function failuresOf(run: string, output: string) {
  const [job] = await readText(runnerLog({ run, output, exitCode: 1 }));
  const { candidates } = scan(job.failedSteps[0], job.facts);
  return candidates.filter(({ fact }) => fact.kind === 'diagnostic');
}

describe('what a message means', () => {
  test.each([
    ['no member named ‘tax’ in ‘Cart’', { kind: 'unknown_member', name: 'tax', owner: 'Cart' }],
    ['"Cart" has no attribute "totl"; maybe "total"?', { kind: 'misspelt', name: 'totl', wanted: 'total' }],
    ['no method named `total` found for struct `Cart` in the current scope', { kind: 'unknown_member', name: 'total' }],
    [`Module '"@shop/money"' has no exported member 'format'.`, { kind: 'not_exported', owner: '@shop/money' }],
    ['"os" imported and not used', { kind: 'unused_import', name: 'os' }],
    ['Expected 2-3 arguments, but got 1.', { kind: 'wrong_arguments', wanted: '2-3', found: '1' }],
    ["Cannot implicitly convert type 'double' to 'float'.", { kind: 'wrong_type', found: 'double', wanted: 'float' }],
    ["'cart.owner' is possibly 'undefined'.", { kind: 'nullable', name: 'cart.owner' }],
    [
      'Cart is not abstract and does not override abstract method total() in Sum',
      { kind: 'unimplemented', name: 'total' },
    ],
    ['unreported exception IOException; must be caught', { kind: 'unhandled', name: 'IOException' }],
    ['total() has private access in Cart', { kind: 'inaccessible', name: 'total' }],
    ['total redeclared in this block', { kind: 'duplicate', name: 'total' }],
    ["'capitalize(): String' is deprecated.", { kind: 'deprecated', name: 'capitalize' }],
    ['line too long (91 > 79 characters)', { kind: 'line_too_long', wanted: '79' }],
    ['version control conflict marker in file', { kind: 'conflict_marker' }],
    ["no field `tax` on type `Cart<'a>`", { kind: 'unknown_member', owner: 'Cart<a>' }],
    ['value total is not a member of shop.Cart', { kind: 'unknown_member', name: 'total', owner: 'shop.Cart' }],
    ["';' expected.", { kind: 'syntax' }],
  ])('%s', (message, flaw) => {
    expect(flawIn(message)).toMatchObject(flaw);
  });

  test.each(['expected function, found `u32`', 'a value of another kind was expected'])(
    '%s is no syntax error',
    (message) => {
      expect(flawIn(message)).toBeUndefined();
    },
  );

  test('GCC, Clang and MSVC name the same subjects', async () => {
    const outputs = [
      'cart.c:2:10: error: ‘prize’ undeclared (first use in this function); did you mean ‘price’?',
      "cart.c:2:10: error: use of undeclared identifier 'prize'",
      "cart.c(2,10): error C2065: 'prize': undeclared identifier",
    ];
    for (const output of outputs) expect(await failuresOf('make', output)).toMatchObject([{ subjects: ['prize'] }]);
  });

  test('a conflict marker in the quoted source decides a syntax error', async () => {
    const [failure] = await failuresOf('javac Cart.java', 'Cart.java:4: error: illegal start of type\n<<<<<<< HEAD\n^');
    expect(wordsFor(failure).fix).toContain('merge conflict at `Cart.java:4`');
  });

  test("an error in a dependency's file is that dependency's", async () => {
    const path = '/home/runner/.cargo/registry/src/index.crates.io-1949cf8c/widgets-2.1.0/src/lib.rs';
    const [failure] = await failuresOf(
      'cargo build',
      `error[E0425]: cannot find value \`MAX\` in this scope\n --> ${path}:4:9`,
    );
    expect(failure).toMatchObject({ subtype: 'api_incompatible', remedy: { registry: 'cargo', name: 'widgets' } });
    expect(wordsFor(failure).fix).toMatch(/^Pin `widgets`/);
  });

  test('a lint whose message asks for nothing has no fix', async () => {
    const [failure] = await failuresOf('ruff check', 'cart.py:1:1: S101 Use of `assert` detected\nFound 1 error.');
    expect(wordsFor(failure).next).toContain('ruff rule S101');
    expect(wordsFor(failure).fix).toBeUndefined();
  });
});

describe('JSON in a log', () => {
  const message = (ruleId: string, severity: number) => ({ ruleId, severity, message: 'No.', line: 1, column: 1 });
  const report = (...messages: object[]) => JSON.stringify([{ filePath: 'cart.js', messages }]);
  const codesIn = async (run: string, output: string) => (await failuresOf(run, output)).map(({ fact }) => fact.code);

  test('gives each error of a line that is too long to quote, and no warning', async () => {
    const warnings = Array.from({ length: 200 }, () => message('no-console', 1));
    const output = report(message('eqeqeq', 2), ...warnings, message('curly', 2));
    expect(await codesIn('eslint -f json', output)).toEqual(['eqeqeq', 'curly']);
  });

  test('gives warnings when the step limits them', async () => {
    expect(await codesIn('eslint -f json --max-warnings 0', report(message('curly', 1)))).toEqual(['curly']);
  });

  test.each([report(message('curly', 2)).slice(0, -9), '[{"filePath":7,"messages":null}]'])(
    'gives nothing for %s',
    async (output) => {
      expect(await codesIn('eslint -f json', output)).toEqual([]);
    },
  );
});
