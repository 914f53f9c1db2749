import { describe, expect, test } from '@jest/globals';
import { readBaseline } from '../../src/sources/log/baseline.js';
import { Redactor } from '../../src/redact/redactor.js';
import { diagnoseText, runnerLog } from '../support/logs.js';

const TYPE_ERROR = "src/cart.ts(4,7): error TS2322: Type 'string' is not assignable to type 'number'.";
const LINT_ERROR = 'shop/cart.py:3:1: E302 expected 2 blank lines, found 1';
const NO_PACKAGE = 'ERROR: No matching distribution found for frobnicate';
const chatter = (count: number) => Array.from({ length: count }, (_, n) => `copied item ${n}`).join('\n');

const analysesOf = async (...steps: Parameters<typeof runnerLog>) =>
  (await diagnoseText(runnerLog(...steps))).map(({ analysis }) => analysis);
const failing = (...lines: string[]) => analysesOf({ run: './build.sh', output: lines.join('\n'), exitCode: 1 });

describe('cause against consequence', () => {
  test("a compiler's error beats make's", async () => {
    const [first, ...others] = await failing(
      "cart.c:3:5: error: 'total' undeclared (first use in this function)",
      'make: *** [Makefile:4: cart.o] Error 1',
    );
    expect(first.evidence[0]).toContain("'total' undeclared");
    expect(others).toEqual([]);
  });

  test('an exception that only passes on a failed command does not hide what the command said', async () => {
    const [first] = await failing(
      TYPE_ERROR,
      'Traceback (most recent call last):',
      '  File "build.py", line 9, in <module>',
      '    check_call(["tsc"])',
      "subprocess.CalledProcessError: Command '['tsc']' returned non-zero exit status 2.",
    );
    expect(first.subtype).toBe('type_check');
  });

  test('an error that the step went on from loses to its last words', async () => {
    const [first] = await failing(
      'curl: (22) The requested URL returned error: 404',
      chatter(3000),
      'FAILED: the manifest lists widget-7 twice',
    );
    expect(first.evidence[0]).toContain('widget-7');
  });

  test.each([
    ['./build.sh: line 3: 412 Segmentation fault      ./pack', 'crash'],
    ["make: *** No rule to make target 'cart.c', needed by 'cart.o'.  Stop.", 'build_config'],
    ['./build.sh: line 3: DEPOT_URL: unbound variable', 'variable_unset'],
  ])('%j is found in the middle of a huge step', async (line, subtype) => {
    const [first] = await failing(chatter(20_000), line, chatter(30_000));
    expect(first).toMatchObject({ subtype, evidence: expect.arrayContaining([line]) });
  });

  test.each([
    ['npx tsc || true', 'the depot refused the upload'],
    ['npx tsc || echo "types are advisory"', 'the depot refused the upload'],
    ['npx tsc || exit 1', 'TS2322'],
    ['npx tsc || failed=1', 'TS2322'],
    ['npx tsc -p docs || true\nnpx tsc', 'TS2322'],
  ])('after %j, the headline holds %j', async (check, headline) => {
    const output = `${TYPE_ERROR}\nerror: the depot refused the upload`;
    const [first] = await analysesOf({ run: `${check}\n./ship.sh`, output, exitCode: 1 });
    expect(first.evidence[0]).toContain(headline);
  });

  test('an excused tool is still reported, with doubt, when nothing else complains', async () => {
    const [first] = await analysesOf({ run: 'npx tsc || true\n./tally.sh', output: TYPE_ERROR, exitCode: 1 });
    expect(first.subtype).toBe('type_check');
    expect(first.confidence).toBeLessThan(0.5);
  });

  test.each(['#9 12.34 ', 'web-1  | ', '@shop/web:build: ', '@shop/web: ', '[0] ', 'err: '])(
    'the prefix %j is seen through, and quoted',
    async (prefix) => {
      const [first] = await failing(prefix + TYPE_ERROR);
      expect(first).toMatchObject({
        subtype: 'type_check',
        affected_files: ['src/cart.ts'],
        evidence: [prefix + TYPE_ERROR],
      });
    },
  );

  test("pnpm's prefix names the package's folder", async () => {
    const [first] = await failing(`packages/web build: ${TYPE_ERROR}`);
    expect(first.affected_files).toEqual(['packages/web/src/cart.ts']);
  });
});

describe('how many causes', () => {
  test('many instances of one are one', async () => {
    const analyses = await failing(...[4, 9, 12].map((line) => TYPE_ERROR.replace('(4,', `(${line},`)));
    expect(analyses).toHaveLength(1);
    expect(analyses[0].metadata.locations.map(({ line }) => line)).toEqual([4, 9, 12]);
  });

  test.each([
    [3, '2 other places to fix'],
    [500, 'at least 199 other places to fix'],
  ])('of %i errors, no more are claimed than were read', async (length, claim) => {
    const [first] = await failing(...Array.from({ length }, (_, n) => TYPE_ERROR.replace('(4,', `(${n + 1},`)));
    expect(first.root_cause).toContain(claim);
  });

  test('checks that ran side by side are separate', async () => {
    const analyses = await failing(LINT_ERROR, TYPE_ERROR);
    expect(analyses.map(({ subtype }) => subtype).sort()).toEqual(['lint', 'type_check']);
  });
});

