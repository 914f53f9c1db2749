import { expect, test } from '@jest/globals';
import { diagnoseText, runnerLog } from '../../support/logs.js';

async function analysisOf(status: string, request: string) {
  const output = `npm error code E${status}\nnpm error ${status} Refused - ${request}`;
  return (await diagnoseText(runnerLog({ run: 'npm ci', output, exitCode: 1 })))[0].analysis;
}

test.each([
  ['404', 'GET https://npm.example/@acme%2fcart', 'package_not_found'],
  ['404', 'GET https://npm.example/@acme/cart/-/cart-1.2.3.tgz', 'version_not_available'],
  ['404', 'PUT https://npm.example/@acme%2fcart', 'registry_auth'],
  ['403', 'GET https://npm.example/team/npm/@acme%2Fcart', 'registry_auth'],
])('%s for %s is %s, and names the package', async (status, request, subtype) => {
  expect(await analysisOf(status, request)).toMatchObject({
    subtype,
    root_cause: expect.stringContaining('`@acme/cart`'),
  });
});

test('a 404 that names no URL is only the answer to a question', async () => {
  expect((await analysisOf('404', '')).subtype).not.toBe('package_not_found');
});
