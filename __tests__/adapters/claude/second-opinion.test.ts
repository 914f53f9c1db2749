import { describe, expect, test } from '@jest/globals';
import { promptPrinter } from '../../../src/adapters/claude/print-prompt.js';
import { toAnalysis } from '../../../src/present/analysis.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { repositoryOf } from '../../enrich/fix/support.js';
import * as stand from '../../support/messages-server.js';
import { answers, fails, hangs, says, USAGE } from '../../support/messages-server.js';
import { aCause, FILES, HEADLINE, useOpinion } from './support.js';

const opinion = useOpinion();
const honest = answers({ evidence: [HEADLINE] });

describe('when it asks', () => {
  const causes = () => Promise.all([0.9, 0.89, 0.4, 0.4].map((confidence) => aCause({ confidence })));

  test.each([
    ['auto', 5, ['rules', 'claude', 'claude', 'claude']],
    ['auto', 2, ['rules', 'claude', 'claude', 'rules']],
    ['always', 2, ['claude', 'claude', 'rules', 'rules']],
    ['always', 0, ['rules', 'rules', 'rules', 'rules']],
  ] as const)('%s, with at most %i calls', async (mode, maxCalls, engines) => {
    const { analyses, requests } = await opinion(honest, { causes: await causes(), mode, maxCalls });
    expect(analyses.map(({ metadata }) => metadata?.engine)).toEqual(engines);
    expect(requests).toHaveLength(engines.filter((engine) => engine === 'claude').length);
  });

  test('never about a gate, a platform cause or a cause with no log', async () => {
    const subtypes = ['upstream_job_failed', 'runner_lost', 'job_timeout', 'billing'] as const;
    const logged = await Promise.all(subtypes.map((subtype) => aCause({ finding: { subtype } })));
    const causes = [...logged, { ...(await aCause()), source: undefined }];
    expect(await opinion(honest, { causes, mode: 'always' })).toMatchObject({ requests: [], warnings: [] });
  });

  test.each([undefined, 'claude-haiku-5-5'])('the printed prompt is the request, for the model %s', async (model) => {
    const causes = [await aCause()];
    const project = { repository: repositoryOf(FILES) };
    const printed: string[] = [];
    const options = { mode: 'auto' as const, maxCalls: 5, model, redactor: new Redactor() };
    expect(await promptPrinter({ ...options, print: (text) => printed.push(text) })(causes, project)).toEqual(causes);

    const { requests } = await opinion(honest, { ...options, causes, project });
    expect(printed.map((text) => JSON.parse(text))).toEqual(requests);
    expect(requests).toMatchObject([{ model: model ?? 'claude-sonnet-5-6' }]);
  });
});

describe('an invalid reply', () => {
  const invalid = [
    ['prose', says('It is the theme.'), 'not a JSON object'],
    ['nothing', says(''), 'not a JSON object'],
    ['a made-up subtype', answers({ evidence: [HEADLINE], subtype: 'gremlins' as never }), 'schema at subtype'],
    ['made-up lines', answers({ evidence: [0, -1, 900] }), 'cites no line'],
    ['a made-up name', answers({ evidence: [HEADLINE], root_cause: 'It needs `leftpad`.' }), 'names `leftpad`'],
    [
      'a made-up file in the cause',
      answers({ evidence: [HEADLINE], root_cause: 'A typo in src/site.toml.' }),
      '`src/site.toml`',
    ],
    [
      'a made-up file in the fix',
      answers({ evidence: [HEADLINE], fix_summary: 'Edit `src/X.ts` line 40.' }),
      '`src/X.ts`',
    ],
    [
      'a made-up file in a step',
      answers({
        evidence: [HEADLINE],
        fix_steps: [{ action: 'verify', file: '', line: null, change: 'Run **check.py**.' }],
      }),
      '`check.py`',
    ],
    ['only an image', answers({ evidence: [HEADLINE], fix_summary: '![a picture](x.png)' }), 'be a sentence'],
  ] as const;

  test.each(invalid)('%s is repaired', async (_, reply, fault) => {
    const { analysis, requests, warnings } = await opinion([reply, honest]);
    expect(requests[1]?.messages.at(-1)?.content).toContain(fault);
    expect(analysis.metadata).toMatchObject({ engine: 'claude', model: { input_tokens: 2 * USAGE.input_tokens } });
    expect(warnings).toEqual([]);
  });

  test.each(invalid)('%s, twice, is discarded', async (_, reply, fault) => {
    const { analysis, rules, requests, warnings } = await opinion(reply);
    expect(requests).toHaveLength(2);
    expect(analysis).toEqual({ ...rules, metadata: { ...rules.metadata, model: expect.anything() } });
    expect(warnings).toMatchObject([{ code: 'model_rejected', message: expect.stringContaining(fault) }]);
  });

  test.each(['refusal', 'max_tokens', 'schema_enforcement_failed'])('%s is not asked again', async (reason) => {
    const { analysis, requests, warnings } = await opinion(says('{', reason));
    expect([analysis.metadata?.engine, requests.length]).toEqual(['rules', 1]);
    expect(warnings).toMatchObject([{ code: 'model_rejected' }]);
  });
});

