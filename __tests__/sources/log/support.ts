import { stripVTControlCharacters } from 'node:util';
import type { JobLog } from '../../../src/model/log.js';

const STAMP = /^\S+Z /gm;

/** Random-looking text. Secrets are put together from it as the tests run, so that no scanner finds one here. */
export function noise(length: number, alphabet = 'aB3dE5fG7hJ9kLmN2pQrS4tUvW6xYz8Z'): string {
  let state = length;
  const next = () => (state = (state * 48_271 + 11) % 2_147_483_647);
  return Array.from({ length }, () => alphabet[next() % alphabet.length]).join('');
}

export interface Planted {
  /** As a program would print it. */
  printed: string;
  /** The part that must never show. */
  secret: string;
}

const alone = (prefix: string, body: string): Planted => ({ printed: prefix + body, secret: body });
const within = (before: string, secret: string, after = ''): Planted => ({ printed: before + secret + after, secret });
const HEX = 'abcdef0123456789';
const JWT = ['ey', 'J', noise(17), '.ey', 'J', noise(41), '.', noise(43)].join('');

export const SECRETS: Record<string, Planted> = {
  'a personal GitHub token': alone('gh' + 'p_', noise(36)),
  'a dotted installation token': alone('gh' + 's_12345_', JWT),
  'a fine-grained GitHub token': alone('github' + '_pat_', `${noise(22)}_${noise(59)}`),
  'an AWS key id': alone('AK' + 'IA', noise(16, 'ABCDEFGH234567')),
  'an AWS secret key': within('aws_secret_access_key = ', `/${noise(39)}`),
  'a Google key': alone('AI' + 'za', noise(35)),
  'an Azure storage key': within('AccountName=files;AccountKey=', `${noise(86)}==`, ';EndpointSuffix=example.test'),
  'an Anthropic key': alone('sk-' + 'ant-api03-', noise(90)),
  'a Slack token': alone('xo' + 'xb-', noise(40)),
  'an npm token': alone('np' + 'm_', noise(36)),
  'an npmrc line': within('//registry.example.test/:_authToken=', noise(30)),
  'a PyPI token': alone('pyp' + 'i-AgE', noise(70)),
  'a Docker Hub token': alone('dck' + 'r_pat_', noise(27)),
  "Docker's config": within('{"auths":{"r.example.test":{"auth":"', noise(28), '"}}}'),
  'a JWT': within('session ', JWT),
  'a password in a URL': within('postgres://app:', 'hunter-two', '@db:5432/app'),
  'a password with an at sign in a URL': within('https://app:p@', 'ssword-x', '@example.test/a'),
  'a password with a slash in a URL': within('https://app:a/', noise(12), '@example.test/a'),
  'a token as the user of a URL': within('https://', noise(40, 'abcdef0123456789'), '@example.test/a.git'),
  'a signed URL': within('https://example.test/a?sv=1&sig=', noise(44), '&se=2'),
  'a webhook': within('https://hooks.sla' + 'ck.com/services/', `T01/B02/${noise(24)}`),
  'a bearer header': within('> Authorization: Bearer ', noise(32)),
  'a short basic header': within('AUTHORIZATION: basic ', Buffer.from('user:pass').toString('base64')),
  'a key header': within("-H 'X-Api-Key: ", noise(24), "'"),
  'a later cookie': within('Cookie: theme=dark; sid=', noise(26)),
  "curl's user": within('curl -sS -u deploy:', 'hunter-two', ' https://example.test'),
  "a login's password": within('docker login -u ci -p ', 'hunter-two'),
  'an option': within('deploy --token ', noise(20), ' --prod'),
  'a variable that holds a word': within('+ DB_PASSWORD=', 'swordfish'),
  'a variable with punctuation': within('DB_PASSWORD=a&b;', 'c,d!e#f'),
  'a quoted variable with spaces': within('export SIGNING_PASSPHRASE="', 'correct horse battery', '"'),
  'a key of any name': within('MAPS_KEY=', noise(21)),
  'a variable named after its environment': within('API_KEY_STAGING=', noise(22)),
  'a numbered variable': within('  DB_PASSWORD_2: ', noise(18)),
  'an aligned setting': within('api_token     = ', noise(25)),
  "PowerShell's table of variables": within('NPM_TOKEN           ', noise(19)),
  "Maven's settings": within('<password>', noise(16), '</password>'),
  'a netrc line': within('machine example.test login ci password ', noise(15)),
  "MySQL's password": within('mysql -u root -p', 'hunter-two', ' shop'),
  "sshpass's password": within('sshpass -p ', 'hunter-two', ' ssh host'),
  "OpenSSL's password": within('openssl pkcs12 -passin pass:', 'hunter-two'),
  "a keystore's password": within('keytool -storepass ', noise(14)),
  'a teed mask command': within('::add-mask::', 'hunter-two'),
  'escaped JSON': within('{\\"client_secret\\":\\"', noise(23), '\\"}'),
  'a secret inside a message': within('Invalid token: password=', 'swordfish'),
  "Python's list of arguments": within("Command '['login', '--password', '", 'swordfish', "']' returned 1"),
  "JSON's list of arguments": within('["deploy","--api-key","', noise(17), '","--prod"]'),
  "Go's list of arguments": within('args=[deploy --token ', noise(18), ']'),
  'a word after an option': within('deploy --password ', 'swordfish'),
  'quoted arguments': within('"deploy" "--password" "', 'sword fish', '"'),
  "Java's list of arguments": within('[deploy, --token, ', noise(16), ', --prod]'),
  "a key as curl's user": within('curl -u ', noise(23), ': https://example.test'),
  "curl's cookie": within('curl -b "sid=', noise(24), '"'),
  'a setting as two arguments': within('aws configure set aws_secret_access_key ', noise(40)),
  'a key in XML': within('<ApiKey>', noise(25), '</ApiKey>'),
  "SQL's password": within("CREATE USER ci IDENTIFIED BY '", 'swordfish', "'"),
  'a URL encoded twice': within('https%253A%252F%252Fci%253A', 'hunter-two', '%2540example.test'),
  'a URL escaped twice': within('https:\\\\/\\\\/ci:', 'hunter-two', '@example.test'),
  'a short option in a list': within("['docker', 'login', '-u', 'ci', '-p', '", 'hunter-two', "']"),
  "curl's user in a list": within("['curl', '-u', 'ci:", 'hunter-two', "']"),
  "curl's bundled flags": within('curl -fsSLu ci:', 'hunter-two', ' https://example.test'),
  "curl's attached user": within('curl -uci:', 'hunter-two', ' https://example.test'),
  "curl's proxy user": within('curl --proxy-user "ci:', 'hunter two', '"'),
  "Redis's password": within('redis-cli -h db -a ', 'hunter-two', ' ping'),
  "SQL Server's password": within('sqlcmd -U sa -P ', 'hunter-two'),
  "Go's header": within('map[Accept:[*/*] Authorization:[Basic ', noise(20), ']]'),
  "Go's header as syntax": within('http.Header{"Authorization":[]string{"token ', noise(21), '"}}'),
  "Ruby's header": within('{"Authorization"=>"Basic ', noise(24), '"}'),
  "JSON's header": within('{"authorization": ["Splunk ', noise(25), '"]}'),
  "Python's header": within("(b'authorization', b'Key ", noise(26), "')"),
  'a header with any scheme': within('Proxy-Authorization: SSWS ', noise(27)),
  'a header with no scheme': within('Authorization: ', noise(28)),
  'a header with parameters': within('Authorization: Digest username="ci", response="', noise(29), '"'),
  "Go's key header": within('map[X-Api-Key:[', noise(22), ']]'),
  "Go's struct": within('{User:ci Password:', noise(13), ' Port:5432}'),
  'a value with a parenthesis': within('DB_PASSWORD=', 'Winter(2x9kq'),
  'a value with a pair of brackets': within('password: ', 'xK9[mP2]qL7w'),
  'a value that starts with a dollar': within('DB_PASSWORD=', '$uperS3cret!x'),
  'a value that starts with a brace': within('API_SECRET="', '{9fK2mq7Lp0z', '"'),
  'a value with an escaped quote': within('{"password":"ab\\"', 'cd-ef-gh-ij', '"}'),
  "ODBC's password": within('Server=db;Uid=sa;Pwd=', 'swordfish', ';Encrypt=yes'),
  "Go's MySQL address": within('dial app:', 'hunter-two', '@tcp(db:3306)/shop'),
  "Oracle's address": within('jdbc:oracle:thin:app/', 'hunter-two', '@db:1521/shop'),
  'an address with no scheme': within('app:', noise(14), '@db.example.test:5432'),
  'a URL-encoded URL': within('next=https%3A%2F%2Fci%3A', 'hunter-two', '%40example.test%2Fa'),
  'a URL-encoded query': within('next=%2Fcb%3Faccess_token%3D', noise(30), '%26a%3D1'),
  'a JSON-escaped URL': within('{"url":"https:\\/\\/ci:', 'hunter-two', '@example.test\\/a"}'),
  'a query as Go escapes it': within('"https://example.test/a?v=1\\u0026sig=', noise(31), '"'),
  'JSON inside HTML': within('{&quot;password&quot;:&quot;', 'swordfish', '&quot;}'),
  'a pair in JSON': within('{"name":"DB_PASSWORD","value":"', 'swordfish', '"}'),
  'a pair in XML': within('<add key="ClearTextPassword" value="', 'hunter-two', '" />'),
  'a pair in Go': within('{Name:API_TOKEN Value:', noise(19), '}'),
  "CloudFormation's pair": within('ParameterKey=DbPassword,ParameterValue=', 'swordfish'),
  'a pair as a tuple': within("('client_secret', '", noise(20), "')"),
  'a setting inside base64': within('data ', Buffer.from(`user=ci password=${noise(16)}`).toString('base64url')),
  'a token after an escaped line end': within('"denied\\n' + 'gl' + 'pat-', noise(20), '"'),
  ...Object.fromEntries(
    Object.entries({
      Atlassian: ['ATA', 'TT3', noise(186)],
      Artifactory: ['AK', 'Cp', noise(69)],
      Azure: ['abc8', 'Q~', noise(34)],
      Databricks: ['da', 'pi', noise(32, HEX)],
      Doppler: ['dp.', 'pt.', noise(43)],
      Grafana: ['gl', 'sa_', `${noise(32)}_${noise(8, HEX)}`],
      Groq: ['gs', 'k_', noise(52)],
      Linear: ['lin', '_api_', noise(40)],
      Mailgun: ['ke', 'y-', noise(32, HEX)],
      OpenAI: ['sk-', 'svcacct-', noise(120)],
      OpenShift: ['sha', '256~', noise(43)],
      PlanetScale: ['psc', 'ale_pw_', noise(43)],
      Postman: ['PM', 'AK-', `${noise(24, HEX)}-${noise(34, HEX)}`],
      Pulumi: ['pu', 'l-', noise(40, HEX)],
      Sentry: ['snt', 'ryu_', noise(64, HEX)],
      Shopify: ['shp', 'at_', noise(32, HEX)],
      Sonar: ['sq', 'p_', noise(40, HEX)],
      Telegram: ['123456789', ':AA', noise(33)],
      Terraform: [noise(14), '.atl' + 'asv1.', noise(67)],
      Twilio: ['S', 'K', noise(32, HEX)],
    }).map(([issuer, [head, tail, body]]) => [`a token from ${issuer}`, alone(head + tail, body)]),
  ),
};

