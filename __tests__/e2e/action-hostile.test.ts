import { expect, test } from '@jest/globals';
import { SECRETS } from '../sources/log/support.js';
import { failingPullRequest, useAction } from '../support/action.js';
import { aJob } from '../support/github/world.js';
import { API_KEY, fails, useMessagesServer } from '../support/messages-server.js';
import { renderGfm, tagsOf, textOutsideCode } from '../support/markdown.js';

const start = useAction();
const startClaude = useMessagesServer();

test('no secret leaves, whether it is in a log, a name or an error', async () => {
  const [token, key, extra] = ['stand-in-token', 'an-api-key-value', 'correct horse battery'];
  const recognisable = `ghs_${'a1B2'.repeat(9)}`;
  const secrets = [token, key, extra, recognisable];
  const all = secrets.join(' ');
  const jobs = [
    aJob({
      name: `job ${all}`,
      steps: [{ name: all, conclusion: 'failure' }],
      log: `fatal: cannot log in with ${all}\n`,
    }),
    aJob({ name: `gone ${all}`, annotations: [{ message: `Error: ${all}` }] }),
  ];
  const { act, inject, requests, checks } = await start(failingPullRequest({ name: `CI ${all}`, jobs }));
  inject({ operation: 'issues/create-comment', status: 422, message: `Rejected ${all}` });
  const inputs = { 'anthropic-api-key': key, 'use-model': 'never', redact: extra, comment: 'true' };
  const { stdout, outputs, summary, reportFile } = await act({ inputs });

  expect(checks[0].output.summary).toContain('cannot log in with ***');
  expect(outputs.warnings).toContain('Rejected ***');
  const [mask, ...log] = stdout.split('\n');
  expect(mask).toBe(`::add-mask::${key}`);
  const sent = requests.map(({ params, body }) => [params, body]);
  const everything = JSON.stringify([log, outputs, summary, reportFile, sent]);
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
});

test('no form of secret reaches the outputs, the check, the issue search or the model', async () => {
  const planted = Object.values(SECRETS);
  const perJob = 6;
  const jobs = Array.from({ length: Math.ceil(planted.length / perJob) }, (_, index) => {
    const name = String.fromCharCode(97 + index).repeat(5);
    const lines = planted.slice(index * perJob, (index + 1) * perJob).map(({ printed }) => printed);
    const log = lines.map((line) => `fatal: the ${name} service refused ${line}\n`).join('');
    return aJob({ name, steps: [{ name, conclusion: 'failure' }], log });
  });
  const claude = await startClaude(fails(400));
  const { act, requests, checks } = await start(failingPullRequest({ jobs }));
  const inputs = { 'anthropic-api-key': API_KEY, 'use-model': 'always', 'max-model-calls': '50', comment: 'true' };
  const { stdout, outputs, summary, reportFile } = await act({ inputs, env: { ANTHROPIC_BASE_URL: claude.url } });

  const searches = requests.filter(({ operation }) => operation?.startsWith('search/'));
  for (const place of [outputs, checks, searches]) expect(JSON.stringify(place)).toContain('service refused');
  expect(new Set(JSON.stringify(claude.requests).match(/\w{5}(?= service refused)/g)).size).toBe(jobs.length);
  const everything = JSON.stringify([stdout, outputs, summary, reportFile, requests, claude.requests]);
  expect(planted.filter(({ secret }) => everything.includes(secret.slice(-9)))).toEqual([]);
});

test('a log and its names stay text in the step log, the outputs and the comment', async () => {
  const attack = '``` <img src=x> @octocat ##[add-mask]x \r::set-output name=status::owned';
  const log = `::stop-commands::x\nstatus<<EOF\nfatal: ${attack.replace('\r', '')}\nEOF\n`;
  const jobs = [aJob({ name: attack, steps: [{ name: attack, conclusion: 'failure' }], log }), aJob({ name: attack })];
  const { act, comments } = await start(failingPullRequest({ name: attack, jobs }));
  const { stdout, outputs } = await act({ inputs: { comment: 'true', 'check-run': 'false' } });

  expect(outputs.status).toBe('analyzed');
  expect(stdout).toContain('add-mask');
  expect(stdout).not.toMatch(/##\[|^\s*::(?!error |warning )/m);
  const html = renderGfm(comments[0].body);
  expect(html).toContain('@octocat');
  expect(tagsOf(html)).not.toContain('img');
  expect(textOutsideCode(html)).not.toContain('@octocat');
});
