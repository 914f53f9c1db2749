import { describe, expect, test } from '@jest/globals';
import { analyzeLog } from '../../../src/apps/library.js';
import { applied, blame, diffOf } from '../../support/changes.js';
import { runnerLog } from '../../support/logs.js';
import { CI, type Files } from '../fix/support.js';

const failed = (run: string, ...output: string[]) => runnerLog({ run, output: output.join('\n'), exitCode: 1 });
const change = (log: string, base: Files, head: Files) => blame(log, head, diffOf(base, head));
const edited = (files: Files, path: string, from: string, to: string) => ({
  ...files,
  [path]: files[path].replace(from, to),
});
const traceback = (path: string, line: number, error: string) =>
  failed(
    'python app.py',
    'Traceback (most recent call last):',
    `  File "/home/runner/work/shop/shop/${path}", line ${line}, in <module>`,
    error,
  );
const typeError = (at: string, message: string) => failed('npx tsc', `${at}: error TS2304: ${message}`);

describe('names the suspect', () => {
  test('a removed name, at the last line of a file that it ended', async () => {
    const base = { 'app.py': 'from fees import late_fee\n', 'fees.py': 'RATE = 2\ndef late_fee():\n    return RATE\n' };
    const log = traceback('app.py', 1, "ImportError: cannot import name 'late_fee' from 'fees'");
    const { suspects, affected_files } = await change(log, base, { ...base, 'fees.py': 'RATE = 2\n' });
    expect(suspects).toMatchObject([
      { file: 'fees.py', line: 1, reason: expect.stringContaining('You removed `late_fee`') },
    ]);
    expect(affected_files).toEqual(['app.py', 'fees.py']);
  });

  test('a module that was deleted here and added there, with a patch for its import', async () => {
    const [app, fees] = ['from shop.fees import RATE\n', 'RATE = 2\n'];
    const head = { 'app.py': app, 'shop/money/fees.py': fees };
    const log = traceback('app.py', 1, "ModuleNotFoundError: No module named 'shop.fees'");
    const { suspects, metadata } = await change(log, { 'app.py': app, 'shop/fees.py': fees }, head);
    expect(suspects[0].reason).toContain('You moved `shop/fees.py` to `shop/money/fees.py`');
    expect(applied(head, metadata?.patch ?? '')['app.py']).toBe('from shop.money.fees import RATE\n');
  });

  test.each([
    ['from shop.tax import tax\ntax(1)\n', 'from shop.tax import levy\nlevy(1)\n'],
    ['from shop import tax\ntax.tax(1)\n', 'from shop import tax\ntax.levy(1)\n'],
    ['import shop.tax\nshop.tax.tax(1)\n', 'import shop.tax\nshop.tax.levy(1)\n'],
  ])('a renamed function, with a patch that spares the module of its name: %j', async (app, mended) => {
    const base = { 'app.py': app, 'shop/tax.py': 'def tax(amount):\n    return amount\n' };
    const head = edited(base, 'shop/tax.py', 'tax', 'levy');
    const log = traceback('app.py', 2, "AttributeError: module 'shop.tax' has no attribute 'tax'");
    const { metadata } = await change(log, base, head);
    expect(applied(head, metadata?.patch ?? '')['app.py']).toBe(mended);
  });

  test('the last use of an import, which a linter reports far away', async () => {
    const base = { 'app.py': `import pathlib\n${'\n'.repeat(20)}home = pathlib.Path()\n` };
    const log = failed('flake8', "./app.py:1:1: F401 'pathlib' imported but unused");
    expect((await change(log, base, edited(base, 'app.py', 'pathlib.Path()', '"."'))).suspects).toMatchObject([
      { line: 22 },
    ]);
  });

  test('the untidy edit, in a file that a formatter names', async () => {
    const base = { 'a.js': `one();\n${'\n'.repeat(20)}two();\n` };
    const head = edited(edited(base, 'a.js', 'one()', 'one(1);\none(2)'), 'a.js', 'two()', 'two(a,b)');
    const log = failed(
      'npx prettier --check .',
      '[warn] a.js',
      '[warn] Code style issues found in the above file. Run Prettier to fix.',
    );
    expect((await change(log, base, head)).suspects[0]).toMatchObject({ line: 23 });
  });

  test('the failing step, and not another that was edited too', async () => {
    const workflow = 'on: push\njobs:\n  build:\n    steps:\n      - run: ./press --slow\n      - run: ./wrap\n';
    const head = { [CI]: workflow.replace('--slow', '--fast').replace('./wrap', './wrap\n      - run: ./ship') };
    const { suspects } = await change(failed('./press --fast', 'error: the press jammed'), { [CI]: workflow }, head);
    expect(suspects).toMatchObject([
      { file: CI, line: 5, reason: 'You changed `slow` to `fast` in the step that failed.' },
    ]);
  });

  test.each([
    ['requirements.txt', 'tabler==1.4.0\n', 1],
    ['poetry.lock', '[[package]]\nname = "tabler"\nversion = "1.4.0"\n', 3],
    ['pyproject.toml', '[project]\ndependencies = [\n  "tabler>=1.4.0",\n]\n', 3],
  ])('a package that moved in %s', async (file, text, line) => {
    const base = { 'app.py': 'import tabler\ntabler.draw()\n', [file]: text };
    const log = traceback('app.py', 2, "AttributeError: module 'tabler' has no attribute 'draw'");
    const { suspects, fix_summary } = await change(log, base, edited(base, file, '1.4.0', '2.0.1'));
    expect(suspects).toMatchObject([{ file, line, reason: expect.stringContaining('`tabler` from 1.4.0 to 2.0.1') }]);
    expect(fix_summary).toContain('pin `tabler` to 1.4.0');
  });

  test('from the diff alone, with no repository', async () => {
    const diff = diffOf({ 'src/a.ts': 'one();\n' }, { 'src/a.ts': 'onee();\n' });
    const { analyses } = await analyzeLog(typeError('src/a.ts(1,1)', "Cannot find name 'onee'."), { diff });
    expect(analyses[0].metadata?.suspects).toMatchObject([{ file: 'src/a.ts', line: 1, hunk: '-one();\n+onee();' }]);
  });
});