export function privateKey(): { lines: string[]; rows: string[] } {
  const rows = [...(noise(192).match(/.{64}/g) ?? []), noise(12)];
  const edge = (word: string) => `-----${word} RSA PRIV` + 'ATE KEY-----';
  return { lines: [edge('BEGIN'), ...rows, edge('END')], rows };
}

/** A log as `gh run view --log` prints it. */
export function labelled(job: string, log: string, step = 'UNKNOWN STEP'): string {
  return log.replace(/^(?=.)/gm, `${job}\t${step}\t`);
}

/** A log as it is copied from a job's page, with the headers of its steps open or closed. */
export function copied(log: string, { folded }: { folded: boolean }): string {
  const shown = (_: string, title: string, body: string) => title + (folded ? '' : body.replace(/^(?=.)/gm, '  '));
  return stripVTControlCharacters(log)
    .replace(STAMP, '')

    .replace(/##\[group\](.*\n)([^]*?)##\[endgroup\]\n/g, shown)
    .replaceAll('##[error]', 'Error: ');
}

export const utf16le = (text: string) => Buffer.from(text, 'utf16le');

export const titles = ({ failedSteps }: JobLog) => failedSteps.map(({ title }) => title);
export const output = ({ failedSteps }: JobLog) => failedSteps[0].lines.map(({ text }) => text);

/** Bytes in pieces of the given sizes, which repeat. */
export function* inChunks(bytes: Buffer, sizes: readonly number[]): Generator<Buffer> {
  for (let at = 0, n = 0; at < bytes.length; n++) yield bytes.subarray(at, (at += sizes[n % sizes.length]));
}

const prefixed = (prefix: string, text: string) => text.replace(/[^\n]*\n/g, (line) => prefix + line);

/** A failed command's output, which ends in a line break, as other CI systems log it. */
export const OTHER_CI: Record<string, (text: string, status?: number) => string> = {
  GitLab: (text, status = 1) =>
    prefixed(
      '2026-03-01T10:00:05.123456Z 01O ',
      `section_start:1700000000:step_script\r\x1b[0KExecuting "step_script" stage of the job script\n${text}` +
        `Uploading artifacts for failed job\nERROR: No files to upload\nERROR: Job failed: exit code ${status}\n`,
    ),
  "Jenkins's page": (text, status = 1) =>
    prefixed('10:00:05  ', `[Pipeline] sh\n${text}ERROR: script returned exit code ${status}\nFinished: FAILURE\n`),
  "Jenkins's file": (text, status = 1) =>
    `[Pipeline] sh\n${prefixed('[2026-03-01T10:00:05.123Z] ', text)}[Pipeline] End of Pipeline\n` +
    `ERROR: script returned exit code ${status}\nFinished: FAILURE\n`,
  Buildkite: (text, status = 1) =>
    prefixed(
      '\x1b_bk;t=1700000000123\x07',
      `~~~ Running commands\n${text}^^^ +++\n🚨 Error: The command exited with status ${status}\n`,
    ),
  act: (text, status = 1) =>
    `[CI/test] ⭐ Run Main probe\n[CI/test]   | error: survived\n[CI/test] ⭐ Run Main test\n${prefixed('[CI/test]   | ', text)}` +
    `[CI/test]   ❌  Failure - Main test\n[CI/test] exitcode '${status}': failure\nError: Job 'test' failed\n`,
};
