// Each failure has its own identity and its own verdict.
import { describe, expect, test } from '@jest/globals';
import { analyzeLog } from '../../src/index.js';
import { repositoryOf } from '../enrich/fix/support.js';
import { aJob, aPull, aRun } from '../support/github/world.js';
import { runnerLog } from '../support/logs.js';
import { analyze, useRepository } from '../support/runs.js';

type Failed = [name: string, error: string];

const lineOf = (name: string) => [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);

/** A job in which pytest fails these tests, each at a line of its own. */
function pytest(failed: Failed[], total = failed.length): string {
  const passages = failed.map(
    ([name, error]) =>
      `_____ ${name} _____\n\nE       ${error}\n\ntests/test_cart.py:${lineOf(name)}: ${/^\w+Error/.exec(error)?.[0] ?? 'AssertionError'}`,
  );
  const summary = failed.map(([name, error]) => `FAILED tests/test_cart.py::${name} - ${error}`);
  const output = [
    '===== FAILURES =====',
    ...passages,
    '===== short test summary info =====',
    ...summary,
    `===== ${total} failed in 0.10s =====`,
  ];
  return runnerLog({ run: 'pytest', output: output.join('\n'), exitCode: 1 });
}

const SHIPPING: Failed = ['test_shipping', 'assert 499 == 0'];
const PARSING: Failed = ['test_parsing', "KeyError: 'sku'"];
const alike = (count: number) => Array.from({ length: count }, (_, n): Failed => [`test_row_${n}`, "KeyError: 'sku'"]);
const analysesOf = async (log: string, options = {}) => (await analyzeLog(log, options)).analyses;
const namesIn = (analyses: Awaited<ReturnType<typeof analysesOf>>) =>
  analyses.map(({ metadata }) => metadata?.failures?.map(({ name }) => name.split('::').at(-1)));

describe("a job's failures", () => {
  test('are two causes when they are unrelated', async () => {
    expect(namesIn(await analysesOf(pytest([SHIPPING, PARSING])))).toEqual([['test_shipping'], ['test_parsing']]);
  });

  test('are one when they share an error, and the largest cluster leads', async () => {
    const analyses = await analysesOf(pytest([SHIPPING, ...alike(120)]));
    expect(analyses.map(({ metadata }) => [metadata?.failure_count, metadata?.failures?.length])).toEqual([
      [120, 50],
      [1, 1],
    ]);
  });

  test('past five causes are gathered in the last, and none is lost', async () => {
    const failed = [...'abcdefgh'].map((letter): Failed => [`test_${letter}`, `KeyError: '${letter}'`]);
    const names = namesIn(await analysesOf(pytest(failed)));
    expect(names.map((each) => each?.length)).toEqual([1, 1, 1, 1, 4]);
    expect(names.flat()).toEqual(failed.map(([name]) => name));
  });

  test("are counted by the tool's own total", async () => {
    expect((await analysesOf(pytest(alike(3), 5000)))[0].metadata?.failure_count).toBe(5000);
  });
});

describe('an identity', () => {
  test('does not depend on the failures beside it', async () => {
    const [[alone], [, beside]] = await Promise.all(
      [[SHIPPING], [...alike(2), SHIPPING]].map((each) => analysesOf(pytest(each))),
    );
    expect(beside.metadata?.failures).toEqual(alone.metadata?.failures);
    expect(beside.metadata?.fingerprint).toBe(alone.metadata?.fingerprint);
  });

  test('of an error does not depend on how many tests meet it', async () => {
    const [[few], [many]] = await Promise.all([2, 9].map((count) => analysesOf(pytest(alike(count)))));
    expect(few.metadata?.fingerprint).toBe(many.metadata?.fingerprint);
  });

  test("tells Go's namesakes in two packages apart", async () => {
    const inPackage = (name: string) =>
      `--- FAIL: TestNew (0.00s)\n    new_test.go:9: it is nil\nFAIL\nFAIL\texample.com/shop/${name}\t0.01s`;
    const analyses = await analysesOf(
      runnerLog({ run: 'go test ./...', output: ['cart', 'pay'].map(inPackage).join('\n'), exitCode: 1 }),
    );
    expect(new Set(analyses.flatMap(({ metadata }) => metadata?.failures?.map(({ id }) => id))).size).toBe(2);
  });
});

test("a project's rule explains the failure that it matches, and no other", async () => {
  const rule =
    '{ pattern: FAILED .*test_parsing, type: test_assertion_failure, cause: A known flake strikes., fix: Re-run the job., transient: true }';
  const repository = repositoryOf({ '.github/faultline.yml': `version: 1\nrules: [${rule}]` });
  const analyses = await analysesOf(pytest([PARSING, SHIPPING]), { repository });
  expect(namesIn(analyses)).toEqual([['test_shipping'], ['test_parsing']]);
  expect(analyses).toMatchObject([
    { metadata: { transient: false, failure_count: 1 } },
    { root_cause: expect.stringContaining('A known flake strikes.'), metadata: { transient: true } },
  ]);
});

describe('against a base that fails too', () => {
  const connect = useRepository();
  async function against(base: Failed[], head: Failed[]) {
    const onMain = aRun({
      id: 30,
      headBranch: 'main',
      headSha: 'b'.repeat(40),
      createdAt: '2026-03-09T12:00:00Z',
      jobs: [aJob({ log: pytest(base) })],
    });
    const runs = [aRun({ event: 'pull_request', jobs: [aJob({ log: pytest(head) })] }), onMain];
    return (await analyze(await connect({ runs, pulls: [aPull({ files: { 'README.md': '@@' } })] }))).analyses;
  }

  test.each([
    ['another error', SHIPPING],
    ['the same error', ['test_shipping', PARSING[1]] satisfies Failed],
  ])('the new failure leads, and the old one with %s is set apart', async (_, old) => {
    const analyses = await against([old], [old, PARSING]);
    expect(namesIn(analyses)).toEqual([['test_parsing'], ['test_shipping']]);
    expect(analyses.map(({ metadata }) => metadata?.origin)).toEqual(['unknown', 'pre_existing']);
  });

  test('a test that gets another value has not failed the same way', async () => {
    const [{ metadata }] = await against([SHIPPING], [['test_shipping', 'assert 999 == 0']]);
    expect(metadata).toMatchObject({
      origin: 'unknown',
      origin_reason: expect.stringContaining('with another value (`499`)'),
    });
  });
});
