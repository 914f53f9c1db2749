import { expect, test } from '@jest/globals';
import { anAnalysis } from '../../../support/analyses.js';
import { usePublishing } from '../../../support/github/publishing.js';
import { ACTIONS_BOT } from '../../../support/github/write-routes.js';

const start = usePublishing({ comment: true });
const FIRST = anAnalysis({ root_cause: 'The first thing broke.' });
const SECOND = anAnalysis({ root_cause: 'The second thing broke.' });
const saying = (text: string) => ({ body: expect.stringContaining(text) });

test.each([ACTIONS_BOT, 'release-app[bot]', 'a-person'])(
  '%s updates its own comment and no copy of it',
  async (login) => {
    const { send, comments } = await start({ login });
    await send([FIRST]);
    const [own] = comments;
    expect(own.body).toMatch(/^<!-- faultline:v1 .* run=42 attempt=1 -->\n/);
    const chatter = Array.from({ length: 100 }, (_, id) => ({ ...own, id, body: 'Looks good.' }));
    const copies = ['copycat', 'copycat[bot]'].map((author, index) => ({ ...own, id: 100 + index, author }));
    comments.unshift(...copies, ...chatter);

    await send([SECOND], { runId: 43 });
    expect(comments).toHaveLength(103);
    expect(own).toMatchObject(saying(SECOND.root_cause));
    expect(copies).toMatchObject([saying(FIRST.root_cause), saying(FIRST.root_cause)]);
  },
);

test('says when the run goes green, and then no older run overwrites that', async () => {
  const { send, comments } = await start();
  await send([FIRST]);
  await send([], { attempt: 2 });
  await send([FIRST]);
  await send([FIRST], { runId: 41, attempt: 5 });
  expect(comments).toMatchObject([saying('Passing again')]);
});

test("a green push does not clear the pull request's failure", async () => {
  const { send, comments } = await start();
  await send([FIRST]);
  await send([], { runId: 43, event: 'push' });
  expect(comments).toMatchObject([saying(FIRST.root_cause)]);
});

test('each check name has a comment of its own', async () => {
  const { send, comments } = await start();
  await send([FIRST]);
  await send([SECOND], { runId: 43 }, 'Faultline / Docs -->');
  expect(comments).toMatchObject([saying(FIRST.root_cause), saying(SECOND.root_cause)]);
});

test('a green run, or one with no pull request, makes no comment', async () => {
  const { send, comments, warnings } = await start();
  await send([]);
  await send([FIRST], { pullRequest: undefined });
  expect([...comments, ...warnings]).toEqual([]);
});

test('a lost answer makes no second comment, also of a huge report', async () => {
  const { send, comments, inject, warnings } = await start();
  inject({ operation: 'issues/create-comment', status: 504, handled: true });
  await send(Array(500).fill(FIRST));
  expect(comments).toMatchObject([saying('leaves out')]);
  expect(warnings).toEqual([]);
});

test('a refusal names the permission', async () => {
  const { send, inject, warnings } = await start();
  inject({ operation: 'issues/create-comment', status: 403 });
  await send([FIRST]);
  expect(warnings).toMatchObject([{ code: 'publish_failed', hint: expect.stringContaining('pull-requests: write') }]);
});
