import { describe, expect, test } from '@jest/globals';
import { failingPullRequest, useAction } from '../support/action.js';
import type { Fault } from '../support/github/faults.js';
import { aJob } from '../support/github/world.js';
import { PIP_LOG } from '../support/reference-case.js';

const start = useAction();

describe('the envelope', () => {
  test.each<[string, Record<string, string>, Fault | undefined, string, string]>([
    ['a bad input', { 'max-jobs': 'many' }, undefined, 'invalid_input', '`with:`'],
    ['another repository with no run', { repository: 'acme/other' }, undefined, 'invalid_input', '`run-id`'],
    ['a bad token', { 'github-token': 'expired-token' }, undefined, 'permission_denied', 'token'],
    ['a missing permission', {}, { status: 403 }, 'permission_denied', '`actions: read`'],
    ['no such run', { 'run-id': '7' }, undefined, 'run_not_found', ''],
    ['a rate limit', {}, { rateLimit: 'primary', seconds: 1800 }, 'rate_limited', 'minutes'],
    [
      'a wait past the deadline',
      { 'timeout-seconds': '4' },
      { rateLimit: 'secondary', seconds: 60 },
      'rate_limited',
      '',
    ],
    ['an outage', {}, { status: 503 }, 'github_unavailable', 'Try again'],
    ['a server that hangs', { 'timeout-seconds': '2' }, { hang: true }, 'github_unavailable', '`timeout-seconds`'],
  ])('for %s', async (_name, inputs, fault, code, hint) => {
    const { act, inject, checks } = await start();
    if (fault) inject(fault);
    const { exitCode, outputs, analysis, reportFile, summary, stdout } = await act({ inputs });
    expect(analysis).toMatchObject({ error: { code, hint: expect.stringContaining(hint) } });
    expect([exitCode, outputs.status, outputs['failure-type'], checks]).toEqual([0, 'error', '', []]);
    expect(reportFile).toMatchObject(analysis);
    expect(summary).toContain(code);
    expect(stdout).toMatch(/^::warning /m);
  });

  test('fails the step with fail-on-error, and is still set', async () => {
    const { act } = await start();
    const { exitCode, outputs } = await act({ inputs: { comment: 'maybe', 'fail-on-error': 'true' } });
    expect([exitCode, outputs.status]).toEqual([1, 'error']);
  });
});

test.each<[string, Fault]>([
  ['has expired', { operation: 'actions/download-job-logs-for-workflow-run', status: 410 }],
  ['is cut midway', { operation: 'storage', body: 'cut' }],
  ['stalls', { operation: 'storage', body: 'stall' }],
  ['never comes', { operation: 'storage', hang: true }],
])('a log that %s is a warning, and both jobs are published', async (_name, fault) => {
  const jobs = [aJob({ name: 'readable', log: PIP_LOG }), aJob({ id: 77_777, name: 'unlucky', log: PIP_LOG })];
  const { act, inject, checks } = await start(failingPullRequest({ jobs }));
  inject({ ...fault, url: '/77777' });
  const { outputs, warnings, stdout } = await act({ inputs: { 'timeout-seconds': '32' } });
  expect(outputs['patch-file']).not.toBe('');
  expect(outputs.subtype).toBe('version_not_available');
  expect(JSON.stringify(warnings)).toContain('unlucky');
  expect(checks).toMatchObject([{ output: { summary: expect.stringMatching(/\[readable[^]*\[unlucky/) } }]);
  expect(stdout + outputs.warnings).not.toContain('signed-secret');
});

test('a write that hangs ends at the deadline, and the analysis is still delivered', async () => {
  const { act, inject } = await start();
  inject({ operation: 'checks/create', hang: true });
  const { outputs, warnings, summary } = await act({ inputs: { 'timeout-seconds': '8', history: 'false' } });
  expect(outputs.subtype).toBe('version_not_available');
  expect(warnings).toMatchObject([{ code: 'publish_failed' }]);
  expect(summary).toContain('pytest');
});

test.each<[string, Fault]>([
  ['refusing', { status: 403 }],
  ['cutting', { body: 'cut' }],
])(
  '%s each request in turn leaves valid outputs, and nothing published twice',
  async (_name, fault) => {
    const inputs = { comment: 'true', suggestions: 'true' };
    const clean = await start();
    await clean.act({ inputs });
    expect(clean.requests.map(({ operation }) => operation)).toContain('pulls/create-review');

    const strike = async (index: number) => {
      const { act, inject, checks, comments, reviewComments } = await start();
      inject({ ...fault, index });
      const { exitCode, analysis, warnings } = await act({ inputs });
      expect(exitCode).toBe(0);
      expect([analysis.error, ...warnings].map((problem) => problem?.code)).not.toContain('internal_error');
      expect(Math.max(checks.length, comments.length, reviewComments.length)).toBeLessThanOrEqual(1);
    };
    // A few at once, since most of a run is the pause that GitHub asks for between writes.
    const indexes = [...clean.requests.keys()];
    while (indexes.length > 0) await Promise.all(indexes.splice(0, 6).map(strike));
  },
  240_000,
);
