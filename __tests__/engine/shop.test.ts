// Pull requests to a small monorepo, through the stand-in GitHub, with the real tools' output.
import { expect, test } from '@jest/globals';
import { annotationsOf } from '../../src/present/annotations.js';
import { terminalReport } from '../../src/present/terminal.js';
import { parseDiff } from '../../src/sources/diff.js';
import { applied, diffOf, fixture, treeAt } from '../support/changes.js';
import { useGitHub } from '../support/github/connect.js';
import { aJob, aPull, aRun, HEAD_SHA, WORKFLOW_PATH } from '../support/github/world.js';
import { analyze } from '../support/runs.js';

const connect = useGitHub();
const TREE = treeAt('shop', 'tree');
const CART = 'packages/cart/src/cart.ts';
const CART_TEST = 'packages/cart/test/cart.test.ts';
const changeOf = (name: string) => fixture('shop', name, 'change.diff');

interface Setting {
  jobs?: string[];
  /** The case whose run is the base branch's. By default it has none. */
  base?: string;
  diff?: string;
  files?: Record<string, string>;
  /** More changed files. */
  others?: Record<string, string>;
}

async function pullRequest(
  name: string,
  { jobs = ['test'], base, diff = changeOf(name), files, others }: Setting = {},
) {
  const jobsOf = (folder: string) =>
    jobs.map((job) =>
      aJob({
        name: job,
        log: fixture('shop', folder, `${job}.log`),
        conclusion: folder === 'passing' ? 'success' : 'failure',
      }),
    );
  const onMain = { id: 41, headBranch: 'main', headSha: 'b'.repeat(40), createdAt: '2026-03-09T12:00:00Z' };
  const head = { ...applied(TREE, changeOf(name)), ...files };
  const patches = Object.fromEntries(parseDiff(diff, name).files.map(({ path, patch = '' }) => [path, patch]));
  const github = await connect({
    files: { [HEAD_SHA]: head, main: { ...TREE, ...files } },
    pulls: [aPull({ files: { ...patches, ...others } })],
    runs: [
      aRun({ event: 'pull_request', jobs: jobsOf(name) }),
      ...(base
        ? [aRun({ ...onMain, conclusion: base === 'passing' ? 'success' : 'failure', jobs: jobsOf(base) })]
        : []),
    ],
  });
  const result = await analyze(github, { projectRules: undefined });
  const annotated = annotationsOf(result.report, WORKFLOW_PATH, 50).map(({ file, line }) => `${file}:${line}`);
  return { ...result, head, annotated, github };
}

test('a changed comparison is blamed, with no run of the base', async () => {
  const { analyses, annotated, report, warnings } = await pullRequest('changed-comparison');
  const reason = 'You changed `>=` to `>` in `shipping()`, which this test calls.';
  expect(analyses).toMatchObject([
    {
      affected_files: [CART, CART_TEST],
      metadata: { suspects: [{ file: CART, line: 14, reason }], origin: 'this_change', fix_basis: 'change' },
    },
  ]);
  expect(analyses[0].fix_summary).toMatch(/`>` back to `>=`.*expect `499` in place of `0`/);
  expect(annotated.toSorted()).toEqual([`${CART}:14`, `${CART_TEST}:8`]);
  expect(terminalReport(report, { color: false })).toContain('+  return cents > 5000 ? 0 : 499;');
  expect(warnings).toEqual([]);
});

test('a renamed export is one cause for both jobs, with a patch', async () => {
  const { analyses, head } = await pullRequest('renamed-export', { jobs: ['test', 'typecheck'], base: 'passing' });
  expect(analyses).toHaveLength(1);
  const [{ metadata, root_cause }] = analyses;
  expect(metadata?.jobs?.map(({ name }) => name).sort()).toEqual(['test', 'typecheck']);
  expect(root_cause).toContain('You renamed `formatPrice` to `formatMoney`');
  expect(applied(head, metadata?.patch ?? '')[CART]).toBe(TREE[CART].replaceAll('formatPrice', 'formatMoney'));
  expect(metadata?.auto_apply).toBe(false);
});

test('a dependency bump is one cause for both jobs, to adapt to or to pin', async () => {
  const { analyses } = await pullRequest('dependency-bump', { jobs: ['test', 'typecheck'] });
  expect(analyses).toMatchObject([
    {
      subtype: 'api_incompatible',
      metadata: { jobs: [{}, {}], suspects: [{ file: 'packages/cart/package.json', line: 12 }] },
    },
  ]);
  expect(analyses[0].root_cause).toContain('`zod` from 3.23.8 to 4.1.5');
  expect(analyses[0].fix_summary).toMatch(/^Adapt .*parse\.ts.* or pin `zod` to 3\.23\.8/);
});

