import { describe, expect, test } from '@jest/globals';
import { anAnalysis } from '../../../support/analyses.js';
import type { Fault } from '../../../support/github/faults.js';
import { usePublishing } from '../../../support/github/publishing.js';
import { HEAD_SHA } from '../../../support/github/world.js';

const start = usePublishing({ checkRun: true });
const cause = (root_cause: string) =>
  anAnalysis({ root_cause, metadata: { locations: [{ file: 'src/a.ts', line: 3, message: 'here' }] } });
const FIRST = cause('The first thing broke.');
const SECOND = cause('The second thing broke.');

test('creates one completed, neutral check on the head commit, in two requests', async () => {
  const { send, checks, requests } = await start();
  expect(await send([FIRST])).toEqual({ url: 'https://github.com/acme/shop/runs/9000', needsAnnotations: false });
  expect(checks).toMatchObject([
    {
      name: 'Faultline / CI',
      head_sha: HEAD_SHA,
      status: 'completed',
      conclusion: 'neutral',
      output: { title: 'The first thing broke.', annotations: [{ path: 'src/a.ts', start_line: 3 }] },
    },
  ]);
  expect(requests).toHaveLength(2);
});

test("a huge report stays inside GitHub's limits", async () => {
  const { send, checks } = await start();
  await send(Array(300).fill(cause('語'.repeat(30_000))));
  expect(checks[0].output.annotations).toHaveLength(50);
  expect(checks[0].output.summary).toMatch(/leaves out \d+ more causes/);
});

describe('when GitHub fails', () => {
  test.each<[string, Fault]>([
    ['the answer is lost', { status: 502, handled: true }],
    ['the answer is cut', { body: 'cut' }],
    ['the request is lost', { status: 502 }],
  ])('there is exactly one check after %s', async (_name, fault) => {
    const { send, checks, inject, warnings } = await start();
    inject({ ...fault, operation: 'checks/create', times: 1 });
    expect((await send([FIRST])).url).toMatch(/9000$/);
    expect(checks).toHaveLength(1);
    expect(warnings).toEqual([]);
  });

  test('it does not create again while it cannot tell whether the first try worked', async () => {
    const { send, checks, inject } = await start();
    inject({ operation: 'checks/create', status: 502, handled: true });
    inject({ operation: 'checks/list-for-ref', status: 500 });
    expect(await send([FIRST])).toEqual({ needsAnnotations: true });
    expect(checks).toHaveLength(1);
  });

  test('a 404 for the earlier checks does not keep the report back', async () => {
    const { send, checks, inject, warnings } = await start();
    inject({ operation: 'checks/list-for-ref', status: 404 });
    await send([FIRST]);
    expect([checks.length, warnings]).toEqual([1, []]);
  });

  test('rejected annotations are left out', async () => {
    const { send, checks, inject, warnings } = await start();
    inject({ operation: 'checks/create', status: 422, times: 1 });
    expect(await send([FIRST])).toMatchObject({ url: expect.any(String), needsAnnotations: true });
    expect(checks).toMatchObject([{ output: { annotations: [] } }]);
    expect(warnings).toMatchObject([{ code: 'publish_failed' }]);
  });

  test('a refusal names the permission, and for a fork the way round it', async () => {
    const { send, inject, warnings } = await start();
    inject({ operation: 'checks/create', status: 403 });
    expect(await send([FIRST], { fromFork: true })).toEqual({ needsAnnotations: true });
    expect(warnings).toMatchObject([
      { code: 'publish_failed', hint: expect.stringMatching(/checks: write.*workflow_run/) },
    ]);
  });
});

describe('on a commit that has a report', () => {
  test('the same report again adds neither a check nor an annotation', async () => {
    const { send, checks } = await start();
    expect(await send([FIRST])).toEqual(await send([FIRST]));
    expect(checks).toMatchObject([{ output: { annotations: [{ start_line: 3 }] } }]);
  });

  test('a failed re-run supersedes it', async () => {
    const { send, checks } = await start();
    await send([FIRST]);
    await send([SECOND], { attempt: 2 });
    expect(checks.map(({ output }) => output.title)).toEqual(['Superseded by a later run', SECOND.root_cause]);
    expect(checks[0].output.summary).not.toContain(FIRST.root_cause);
  });

  test('a green re-run clears it and its annotations, once', async () => {
    const { send, checks } = await start();
    await send([FIRST]);
    await send([], { attempt: 2 });
    await send([], { attempt: 3 });
    const output = { title: 'No failures in the latest run', summary: expect.stringContaining('attempt 2') };
    expect(checks).toMatchObject([{ output }, { name: checks[0].name, output: { ...output, annotations: [] } }]);
  });

  test('an older attempt changes nothing', async () => {
    const { send, checks } = await start();
    await send([SECOND], { attempt: 2 });
    await send([FIRST]);
    await send([]);
    expect(checks.map(({ output }) => output.title)).toEqual([SECOND.root_cause]);
  });

  test('another workflow of the same name neither replaces nor clears it', async () => {
    const { send, checks } = await start();
    const other = { runId: 43, workflowPath: '.github/workflows/docs.yml' };
    await send([FIRST]);
    await send([SECOND], other);
    expect(checks[1].name).toBe('Faultline / CI (docs.yml, pull_request)');
    await send([], { ...other, attempt: 2 });
    expect(checks.slice(0, 2).map(({ output }) => output.title)).toEqual([
      FIRST.root_cause,
      'No failures in the latest run',
    ]);
  });
});

test('a green run with no earlier report writes nothing', async () => {
  const { send, requests } = await start();
  await send([]);
  expect(requests.map(({ method }) => method)).toEqual(['GET']);
});

test('a classic token is told that no scope would help', async () => {
  const { send, world, warnings } = await start();
  world.classicToken = true;
  await send([anAnalysis()]);
  expect(warnings).toMatchObject([{ code: 'publish_failed', hint: expect.stringContaining('classic token cannot') }]);
});
