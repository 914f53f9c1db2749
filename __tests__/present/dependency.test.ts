import { describe, expect, test } from '@jest/globals';
import { interpret } from '../../src/meaning/index.js';
import { withoutVersion } from '../../src/present/wording/dependency/context.js';
import { wordsFor } from '../../src/present/wording/index.js';
import { toCandidate } from '../../src/rank/scan.js';
import { needsRuntime, noLibrary, noPackage, noVersion, unmet } from '../../src/readers/common/dependencies.js';
import { readText, runnerLog } from '../support/logs.js';

async function seenIn({ run = 'make', uses = undefined, ...facts } = {}) {
  const [job] = await readText(runnerLog({ ...(uses ? { uses } : { run }), output: '##[error]failed', exitCode: 1 }));
  const [step] = job.failedSteps;
  return { line: step.lines[0], lines: step.lines, index: 0, step, facts: { ...job.facts, ...facts } };
}

async function fixFor(finding, job = {}) {
  return wordsFor(toCandidate(finding, await seenIn(job), { tool: 'test' })).fix;
}

describe('advice fits the job', () => {
  test.each([
    ['npm test', 'npm', 'dayjs/plugin/utc', '`npm install dayjs`'],
    ['pnpm test', 'npm', 'dayjs', '`pnpm add dayjs`'],
    ['uv run pytest', 'pypi', 'yaml', '`uv add PyYAML`'],
    ['pytest', 'pypi', 'yaml', 'Add `PyYAML` to the requirements'],
    ['pytest', 'pypi', 'google.cloud', 'the package that provides `google.cloud`'],
  ])('under `%s`, a missing module of %s, %s', async (run, registry, name, advice) => {
    expect(await fixFor(unmet('module_not_found', name, { registry }), { run })).toContain(advice);
  });

  test.each([
    [{ os: 'Linux' }, '`sudo apt-get install -y libssl-dev`'],
    [{ os: 'Linux', container: 'debian:12' }, '`apt-get install -y libssl-dev`'],
    [{ os: 'Linux', run: 'docker build .' }, 'in the Dockerfile'],
    [{ os: 'macOS' }, '`brew install`'],
    [{ os: 'Windows' }, '`vcpkg install`'],
  ])('a missing header on %j', async (job, advice) => {
    expect(await fixFor(noLibrary('openssl/ssl.h'), job)).toContain(advice);
  });

  test('an image does not take its runtime from the workflow', async () => {
    expect(await fixFor(needsRuntime('node', '>=22'))).toContain('`node-version`');
    expect(await fixFor(needsRuntime('node', '>=22'), { run: 'docker build .' })).toBe(
      'Base the image on Node.js `>=22`.',
    );
  });

  test('only a dependency can be taken in another release', async () => {
    const needing = (neededBy) =>
      fixFor(needsRuntime('node', '>=22', { neededBy, found: '20.1.0' }), { workspaces: ['/src/shop'] });
    expect(await needing('cart@2.0.0')).toContain('a release of `cart` that supports Node.js 20.1.0');
    expect(await needing('shop@1.0.0')).not.toContain('release');
    expect(await needing('package.json')).not.toContain('release');
  });

  test('a system package that an action installs is the action’s to rename', async () => {
    expect(await fixFor(noPackage('apt', 'shop-tools'), { uses: 'example/setup-shop@v1' })).toContain(
      'Update `example/setup-shop@v1`',
    );
  });

  test('a name from the log stays one word of a command', async () => {
    expect(await fixFor(noVersion('npm', 'a; $& b', '1.0.0'))).toContain("`npm view 'a; $& b' versions`");
  });
});

test.each([
  [noVersion('pip', 'cart', '1.0', { available: ['2.0'] }), 'pin'],
  [noVersion('pip', 'cart', '>=3,<4', { available: ['2.0'] }), 'dependency'],
  [noPackage('gradle', 'com.example:cart'), 'dependency'],
  [noPackage('gradle', 'com.example:cart', { qualifier: 'offline' }), undefined],
  [noPackage('apt', 'cart'), undefined],
  [needsRuntime('java', '21'), 'runtime-too-old'],
  [needsRuntime('CMake', '4.0'), undefined],
])('the remedy of %j is %s', async (fact, kind) => {
  expect(interpret(fact, await seenIn()).remedy?.kind).toBe(kind);
});

test.each([
  ['@shop/cart@^2.0.0', '@shop/cart'],
  ['cart==2.0', 'cart'],
  ['log4j-2-cart-2.0.1', 'log4j-2-cart'],
  ['com.example:cart:2.0', 'com.example:cart'],
  ['cart v2.0.0', 'cart'],
])('%s without its version is %s', (spec, name) => {
  expect(withoutVersion(spec)).toBe(name);
});
