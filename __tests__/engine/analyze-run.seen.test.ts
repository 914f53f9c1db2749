import { describe, expect, test } from '@jest/globals';
import { formatHistory } from '../../src/history/file.js';
import { markdownReport } from '../../src/present/markdown.js';
import { terminalReport } from '../../src/present/terminal.js';
import { useGitHub } from '../support/github/connect.js';
import { aJob, anArtifact, aPull, aRun, HEAD_SHA, type FakeArtifact, type FakeRun } from '../support/github/world.js';
import { LOGS, pytestLog, RACE, runsBefore } from '../support/month.js';
import { analyze, operationsOf } from '../support/runs.js';
import { NOW, pass } from '../support/trends.js';
import { zip } from '../support/zip.js';

const start = useGitHub();
const run = runsBefore(NOW);
const README = { 'README.md': '@@ -1 +1 @@\n-Shop\n+The shop' };
const TEST_FILE = `${'\n'.repeat(11)}def test_stock_is_reserved():\n    result = reserve()\n    assert result == expected\n`;

let recorded: Promise<string> | undefined;
/** Six runs. One test flaked in two, and another in one and in two of a fork. */
function history() {
  const fork = { event: 'pull_request', headRepository: 'stranger/shop' };
  const runs = [
    ...[1, 2].flatMap((day) => [run(day, [LOGS.race, true]), run(day, [LOGS.clock, true], fork)]),
    run(3, [LOGS.clock, true]),
    run(4, [true]),
  ];
  return (recorded ??= start({ runs: runs.flat() }).then(async (github) =>
    formatHistory((await pass(github)).records),
  ));
}

interface Scene {
  failed?: Partial<FakeRun>;
  log?: string;
  files?: Record<string, string>;
  artifact?: Partial<FakeArtifact>;
  uploader?: Partial<FakeRun>;
}

async function diagnose({ failed, log = LOGS.race, files = README, artifact, uploader }: Scene = {}, options = {}) {
  const bytes = zip({ 'history.jsonl': await history() });
  const github = await start({
    runs: [
      aRun({ event: 'pull_request', jobs: [aJob({ log })], ...failed }),
      aRun({ id: 9, workflowId: 8, event: 'schedule', headBranch: 'main', conclusion: 'success', ...uploader }),
    ],
    pulls: [aPull({ files })],
    files: { [HEAD_SHA]: { 'tests/test_checkout.py': TEST_FILE, 'README.md': 'The shop\n' }, main: {} },
    artifacts: [anArtifact({ name: 'faultline-history', bytes, runId: 9, headBranch: 'main', ...artifact })],
  });
  const result = await analyze(github, options);
  return { ...result, metadata: result.analyses[0].metadata, github };
}

test('a known flake on a change to the README is flaky, and the report says how often', async () => {
  const { metadata, report, github } = await diagnose();
  expect(metadata).toMatchObject({ origin: 'flaky', transient: true, seen: { runs: 2, flaky_runs: 2, total_runs: 6 } });
  for (const text of [markdownReport(report, { maxBytes: 9999 }), terminalReport(report, { color: false })]) {
    expect(text).toContain('This test failed and then passed on 2 of the last 6 runs.');
  }
  expect(operationsOf(github).filter((operation) => /artifact/.test(operation))).toEqual([
    'actions/list-artifacts-for-repo',
    'actions/download-artifact',
  ]);
}, 30_000);

describe('it is seen, but not flaky', () => {
  test.each(
    Object.entries({
      'when it fails in another way': { log: pytestLog(RACE, '0 == 1') },
      'when it flaked once, and twice in a fork': { log: LOGS.clock },
      'when the change has a suspect': {
        files: { 'tests/test_checkout.py': '@@ -13 +13 @@\n-    result = hold()\n+    result = reserve()' },
      },
      'when it fails more jobs at once than ever': {
        failed: { jobs: ['test (a)', 'test (b)'].map((name) => aJob({ name, log: LOGS.race })) },
      },
      'when a re-run has failed too': { failed: { attempt: 2 } },
      'when the change cannot be read': { failed: { event: 'push', headBranch: 'other' } },
    }),
  )('%s', async (_name, scene) => {
    const { metadata } = await diagnose(scene);
    expect(metadata).toMatchObject({ transient: false, seen: expect.anything() });
    expect(metadata?.origin).not.toBe('flaky');
  });
});

test.each(
  Object.entries({
    'from another branch': { artifact: { headBranch: 'feature' } },
    "from a fork's branch of the same name": { artifact: { fromFork: true } },
    'from a pull request of the default branch': { uploader: { event: 'pull_request' } },
    "from a run that a pull request's started": { uploader: { event: 'workflow_run' } },
    'that has expired': { artifact: { expired: true } },
  }),
)('an artifact %s is not read', async (_name, scene) => {
  const { metadata, github } = await diagnose(scene);
  expect(metadata?.seen).toBeUndefined();
  expect(operationsOf(github)).not.toContain('actions/download-artifact');
});

test('`history: false` looks for no artifact', async () => {
  const { github } = await diagnose({}, { history: false });
  expect(operationsOf(github)).not.toContain('actions/list-artifacts-for-repo');
});

test('an artifact in a newer format is a warning', async () => {
  const { metadata, warnings } = await diagnose({ artifact: { bytes: zip({ 'history.jsonl': '{"version":2}\n' }) } });
  expect(metadata?.seen).toBeUndefined();
  expect(warnings).toMatchObject([{ message: expect.stringContaining('A newer Faultline wrote') }]);
});
