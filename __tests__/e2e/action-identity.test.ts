import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { failingPullRequest, useAction } from '../support/action.js';
import { aJob, aRun, RUN_ID, type FakeRun } from '../support/github/world.js';
import type { Written } from '../support/github/write-routes.js';
import { PIP_LOG } from '../support/reference-case.js';

const start = useAction();
/** What the action of version 1.0 wrote to the stand-in for `failingPullRequest`. */
const PUBLISHED: Record<string, Written> = JSON.parse(
  readFileSync('__tests__/fixtures/version-1.0/published.json', 'utf8'),
);

const byId = (id: number, inputs = {}) => ({
  inputs: { comment: 'true', history: 'false', 'run-id': String(id), ...inputs },
  env: { GITHUB_RUN_ID: '900' },
});
const again = (run: Partial<FakeRun>) => aRun({ event: 'pull_request', jobs: [aJob({ log: PIP_LOG })], ...run });
const PASSED = { conclusion: 'success', jobs: [aJob({ conclusion: 'success' })] };

test('a `run-name` gives neither a new comment nor a new name for the check', async () => {
  const { act, world, comments, checks } = await start(failingPullRequest({ runName: 'CI for change 1' }));
  await act(byId(RUN_ID));
  world.runs.push(again({ id: 43, runName: 'CI for change 2' }));
  const event = { workflow_run: { id: 43, name: 'CI for change 2' }, workflow: { name: 'CI' } };
  await act({ ...byId(43, { 'run-id': '' }), event });
  expect(comments).toMatchObject([{ body: expect.stringContaining('run=43') }]);
  expect(checks.map(({ name }) => name)).toEqual(['Faultline / CI', 'Faultline / CI']);
  expect(checks[0].output.title).toBe('Superseded by a later run');
});

test('two workflows of one name each have their comment', async () => {
  const { act, world, comments } = await start();
  world.runs.push(again({ id: 43, workflowId: 8, path: '.github/workflows/other.yml' }));
  await act(byId(RUN_ID));
  await act(byId(43));
  expect(comments).toHaveLength(2);
});

describe('what version 1.0 wrote', () => {
  async function after(published: string, ...runs: FakeRun[]) {
    const github = await start();
    github.world.runs = runs;
    const { checks, comments } = JSON.parse(JSON.stringify(PUBLISHED[published]));
    github.checks.push(...checks);
    github.comments.push(...comments);
    return github;
  }

  test.each([
    ['default', {}, {}],
    ['runName', { runName: 'CI for change 1' }, {}],
    ['checkName', {}, { 'check-name': 'Why it failed' }],
  ])('under its %s name is cleared by a green re-run', async (published, run, inputs) => {
    const { act, checks, comments } = await after(published, again({ ...run, ...PASSED, attempt: 2 }));
    await act(byId(RUN_ID, inputs));
    expect(comments).toMatchObject([{ body: expect.stringContaining('Passing again') }]);
    const cleared = { name: PUBLISHED[published].checks[0].name, output: { title: 'No failures in the latest run' } };
    expect(checks).toMatchObject([cleared, cleared]);
  });

  test('under one `run-name` is updated by a run with another', async () => {
    const { act, comments } = await after('runName', again({ id: 43, runName: 'CI for change 2' }));
    await act(byId(43));
    expect(comments).toMatchObject([{ body: expect.stringContaining('run=43') }]);
  });

  test('under a name that the user chose is left to that name', async () => {
    const { act, comments } = await after('checkName', again({ id: 43, runName: 'CI for change 2' }));
    await act(byId(43));
    expect(comments).toMatchObject(
      [...PUBLISHED.checkName.comments, { body: expect.stringContaining('run=43') }].map((each) => ({ ...each })),
    );
  });
});