test('two packages have two causes, each with its own line and command', async () => {
  const { analyses } = await pullRequest('two-packages');
  const told = analyses.map(({ metadata }) => [metadata?.suspects?.[0].file, metadata?.reproduce?.split(' && ')[0]]);
  expect(told.sort()).toEqual([
    [CART, 'cd packages/cart'],
    ['packages/money/src/index.ts', 'cd packages/money'],
  ]);
});

test('a new failure leads, and one that was already there has no suspect', async () => {
  const diff = diffOf(applied(TREE, changeOf('changed-comparison')), applied(TREE, changeOf('two-breaks')));
  const { analyses } = await pullRequest('two-breaks', { base: 'changed-comparison', diff });
  expect(analyses.map(({ metadata }) => [metadata?.origin, metadata?.suspects?.[0].file])).toEqual([
    ['this_change', 'packages/cart/src/parse.ts'],
    ['pre_existing', undefined],
  ]);
});

test('a test that already failed, but with another value, is blamed on the edit to its code', async () => {
  const diff = diffOf(applied(TREE, changeOf('changed-comparison')), applied(TREE, changeOf('worse-than-main')));
  const [{ metadata }] = (await pullRequest('worse-than-main', { base: 'changed-comparison', diff })).analyses;
  expect(metadata).toMatchObject({
    origin: 'this_change',
    origin_reason: expect.stringContaining('another value (`499`)'),
  });
  expect(metadata?.suspects?.[0]).toMatchObject({ file: CART, reason: expect.stringContaining('`499` to `999`') });
});

test("the project's rule explains the flaky test alone, and the real break leads", async () => {
  const files = { '.github/faultline.yml': fixture('shop', 'rule-beside-real-break', 'faultline.yml') };
  const { analyses } = await pullRequest('rule-beside-real-break', { files });
  expect(analyses.map(({ metadata }) => [metadata?.transient, metadata?.suspects?.[0].file])).toEqual([
    [false, CART],
    [true, undefined],
  ]);
  for (const words of [analyses[1].root_cause, analyses[1].fix_summary])
    expect(files['.github/faultline.yml']).toContain(words);
});

test.each([
  ['the README', diffOf({ 'README.md': '# Shop\n' }, { 'README.md': '# Shop\n\nIt syncs stock in 100ms.\n' })],
  ['code that the test does not use', changeOf('changed-comparison')],
])('a timeout is not blamed on a change to %s', async (_, diff) => {
  const [{ metadata }] = (await pullRequest('flaky-timeout', { diff, base: 'passing' })).analyses;
  expect([metadata?.suspects, metadata?.origin]).toEqual([undefined, 'unknown']);
});

test("the command runs in the package, and the package's new configuration is not blamed", async () => {
  const [{ metadata }] = (await pullRequest('package-config')).analyses;
  expect(metadata?.reproduce).toMatch(/^cd packages\/cart && /);
  expect(metadata?.suspects).toMatchObject([{ file: CART, line: 24 }]);
});

test("each of a linter's errors on changed lines is annotated once", async () => {
  const { annotated, analyses } = await pullRequest('eslint-json', { jobs: ['lint'] });
  expect(annotated).toEqual([`${CART}:14`, `${CART}:15`]);
  expect(analyses).toMatchObject([{ metadata: { origin: 'this_change', fix_basis: 'rule' } }]);
});

const manyFiles = (count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`scripts/job${index}.ts`, '@@ -1 +1 @@\n-run(1);\n+run(2);']),
  );

test('a change of 500 files is seen whole', async () => {
  expect((await pullRequest('changed-comparison', { others: manyFiles(499) })).warnings).toEqual([]);
});

test('a change of 3,000 files stays within the budget, and says what was not seen', async () => {
  const { analyses, warnings, github } = await pullRequest('changed-comparison', { others: manyFiles(2999) });
  expect(analyses[0].metadata?.suspects?.[0]).toMatchObject({ file: CART, line: 14 });
  expect(warnings).toMatchObject([
    { code: 'truncated', message: expect.stringMatching(/^Only the first \d+00 files/) },
  ]);
  expect(github.requests.filter(({ operation }) => operation !== 'storage').length).toBeLessThanOrEqual(20 + 2 + 10);
});

test('a file whose patch GitHub leaves out is named', async () => {
  const { warnings } = await pullRequest('changed-comparison', { others: { 'src/huge.ts': '', 'logo.png': '' } });
  expect(warnings).toMatchObject([{ message: 'The changed lines of src/huge.ts could not be seen.' }]);
});
