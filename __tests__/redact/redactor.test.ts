import { describe, expect, test } from '@jest/globals';
import { Redactor } from '../../src/redact/redactor.js';
import { readText, runnerLog } from '../support/logs.js';
import { SECRETS, copied, noise, output, privateKey } from '../sources/log/support.js';

const redact = (text: string, ...values: string[]) => new Redactor(values).text(text);

test.each(Object.entries(SECRETS))('hides %s, once and for all', (_, { printed, secret }) => {
  const once = redact(`error: ${printed}`);
  expect(once).toMatch(/^error: .*\*\*\*/);
  expect(once).not.toContain(secret.slice(0, 6));
  expect(once).not.toContain(secret.slice(-6));
  expect(redact(once)).toBe(once);
});

test.each([
  `HEAD is now at ${noise(40, 'abcdef0123456789')}`,
  `expected ${noise(64, 'abcdef0123456789')}`,
  `integrity checksum failed: wanted sha512-${noise(86)}==`,
  `Pulling docker://alpine:3.20@sha256:${noise(64, 'abcdef0123456789')}`,
  'SyntaxError: Unexpected token: foo',
  "Unexpected token '<' in JSON",
  'git@github.com: Permission denied (publickey).',
  'ssh://git@github.com/acme/app.git',
  'GET http://localhost:4873/@acme/app failed',
  'https://x-access-token:${GITHUB_TOKEN}@github.com/acme/app',
  '  id-token: write',
  '  persist-credentials: false',
  '  server-password: MAVEN_PASSWORD',
  'Input required and not supplied: token',
  'GITHUB_TOKEN: not set',
  'NPM_TOKEN=${{ secrets.NPM_TOKEN }}',
  'GOOGLE_APPLICATION_CREDENTIALS=/home/runner/gha-creds-1a2b.json',
  'SECRET_NAME=prod-db-2024',
  'MAX_TOKENS=4096',
  'PASSWORD_MIN_LENGTH=12',
  'password authentication failed for user "ci"',
  'mysql --port=3306 --protocol=tcp',
  'CACHE_KEY=linux-x64-node22',
  'FAILED tests/test_auth.py::test_refresh_token[case12] - KeyError',
  'test auth::token::rejects_v2_keys ... FAILED',
  'test_highs_solver_returns_the_optimum_for_a_dense_matrix',
  '=== RUN   TestServer2/RejectsRequestsWhenTheCertificateHasAlreadyExpiredXy',
  '    API_TOKEN = os.environ["API_TOKEN"]',
  '    login(user=user, password=password)',
  '    token = self.session2.token',
  'Number of tries to enter a password: 3',
  'Using --password via the CLI is insecure.',
  'Authorization: required',
  'src/auth/token:12:5: error',
  'Could not find artifact io.jsonwebtoken:jjwt-api:jar:0.99.2 in central',
  'Could not resolve com.acme:auth-token:1.2.3-rc1',
  'manifest for ghcr.io/acme/secret:build42x not found',
  '"jsonwebtoken": "^9.0.2-beta1"',
  'BUNDLE_KEY=frontend-v2',
  'PWD=/app',
  'Unexpected token: T_STRING2',
  'Secret: my-app-tls2 not found',
  'pytest tests/login -p no:warnings',
  'The --password option is required',
  'nfc_reader_Test2x_of_a_long_name.c:1:2: error',
  '--- PASS: TestRefresh2 (0.00s)',
  "required: ['username', 'password', 'address2']",
  "['docker', 'login', '--password-stdin', 'registry1']",
  'docker login ghcr.io && mkdir -p build',
  'docker run --name mysql -p3306:3306 mysql',
  'WWW-Authenticate: Bearer realm="https://example.test/token",service="registry2"',
  '    password = base64.b64decode(blob)',
  '    token: Optional[str] = None',
  'password = (sensitive value)',
  'API_TOKEN=${S3_TOKEN}',
  'GET https://example.test/@acme%2Fapp?q=a%20b',
])('leaves %s readable', (line) => {
  expect(redact(line)).toBe(line);
});

test('keeps what surrounds a secret', () => {
  expect(redact(`Server=db;Password=${noise(12)};Database=app`)).toBe('Server=db;Password=***;Database=app');
  expect(redact(`{"token": "${noise(12)}", "id": 4}`)).toBe('{"token": "***", "id": 4}');
  expect(redact('clone https://ci:hunter@example.test/a.git')).toBe('clone https://***@example.test/a.git');
});

test('keeps the escapes around a secret', () => {
  expect(redact('a=https%3A%2F%2Fci%3Ahunter%40host%2Fb c%20d')).toBe('a=https%3A%2F%2F***%40host%2Fb c%20d');
});

test('hides the value of a pair on two lines, if its name looks secret', () => {
  const pair = (name: string, value: string) => `- name: ${name}\n  value: ${value}`;
  expect(redact(pair('DB_PASSWORD', 'swordfish'))).toBe(pair('DB_PASSWORD', '***'));
  expect(redact(pair('DB_HOST', 'postgres1'))).toBe(pair('DB_HOST', 'postgres1'));
});

