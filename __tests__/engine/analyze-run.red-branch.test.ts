import { describe, expect, test } from '@jest/globals';
import { aPull, aRun, HEAD_SHA, type FakeCommit, type FakeJob, type FakeRun } from '../support/github/world.js';
import { analyze, BROKEN_BUILD, failedJob, FILES, operationsOf, passedJob, useRepository } from '../support/runs.js';

const connect = useRepository();
const WEB = 'https://github.com/acme/shop';
const BREAKING = { 'src/cart.py': '@@ -1,2 +1,2 @@\n def total():\n-    return 2\n+    return 1' };
const BESIDE = { 'src/cart.py': '@@ -40 +40 @@\n-# Totals\n+# The totals' };
const HARMLESS = { 'README.md': '@@ -1 +1 @@\n-A shop\n+The shop' };

type Step = Partial<FakeCommit> & { jobs?: FakeJob[]; run?: Partial<FakeRun> };
const shaOf = (index: number) => `c0ffee${index}`.padEnd(40, 'e');
const green: Step = { jobs: [passedJob('test')] };
const red = (line?: string): Step => ({ jobs: [failedJob('test', line)] });

/** Analyses the last of `main`'s commits. Those with `jobs` had a run. */
async function analyzeBranch(
  steps: Step[],
  { files = {}, options = {}, fault = undefined as string | undefined } = {},
) {
  const commits = steps.map((step, index) => ({
    sha: index === steps.length - 1 ? HEAD_SHA : shaOf(index),
    message: `Change ${index}\n\nWhy.`,
    login: 'shop-bot',
    files: HARMLESS,
    ...step,
  }));
  const runs = commits.flatMap(({ sha: headSha, jobs, run }, index) => {
    if (!jobs) return [];
    const conclusion = jobs.some((job) => job.conclusion === 'failure') ? 'failure' : 'success';
    const createdAt = new Date(Date.UTC(2026, 2, 1, index)).toISOString();
    const id = headSha === HEAD_SHA ? 42 : 100 + index;
    return aRun({ id, headBranch: 'main', headSha, createdAt, conclusion, jobs, ...run });
  });
  const github = await connect({ commits, runs, files: { [HEAD_SHA]: { ...FILES, ...files } } });
  if (fault) github.inject({ operation: fault, status: 403 });
  const { analyses, warnings } = await analyze(github, options);
  if (!fault) expect(warnings).toEqual([]);
  return { ...analyses[0].metadata, warnings, operations: operationsOf(github) };
}

test('names the one commit since the last pass, with its author and pull request', async () => {
  const { last_green, broken_by, broken_in } = await analyzeBranch([green, { ...red(), pull: 7 }]);
  expect({ last_green, broken_by, broken_in }).toEqual({
    last_green: { sha: shaOf(0), url: `${WEB}/actions/runs/100`, commits: 1 },
    broken_by: {
      sha: HEAD_SHA,
      title: 'Change 1',
      author: 'shop-bot',
      url: `${WEB}/commit/${HEAD_SHA}`,
      pull_request: 7,
    },
  });
});

test.each<[string, Step[], number]>([
  ['file', [{}, { files: BREAKING }], 2],
  ['line', [{ files: BREAKING }, { files: BESIDE }], 1],
  ['file and line, in a long range', [...Array(30).fill({}), { files: BREAKING }, { files: BESIDE }], 31],
])("the suspect's %s narrows it down", async (_name, between, culprit) => {
  const { broken_by, last_green, operations } = await analyzeBranch([green, ...between, red()]);
  expect([broken_by?.sha, last_green?.commits]).toEqual([shaOf(culprit), between.length + 1]);
  expect(operations.length).toBeLessThanOrEqual(20 + 2 + 10 - 4);
});

test('names the range where nothing tells the commits apart', async () => {
  const { broken_by, broken_in } = await analyzeBranch([green, {}, {}, red()]);
  expect([broken_by, broken_in]).toEqual([undefined, { commits: 3, url: `${WEB}/compare/${shaOf(0)}...${HEAD_SHA}` }]);
});

