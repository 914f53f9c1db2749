import { expect, test } from '@jest/globals';
import { withMovesSince } from '../../src/history/moves.js';
import { noFacts, type JobFacts } from '../../src/model/log.js';
import { toAnalysis } from '../../src/present/analysis.js';
import { BROKEN_TEST, diagnosed } from '../support/runs.js';

const IMPORT_ERROR = "toy uncaught_exception cannot import name 'appengine' from 'urllib3.contrib'";
const passedWith = (facts: Partial<JobFacts>) => ({ shapes: new Set<string>(), facts: { ...noFacts(), ...facts } });
const OLD_PACKAGES = passedWith({
  packages: new Map(Object.entries({ idna: '3.4', urllib3: '1.26.18', six: '1.16' })),
});
const NEW_PACKAGES = 'idna-3.6 urllib3-2.0.0 six-1.16 rich-13.0';
const since = (...args: Parameters<typeof withMovesSince>) => toAnalysis(withMovesSince(...args));

test('a moved package that the failure names is the cause, when no code changed', async () => {
  const failure = await diagnosed('test', IMPORT_ERROR, NEW_PACKAGES);
  expect(since(failure, OLD_PACKAGES, { sameCode: true })).toMatchObject({
    failure_type: 'dependency_version_mismatch',
    subtype: 'api_incompatible',
    root_cause: expect.stringMatching(/^No code changed .* `urllib3` went from 1\.26\.18 to 2\.0\.0\. The toy says/),
    fix_summary: 'Hold `urllib3` at 1.26.18 until the code works with 2.0.0.',
    contributing_factors: ['No code changed since the job last passed, but `idna` went from 3.4 to 3.6.'],
  });
});

test('it is only a factor when the code may have changed too', async () => {
  const analysis = since(await diagnosed('test', IMPORT_ERROR, NEW_PACKAGES), OLD_PACKAGES);
  expect(analysis.subtype).toBe('uncaught_exception');
  expect(analysis.contributing_factors?.[0]).toMatch(/^Since the job last passed, `urllib3` .* the failure involves/);
});

test('lists a moved runtime, action and image, and the larger steps of packages first', async () => {
  const failure = await diagnosed('test', BROKEN_TEST, 'idna-3.6 urllib3-2.0.0');
  const at = (python: string, commit: string, version: string) => ({
    runtimes: new Map([['python', python]]),
    actions: new Map([['actions/cache@v4', commit.repeat(40)]]),
    image: { name: 'ubuntu-24.04', version },
  });
  expect(since(failure, OLD_PACKAGES).contributing_factors?.[0]).toMatch(/urllib3.* and `idna`/);

  Object.assign(failure.source?.log.facts ?? {}, at('3.13.0', 'b', '20260308.1'));
  expect(since(failure, passedWith(at('3.12.4', 'a', '20260301.1'))).contributing_factors).toEqual([
    'Since the job last passed, Python went from 3.12.4 to 3.13.0, `actions/cache@v4` went from commit aaaaaaa to bbbbbbb ' +
      'and the runner image went from ubuntu-24.04 20260301.1 to ubuntu-24.04 20260308.1.',
  ]);
});

test('adds nothing when nothing moved', async () => {
  const failure = await diagnosed('test', IMPORT_ERROR, 'urllib3-1.26.18');
  expect(withMovesSince(failure, OLD_PACKAGES, { sameCode: true })).toBe(failure);
});
