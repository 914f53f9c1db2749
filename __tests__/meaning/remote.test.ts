import { describe, expect, it } from '@jest/globals';
import { remoteMeaning } from '../../src/meaning/remote.js';
import { surroundingsOf } from '../../src/model/finding.js';
import { remoteFault } from '../../src/readers/common/remote.js';
import { readText, runnerLog } from '../support/logs.js';

/** Reads the output's first line as the failure. */
async function read(run, output, request = {}) {
  const [{ failedSteps, facts }] = await readText(runnerLog({ run, output, exitCode: 1 }));
  const seen = surroundingsOf(failedSteps[0].lines[0], failedSteps[0], facts);
  const fact = remoteFault(seen.line.body, seen, request);
  return fact && { host: fact.host, ...remoteMeaning(fact, seen) };
}

describe('a failed request', () => {
  it.each([
    ['pytest', '503 Server Error: Service Unavailable for url: https://api.rates.io/v1/eur'],
    ['pytest', 'HTTP Error 504: Gateway Time-out'],
    ['mvn test', 'java.net.SocketTimeoutException: connect timed out'],
    ['go test ./...', 'Get "https://api.rates.io/v1": context deadline exceeded'],
    ['./sync', 'Connection reset by peer\n  File "/usr/lib/python3.12/ssl.py", line 9, in read'],
    ['./sync', 'getaddrinfo EAI_AGAIN api.rates.io'],
    ['./sync', 'getaddrinfo ENOTFOUND registry.npmjs.org'],
    ['npm ci', 'Error: read ECONNRESET'],
  ])('will pass in `%s`: %s', async (run, output) => {
    expect(await read(run, output)).toMatchObject({ transient: true });
  });

  it.each([
    ['pytest', '500 Server Error: Internal Server Error for url: http://localhost:8000/eur'],
    ['pytest', '503 Server Error: Service Unavailable for url: https://api.example.com/eur'],
    ['pytest', 'HTTP Error 503: Service Unavailable'],
    ['pytest --base-url http://localhost', 'HTTP Error 502: Bad Gateway'],
    ['npm test', 'Error: socket hang up'],
    ['./deploy', 'connect ETIMEDOUT'],
    ['./sync', 'connect ETIMEDOUT 10.0.3.7:443'],
    ['./sync', 'dial tcp ***:443: connect timed out'],
    ['./sync', 'getaddrinfo ENOTFOUND api.rates.io'],
    ['./sync', 'GET https://shop.io/health: Operation timed out'],
    ['./sync', 'certificate has expired: https://github.com'],
    ['./sync', 'GET https://github.com/a: 502 Bad Gateway\nERROR: the totals differ'],
  ])('will not pass in `%s`: %s', async (run, output) => {
    expect(await read(run, output)).toMatchObject({ transient: false });
  });

  it('does not take a private registry for a public one', async () => {
    const output = 'Could not transfer from https://192.168.4.2/maven: status code: 503';
    expect(await read('mvn verify', output, { registry: true })).toMatchObject({ transient: false });
  });

  it.each([
    ['https://repo.maven.apache.org/maven2', 'rate_limit'],
    ['https://maven.pkg.github.com/acme', 'registry_auth'],
  ])('reads a 403 from %s as %s', async (url, subtype) => {
    expect(await read('mvn verify', `${url}: 403 Forbidden`, { registry: true })).toMatchObject({ subtype });
  });

  it('takes the host from the exception that wraps the socket’s', async () => {
    const output =
      "TimeoutError: The read operation timed out\n\nReadTimeoutError: Pool(host='api.rates.io'): Read timed out.";
    expect(await read('./sync', output)).toMatchObject({ host: 'api.rates.io', subjects: ['api.rates.io'] });
  });

  it('is not a child process that ran too long', async () => {
    expect(await read('./sync', 'Error: spawnSync /bin/sh ETIMEDOUT')).toBeUndefined();
  });
});