test('a merge is blamed only where none of its commits can be', async () => {
  const merge = { parents: [shaOf(0), shaOf(2)], login: undefined };
  const unclear = await analyzeBranch([green, {}, {}, { ...red(), ...merge }]);
  expect(unclear.broken_by).toMatchObject({ sha: HEAD_SHA, author: 'Release Script' });
  const clear = await analyzeBranch([green, { files: BREAKING }, {}, { ...red(), ...merge }]);
  expect(clear.broken_by?.sha).toBe(shaOf(1));
});

test.each([1, 8])('after %i more red runs, it is still the first that broke it', async (length) => {
  const { broken_by, last_green, origin } = await analyzeBranch([green, red(), ...Array.from({ length }, () => red())]);
  expect([origin, broken_by?.sha, last_green?.commits]).toEqual(['pre_existing', shaOf(1), length + 1]);
});

test("it goes by the cause's own job, and not by the run", async () => {
  const otherRed = { jobs: [passedJob('test'), failedJob('build', BROKEN_BUILD)] };
  const skipped = { jobs: [{ ...passedJob('test'), conclusion: 'skipped' }] };
  const { last_green, broken_in } = await analyzeBranch([green, otherRed, skipped, red()]);
  expect([last_green?.sha, broken_in?.commits]).toEqual([shaOf(1), 2]);
});

test('an earlier failure of another kind may have hidden this one', async () => {
  expect((await analyzeBranch([green, red(BROKEN_BUILD), red()])).broken_in?.commits).toBe(2);
});

test('a credential can fail with no commit at fault', async () => {
  const { last_green, broken_by } = await analyzeBranch([green, red('toy token_scope the token has expired')]);
  expect([last_green?.commits, broken_by]).toEqual([1, undefined]);
});

test.each<[string, Step[], object?]>([
  ['an outage', [green, red('toy server_error the registry is down')]],
  ['a force-push', [{}, green, { ...red(), parents: [shaOf(0)] }]],
  ['a branch that never passed', [red(), red()]],
  ["a fork's pass under the branch's name", [{ ...green, run: { headRepository: 'stranger/shop' } }, red()]],
  ['a pull request', [green, { ...red(), run: { event: 'pull_request' } }]],
  ['`history: false`', [green, red()], { history: false }],
])('%s gets neither', async (...[, steps, options]) => {
  const { last_green, broken_by, broken_in } = await analyzeBranch(steps, { options });
  expect([last_green, broken_by, broken_in]).toEqual([undefined, undefined, undefined]);
});

test('without the permission, the commit comes without its pull request', async () => {
  const fault = 'repos/list-pull-requests-associated-with-commit';
  const { broken_by, warnings } = await analyzeBranch([green, { ...red(), pull: 7 }], { fault });
  expect([broken_by?.sha, broken_by?.pull_request]).toEqual([HEAD_SHA, undefined]);
  expect(warnings).toMatchObject([{ hint: expect.stringContaining('`pull-requests: read`') }]);
});

describe('owners', () => {
  const CODEOWNERS = '* @acme/all\n/src/cart.py @acme/cart\n/src/pay.py @acme/pay\n';

  test('are those of the first location, with no history', async () => {
    const { owners } = await analyzeBranch([{}, red()], { files: { CODEOWNERS }, options: { history: false } });
    expect(owners).toEqual(['@acme/cart']);
  });

  test("are the first suspect's, where there is one", async () => {
    const patch = '@@ -1,3 +1 @@\n import requests\n-def charge_card():\n-    pass';
    const job = failedJob(
      'test',
      "toy test_error [test_pay] (src/cart.py:2) NameError: name 'charge_card' is not defined",
    );
    const github = await connect({
      runs: [aRun({ event: 'pull_request', jobs: [job] })],
      pulls: [aPull({ files: { 'src/pay.py': patch } })],
      files: { [HEAD_SHA]: { ...FILES, CODEOWNERS } },
    });
    expect((await analyze(github)).analyses[0].metadata?.owners).toEqual(['@acme/pay']);
  });
});

test('a long title is cut, and not through a secret', async () => {
  const message = `${'Tidy '.repeat(37)}ghp_${'Ab1'.repeat(12)} ${'more '.repeat(9)}`;
  const { broken_by } = await analyzeBranch([green, { ...red(), message }]);
  expect(broken_by?.title).toMatch(/Tidy \*\*\* more.{0,10}…$/);
});
