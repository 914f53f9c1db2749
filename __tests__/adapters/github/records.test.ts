import { expect, test } from '@jest/globals';
import { toJob, toRun } from '../../../src/adapters/github/records.js';

const where = { owner: 'acme', repo: 'shop' };

test('a run and a job need little more than their ids', () => {
  const pull_requests = [{ number: 5, head: { sha: 'abc' }, base: { ref: 'main' } }];
  const run = { id: 42, event: 'push', head_sha: 'abc', head_repository: { full_name: 'acme/shop' }, pull_requests };
  expect(toRun(run as never, where)).toMatchObject({ attempt: 1, fromFork: false, pullRequest: { number: 5 } });
  expect(toJob({ id: 1, name: 'test' } as never)).toMatchObject({ steps: [], labels: [], carriedOver: false });
});

test('a run whose repository is unknown counts as a fork', () => {
  expect(toRun({ id: 42, head_repository: null } as never, where).fromFork).toBe(true);
});

test('a listed pull request needs only its number', () => {
  const run = { id: 42, event: 'pull_request', head_sha: 'abc', repository: { id: 1 }, pull_requests: [{ number: 5 }] };
  expect(toRun(run as never, where).pullRequest).toMatchObject({ number: 5, headSha: 'abc' });
});
