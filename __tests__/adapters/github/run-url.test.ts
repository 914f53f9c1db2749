import { expect, test } from '@jest/globals';
import { parseRunUrl } from '../../../src/adapters/github/run-url.js';

const PATH = '/acme/shop/actions/runs/42';

test.each([
  ['', undefined, undefined],
  ['/attempts/2', 2, undefined],
  ['/job/7?pr=5#step:3:1', undefined, 7],
  ['/workflow', undefined, undefined],
])('reads a URL that ends in %j', (end, attempt, jobId) => {
  expect(parseRunUrl(`https://github.com${PATH}${end}`, {})).toEqual({
    target: { owner: 'acme', repo: 'shop', runId: 42, attempt },
    jobId,
    serverUrl: 'https://github.com',
    apiUrl: 'https://api.github.com',
  });
});

test.each([
  ['https://git.example', { GH_HOST: 'git.example' }, 'https://git.example/api/v3'],
  ['http://git.example', { GH_HOST: 'git.example' }, 'https://git.example/api/v3'],
  ['https://acme.ghe.com', { GITHUB_SERVER_URL: 'https://acme.ghe.com' }, 'https://api.acme.ghe.com'],
  ['https://git.example', { GITHUB_API_URL: 'https://git.example/api/v3/' }, 'https://git.example/api/v3'],
  ['https://github.com', { GITHUB_API_URL: 'http://127.0.0.1:9' }, 'http://127.0.0.1:9'],
  ['https://github.com', { GITHUB_API_URL: 'https://git.example/api/v3' }, 'https://api.github.com'],
])('%s with %j is asked at %s', (origin, env, apiUrl) => {
  expect(parseRunUrl(origin + PATH, env).apiUrl).toBe(apiUrl);
});

test.each(['https://other.example', 'https://github.com.other.example', 'https://github.com@other.example'])(
  'sends no token to %s',
  (origin) => {
    expect(() => parseRunUrl(origin + PATH, { GH_HOST: 'git.example' })).toThrow('not known as a GitHub server');
  },
);

test.each(['https://github.com/acme/shop/pull/5', 'https://github.com/acme/shop/actions/runs/4x', 'https://'])(
  'rejects %s',
  (url) => {
    expect(() => parseRunUrl(url, {})).toThrow('not the URL of a workflow run');
  },
);