test.each([
  'Mend ./site.toml:2, which the log names.',
  'Mend `docs/index.md`, or index.md for short.',
  'Add themes/dark.css, as the step says.',
  'Upgrade Node.js and/or set `config.theme` in src/**/*.test.ts, as https://example.test/a.html says.',
])('prose that invents no file stands: %s', async (fix_summary) => {
  const fix_steps = [{ action: 'create' as const, file: 'themes/dark.css', line: null, change: 'Add the theme.' }];
  const project = { repository: repositoryOf(FILES) };
  const { analysis, requests } = await opinion(answers({ evidence: [HEADLINE], fix_summary, fix_steps }), { project });
  expect([analysis.metadata?.engine, requests.length]).toEqual(['claude', 1]);
});

describe('a failure', () => {
  test.each([
    [401, false],
    [404, false],
    [429, true],
    [529, true],
  ])('status %i is one warning for all causes', async (status, retryable) => {
    const causes = [await aCause(), await aCause()];
    const { analyses, warnings } = await opinion(fails(status), { causes });
    expect(analyses).toEqual(causes.map(toAnalysis));
    expect(warnings).toMatchObject([{ code: 'model_unavailable', retryable, details: { status } }]);
  });

  test('a long wait is reported, not waited out', async () => {
    const { requests, warnings } = await opinion(fails(429, 'Later.', { 'retry-after': '3600' }));
    expect(requests).toHaveLength(1);
    expect(warnings).toMatchObject([{ message: expect.stringContaining('429: Later.') }]);
  });

  test('a passing overload is retried', async () => {
    expect(await opinion([fails(529), honest])).toMatchObject({ warnings: [], analysis: { confidence: 0.89 } });
  });

  test.each<[string, stand.Behaviour]>([
    ['a web page', (_, response) => response.end('<html>Sign in</html>')],
    ['a dropped connection', (_, response) => response.destroy()],
  ])('%s in place of the API', async (_, behaviour) => {
    const { analysis, rules, warnings } = await opinion(behaviour);
    expect(analysis).toEqual(rules);
    expect(warnings).toMatchObject([{ code: 'model_unavailable', message: expect.stringContaining('not be reached') }]);
  });

  test('a base URL that is no URL', async () => {
    expect((await opinion(honest, { baseUrl: 'gateway' })).warnings).toMatchObject([{ code: 'model_unavailable' }]);
  });

  test.each(['wrong-pebble-orchard', 'wrong-pebble\norchard-pebble'])(
    'the key %j is never repeated',
    async (apiKey) => {
      const { warnings } = await opinion(honest, { login: { apiKey } });
      expect(warnings).toMatchObject([{ code: 'model_unavailable' }]);
      expect(JSON.stringify(warnings)).not.toContain('pebble');
    },
  );

  const late = [{ code: 'model_unavailable', message: 'Claude did not answer in time.' }];

  test.each([
    ['a hang', hangs],
    ['an hour to wait', fails(429, 'Later.', { 'retry-after-ms': '3600000' })],
  ])('%s ends at the time limit', async (_, behaviour) => {
    const { analysis, rules, warnings } = await opinion(behaviour, { timeoutMs: 200 });
    expect(analysis).toEqual(rules);
    expect(warnings).toMatchObject(late);
  });

  test('a repository that hangs ends at the time limit too', async () => {
    const project = {
      repository: { list: () => new Promise<never>(() => {}), read: () => new Promise<never>(() => {}) },
    };
    expect((await opinion(honest, { project, timeoutMs: 50 })).warnings).toMatchObject(late);
  });

  test('the deadline keeps the answers that came before it', async () => {
    const deadline = new AbortController();
    // The sixth call starts only when an earlier one has been answered.
    const behaviours = [honest, hangs, hangs, hangs, hangs, () => deadline.abort()];
    const causes = await Promise.all(behaviours.map(() => aCause()));
    const { analyses, warnings } = await opinion(behaviours, { causes, maxCalls: 6, signal: deadline.signal });
    expect(analyses.filter(({ metadata }) => metadata?.engine === 'claude')).toHaveLength(1);
    expect(warnings).toMatchObject(late);
  });

  test('nothing is sent after the deadline', async () => {
    expect(await opinion(honest, { signal: AbortSignal.abort() })).toMatchObject({ requests: [], warnings: late });
  });
});

describe('keyless login', () => {
  const login = (idToken: () => Promise<string>) => ({ federationRuleId: 'rule', organizationId: 'org', idToken });

  test('trades the OIDC token once, and hides both tokens', async () => {
    const redactor = new Redactor();
    const causes = [await aCause(), await aCause()];
    const { logins, requests } = await opinion(honest, { causes, redactor, login: login(async () => stand.ID_TOKEN) });
    expect(logins).toMatchObject([{ federation_rule_id: 'rule', organization_id: 'org' }]);
    expect(requests).toHaveLength(2);
    expect(redactor.text(`${stand.ID_TOKEN} ${stand.ACCESS_TOKEN}`)).toBe('*** ***');
  });

  test.each([
    ['id-token: write', () => Promise.reject(new Error('No request URL'))],
    ['federation rule', async () => 'another-identity'],
  ])('a failed one points to the %s', async (hint, idToken) => {
    const { warnings } = await opinion(honest, { login: login(idToken) });
    expect(warnings).toMatchObject([{ code: 'model_unavailable', hint: expect.stringContaining(hint) }]);
  });
});