describe('in packages that are laid out alike', () => {
  const packages = (file: string, specifier: string) =>
    Object.fromEntries(
      ['a', 'b'].flatMap((name) => [
        [
          `${name}/src/${file}.js`,
          'export function add(x, y) {\n  return x + y;\n}\nexport function one() {\n  return 1;\n}\n',
        ],
        [
          `${name}/src/${file}.test.js`,
          `import { add } from '${specifier}';\ntest('adds', () => {\n  expect(add(5, 6)).toBe(11);\n});\ntest('is even', () => {\n  expect(add(2, 2) % 2).toBe(0);\n});\n`,
        ],
      ]),
    );
  const failure = (file: string, title = 'adds', line = 3, [expected, actual] = [11, 30]) =>
    `FAIL b/src/${file}.test.js\n  ● ${title}\n\n    expect(received).toBe(expected)\n\n    Expected: ${expected}\n    Received: ${actual}\n\n      at Object.toBe (b/src/${file}.test.js:${line}:21)\n`;

  test.each([
    ['index', './index'],
    ['index', '../src/index.js'],
    ['index', '.'],
    ['sum', './sum'],
  ])('names only the %s that the test imports as %s', async (file, specifier) => {
    const base = packages(file, specifier);
    const head = edited(edited(base, `a/src/${file}.js`, '+', '-'), `b/src/${file}.js`, '+', '*');
    const { suspects } = await change(failed('npx jest', failure(file)), base, head);
    expect(suspects).toMatchObject([{ file: `b/src/${file}.js`, line: 2, strong: true }]);
  });

  test('names no function that the test does not call, in a file whose other function it does', async () => {
    const base = packages('sum', './sum');
    const head = edited(base, 'b/src/sum.js', 'return 1', 'return 2');
    expect((await change(failed('npx jest', failure('sum')), base, head)).metadata?.suspects).toBeUndefined();
  });

  test('does not say of tests that one line broke that they fail in one way', async () => {
    const base = packages('sum', './sum');
    const log = failed('npx jest', failure('sum'), failure('sum', 'is even', 6, [0, 1]));
    const { root_cause } = await change(log, base, edited(base, 'b/src/sum.js', '+', '*'));
    expect(root_cause).toMatch(/That explains 2 failures\.$/);
  });
});