describe('which step', () => {
  test('the first failure leads, even when the job went on from it', async () => {
    const analyses = await analysesOf(
      { run: './style.sh', output: LINT_ERROR, exitCode: 1 },
      { run: './compile.sh', output: TYPE_ERROR, exitCode: 2 },
    );
    expect(analyses.map(({ subtype }) => subtype)).toEqual(['lint', 'type_check']);
  });

  test('a report that fails afterwards is not the cause', async () => {
    const [first] = await analysesOf(
      { run: './compile.sh', output: TYPE_ERROR, exitCode: 2 },
      {
        uses: 'actions/upload-artifact@v4',
        output: '##[error]No files were found with the provided path: out. No artifacts will be uploaded.',
      },
    );
    expect(first.subtype).toBe('type_check');
  });

  test('a bare `exit 1` stands for the step that was let through', async () => {
    const [first] = await analysesOf(
      { run: './install.sh', output: NO_PACKAGE, exitCode: 1 },
      { run: 'exit 1', exitCode: 1 },
    );
    expect(first.evidence).toContain(NO_PACKAGE);
  });
});

describe('when no reader knows the output', () => {
  test('the line that states the failure is found, with its place, and without certainty', async () => {
    const [first] = await failing(
      'checking error_pages.toml',
      'Error: cannot resolve the shortcode at pages/about.mdx:14',
      chatter(5),
      'Build failed with 1 error',
    );
    expect(first.evidence[0]).toContain('cannot resolve the shortcode');
    expect(first.metadata.locations[0]).toMatchObject({ file: 'pages/about.mdx', line: 14 });
    expect(first.confidence).toBeLessThan(0.7);
  });

  test.each([
    ['widgetc: could not find package sprockets', 'module_not_found'],
    ['widgetc: sprockets 2.1 is incompatible with gears 3.0', 'resolution_conflict'],
    ['widgetc: error: unbound identifier total', 'compile'],
    ['widgetc: error: cart.widget would be reformatted', 'format'],
    ['widgetc: error: gave up on the depot, which timed out', 'timeout'],
    ['widgetc: something is wrong', 'unrecognized'],
  ])('%j is a failure of the kind %s', async (line, subtype) => {
    expect(await failing(line)).toMatchObject([{ subtype, evidence: [line] }]);
  });

  test('a failed test beats passed and skipped ones that speak of errors', async () => {
    const [first] = await failing(
      'should fail with an error when the cart is missing ... ok',
      'FAIL totals the cart',
      '    wanted 5, but was 4',
      'SKIP refunds: cannot connect without a gateway',
    );
    expect(first.evidence.slice(0, 2)).toEqual(['FAIL totals the cart', 'wanted 5, but was 4']);
  });

  test('an exception from a test file is a failed test, though not for certain', async () => {
    const [first] = await failing('AssertionError: 4 is not 5', '    at total (test/cart.js:9:3)');
    expect(first.subtype).toBe('assertion');
    expect(first.confidence).toBeLessThan(0.9);
  });

  test("an action's own error is a cause, though not a certain one", async () => {
    const [first] = await analysesOf({ uses: 'acme/ship@v1', output: '##[error]The parcel was not signed.' });
    expect(first).toMatchObject({ failure_type: 'runtime_exception', evidence: ['The parcel was not signed.'] });
    expect(first.confidence).toBeLessThan(0.7);
  });

  test('a log with no cause says so', async () => {
    const [{ analysis }] = await diagnoseText(chatter(20));
    expect(analysis).toMatchObject({ failure_type: 'unknown_error', subtype: 'unrecognized' });
    expect(analysis.confidence).toBeLessThan(0.5);
  });

  test.each([
    [1, 'no_output'],
    [137, 'out_of_memory'],
    [139, 'crash'],
  ])('a silent exit %i is %s', async (exitCode, subtype) => {
    expect(await analysesOf({ run: './build.sh', exitCode })).toMatchObject([{ subtype }]);
  });

  test.each(['Error: cannot open the optional cache at cache.db:1', TYPE_ERROR])(
    '%j ranks lower when the passing log holds it too',
    async (familiar) => {
      const log = runnerLog({ run: './build.sh', output: `${familiar}\nthe widget list is invalid`, exitCode: 1 });
      const passing = Buffer.from(runnerLog({ run: './build.sh', output: familiar }));
      const baseline = await readBaseline([passing], {
        name: 'passing',
        redactor: new Redactor(),
        warn: () => undefined,
      });
      expect((await diagnoseText(log))[0].analysis.evidence[0]).toBe(familiar);
      expect((await diagnoseText(log, { baseline }))[0].analysis.evidence[0]).toBe('the widget list is invalid');
    },
  );
});

test("a reader's clue far from the end beats last lines that speak of no failure", async () => {
  const clue = '┃ [R] → Modules should have a @moduledoc tag.';
  const [first] = await failing(clue, '┃       lib/cart.ex:1:11 #(Cart)', chatter(3000));
  expect(first.evidence[0]).toBe(clue);
});
