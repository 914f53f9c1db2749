import { expect, test } from '@jest/globals';
import { registryAnswer, registryUnreachable } from '../../../src/readers/javascript/registry.js';

test.each([
  ['404', 'GET https://npm.example/@acme%2fcart', 'package_not_found'],
  ['404', 'GET https://npm.example/@acme/cart/-/cart-1.2.3.tgz', 'version_not_available'],
  ['404', 'PUT https://npm.example/@acme%2fcart', 'registry_auth'],
  ['403', 'GET https://npm.example/team/npm/@acme%2Fcart', 'registry_auth'],
])('%s for %s is %s, and names the package', (status, request, subtype) => {
  expect(registryAnswer(status, request)).toMatchObject({ subtype, cause: expect.stringContaining('`@acme/cart`') });
});

test('a 404 that names no URL is only the answer to a question', () => {
  expect(registryAnswer('404', '')).toBeUndefined();
});

test.each([
  ['ETIMEDOUT https://npm.example/cart', true],
  ['getaddrinfo EAI_AGAIN npm.example', true],
  ['getaddrinfo ENOTFOUND npm.example', false],
  ['ECONNRESET http://localhost:4873/cart', false],
])('whether a re-run clears %s', (message, transient) => {
  expect(registryUnreachable(message)?.transient).toBe(transient);
});
