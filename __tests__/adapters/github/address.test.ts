import { expect, test } from '@jest/globals';
import { parseRemote, parseRepository, parseUrl } from '../../../src/adapters/github/address.js';

const PATH = '/acme/shop/actions/runs/42';

test.each([
  ['', undefined, undefined],
  ['/attempts/2', 2, undefined],
  ['/job/7?pr=5#step:3:1', undefined, 7],
  ['/workflow', undefined, undefined],
])('reads a URL that ends in %j', (end, attempt, jobId) => {
  expect(parseUrl(`https://github.com${PATH}${end}`, {})).toEqual({
    owner: 'acme',
    repo: 'shop',
    runId: 42,
    attempt,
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
  expect(parseUrl(origin + PATH, env).apiUrl).toBe(apiUrl);
});

test.each(['https://other.example', 'https://github.com.other.example', 'https://github.com@other.example'])(
  'sends no token to %s',
  (origin) => {
    expect(() => parseUrl(origin + PATH, { GH_HOST: 'git.example' })).toThrow('not known as a GitHub server');
  },
);

test.each(['https://github.com/acme/shop/issues/5', 'https://github.com/acme/shop/actions/runs/4x', 'https://'])(
  'rejects %s',
  (url) => {
    expect(() => parseUrl(url, {})).toThrow('not the URL of a workflow run');
  },
);

test.each(['', '/files', '/checks?check_run_id=7'])("reads a pull request's URL that ends in %j", (end) => {
  expect(parseUrl(`https://github.com/acme/shop/pull/5${end}`, {})).toMatchObject({
    owner: 'acme',
    repo: 'shop',
    pull: 5,
  });
});

test.each([
  ['https://github.com/acme/shop', 'https://api.github.com'],
  ['https://user:password@github.com/acme/shop.git/', 'https://api.github.com'],
  ['git@github.com:acme/shop.git', 'https://api.github.com'],
  ['GitHub.com:/acme/shop', 'https://api.github.com'],
  ['ssh://git@ssh.github.com:443/acme/shop.git', 'https://api.github.com'],
  ['https://git.example:8443/acme/shop.git', 'https://git.example:8443/api/v3'],
  ['ssh://git@git.example:2222/acme/shop.git', 'https://git.example:8443/api/v3'],
])('the remote %s is asked at %s', (remote, apiUrl) => {
  expect(parseRemote(remote, { GH_HOST: 'git.example:8443' })).toMatchObject({ owner: 'acme', repo: 'shop', apiUrl });
});

test.each([
  'git@other.example:acme/shop.git',
  'https://github.com:8443/acme/shop',
  'git@github.com.other.example:acme/shop',
])('sends no token to the remote %s', (remote) =>
  expect(() => parseRemote(remote, {})).toThrow('not known as a GitHub server'),
);

test.each(['/srv/shop.git', '../acme/shop', 'file:///acme/shop', 'C:/acme/shop', '.'])(
  '%s is no remote on GitHub',
  (remote) => {
    expect(parseRemote(remote, {})).toBeUndefined();
  },
);

test('a bare name is on the server that the environment names', () => {
  expect(parseRepository('acme/shop', {}).apiUrl).toBe('https://api.github.com');
  expect(parseRepository('acme/shop', { GH_HOST: 'git.example' }).apiUrl).toBe('https://git.example/api/v3');
  expect(parseRepository('acme/shop', { GITHUB_API_URL: 'https://gateway.example/x' }).apiUrl).toBe(
    'https://gateway.example/x',
  );
  expect(() => parseRepository('shop', {})).toThrow('does not name a repository');
});