describe('a private key', () => {
  const { lines, rows } = privateKey();

  test.each(['', '#9 0.412 ', 'web-1  | ', '    '])('is hidden line by line behind "%s"', (prefix) => {
    const redacted = new Redactor().lines([...lines, 'next'].map((line) => prefix + line));
    expect(redacted.map((line) => line.replace(prefix, ''))).toEqual([...lines.map(() => '***'), 'next']);
  });

  test.each(['\\n', ' '])('is hidden on one line, joined by "%s"', (joint) => {
    expect(redact(`bad key "${lines.join(joint)}" for deploy`)).toBe('bad key "***" for deploy');
  });

  test('is hidden when other output comes between its rows', () => {
    expect(redact(lines.toSpliced(2, 0, 'still waiting...').join('\n'))).not.toMatch(/\w{12}/);
  });

  test('has its full rows hidden when its start is missing', () => {
    expect(redact(`#9 0.412 ${rows[1]}`)).toBe('#9 0.412 ***');
  });

  test('that is only mentioned hides nothing else', () => {
    const rest = `${'at main.go:1\n'.repeat(6)}commit ${noise(40, 'abcdef0123456789')}`;
    expect(redact(`expected ${lines[0]} at the start\n${rest}`)).toBe(`expected *** at the start\n${rest}`);
  });
});

describe('a given value', () => {
  test('is hidden in its encodings', () => {
    const value = 'p@ss "word"/1';
    const forms = [value, encodeURIComponent(value), JSON.stringify(value).slice(1, -1)];
    expect(redact([...forms, Buffer.from(value).toString('base64')].join(' '), value)).toBe('*** *** *** ***==');
  });

  test('is hidden in a form, however it is escaped', () => {
    const value = "it's a (long) päss~/1";
    const form = new URLSearchParams({ a: value }).toString();
    expect(redact(`${form} ${form.toLowerCase()}`, value)).toBe('a=*** a=***');
  });

  test.each(['', 'a', 'ab'])('is hidden inside base64, after %j', (before) => {
    const value = 'lantern>>>meadow???';
    for (const encoding of ['base64', 'base64url'] as const) {
      const encoded = Buffer.from(`${before}${value}\0`).toString(encoding);
      expect(redact(encoded, value)).toMatch(/^.{0,3}\*\*\*.{0,5}$/);
    }
  });

  test('is hidden whole when it holds another, and line by line', () => {
    expect(redact('alpha-beta gamma', 'alpha', 'alpha-beta\r\ngamma')).toBe('*** ***');
  });

  test.each(['', ' ', '*', '\ud800'])('such as %j does no harm', (value) => {
    expect(redact('a *** b', value)).toBe('a *** b');
  });

  test('is hidden at any depth of data', () => {
    expect(new Redactor(['alpha']).data({ a: [{ b: 'x alpha' }], c: 1 })).toEqual({ a: [{ b: 'x ***' }], c: 1 });
  });
});

describe('in a log', () => {
  const { printed, secret } = SECRETS['a personal GitHub token'];
  const read = async (text: string) => (await readText(runnerLog({ run: 'deploy', output: text, exitCode: 1 })))[0];

  test.each(['CACHE_KEY', 'CACHE_KEY_SUFFIX', 'BUNDLE_KEY', 'key', 'cache-key'])(
    'the label in %s does not mask a path',
    async (name) => {
      const error = 'frontend-v2/src/app.ts:1:2: error';
      const [job] = await readText(runnerLog({ run: 'a', env: { [name]: 'frontend-v2' }, output: error, exitCode: 1 }));
      expect(output(job)[0]).toBe(error);
    },
  );

  test('a secret split by colour codes is hidden', async () => {
    expect(output(await read([...printed].join('\x1b[1m')))[0]).toBe('***');
  });

  test('a secret that straddles the cut of a long line is hidden', async () => {
    expect(output(await read(`${'- '.repeat(992)}${printed} and more of the same`))[0]).not.toContain(
      secret.slice(0, 4),
    );
  });

  test.each([
    ['raw', (log: string) => log],
    ['copied', (log: string) => copied(log, { folded: false })],
  ])("a value from an earlier step's env is hidden without its name, in a %s log", async (_, save) => {
    const env = { DEPLOY_TOKEN: noise(18), RELEASE: 'v1.2.3-rc1', DB_PASSWORD: 'postgres' };
    const printedBack = `refused ${Object.values(env).join(' ')}`;
    const [job] = await readText(save(runnerLog({ run: 'a', env }, { run: 'b', output: printedBack, exitCode: 1 })));
    expect(output(job)[0]).toBe('refused *** v1.2.3-rc1 postgres');
    expect(job.earlierSteps.at(-1)?.env).toEqual({ DEPLOY_TOKEN: '***', RELEASE: 'v1.2.3-rc1', DB_PASSWORD: '***' });
  });
});
