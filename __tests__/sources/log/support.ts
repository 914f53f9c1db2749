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