describe('names none', () => {
  const base = {
    'src/a.ts': `missingThing();\n${'\n'.repeat(20)}other(1);\n`,
    'package.json': '{\n  "name": "shop",\n  "version": "1.0.0"\n}\n',
    'docs/a.md': 'Hello.\n',
    'examples/package.json': '{\n  "dependencies": {\n    "tabler": "1.0.0"\n  }\n}\n',
  };

  test.each([
    ['a distant line of the same file', 'src/a.ts', 'other(1)', 'other(2)'],
    ['a comment beside the error', 'src/a.ts', '\n', '\n// missingThing comes later.\n'],
    ['a document that has the name', 'docs/a.md', 'Hello', 'Call `missingThing`'],
    ["the project's own version", 'package.json', '1.0.0', '2.0.0'],
    ["another package's dependency", 'examples/package.json', '1.0.0', '2.0.0'],
  ])('for %s', async (_, file, from, to) => {
    const log = typeError('src/a.ts(1,1)', "Cannot find name 'missingThing'.");
    const { suspects, metadata } = await change(log, base, edited(base, file, from, to));
    expect([suspects, metadata?.origin]).toEqual([[], 'unknown']);
  });

  test('for an outage, though the failed package moved', async () => {
    const files = { 'package.json': base['examples/package.json'] };
    const log = failed(
      'npm ci',
      'npm error code E503',
      'npm error 503 Service Unavailable - GET https://registry.npmjs.org/tabler',
    );
    expect((await change(log, files, edited(files, 'package.json', '1.0.0', '2.0.0'))).suspects).toEqual([]);
  });
});

describe('keeps a secret in the diff out of the report', () => {
  const [old, next] = ['k8Zq1xWm3Lp0Vt7R', 'u4Hn9bYc2Fd6Js5A'];
  const keyLines = (line: string) => Array.from({ length: 12 }, (_, at) => (at === 9 ? line : 'QUJD').repeat(4));
  const key = (line: string) => ['const k = `-----BEGIN PRIVATE KEY-----', ...keyLines(line), ''].join('\n');

  test.each([
    ['an assigned value', 'src/a.ts', 1, (value: string) => `const password = "${value}";\n`],
    ["a key's body, far below its header", 'src/a.ts', 11, key],
    ['a file of secrets', 'src/secrets.ts', 1, (value: string) => `export const a = "${value}";\n`],
  ])('%s', async (_, file, line, textOf) => {
    const analysis = await change(
      typeError(`${file}(${line},1)`, "Cannot find name 'x'."),
      { [file]: textOf(old) },
      { [file]: textOf(next) },
    );
    expect(analysis.suspects).toMatchObject([{ file, line }]);
    expect(JSON.stringify(analysis)).not.toMatch(/k8Zq1x|u4Hn9b/);
  });
});

test('of a huge change, the file that failed is weighed, and one that was left out is named', async () => {
  const added = (path: string, line: string) =>
    `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1,4000 @@\n${`+${line}\n`.repeat(4000)}`;
  const diff = added('src/table.ts', `// ${'x'.repeat(290)}`) + added('src/cart.ts', `// ${'y'.repeat(300)}`);
  const { analyses, warnings } = await analyzeLog(typeError('src/cart.ts(7,1)', "Cannot find name 'x'."), { diff });
  expect(analyses[0].metadata?.suspects).toMatchObject([{ file: 'src/cart.ts', line: 7 }]);
  expect(warnings).toMatchObject([{ message: 'The changed lines of src/table.ts could not be seen.' }]);
});
