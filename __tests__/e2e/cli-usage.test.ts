import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { HELP } from '../../src/apps/cli/usage.js';
import { jsonSchema } from '../../src/schema/json-schema.js';
import { useCli } from '../support/cli.js';

const faultline = useCli();
const URL = 'https://github.invalid/acme/shop/actions/runs/42';

test.each(['--help', '-h', 'help', 'analyze --help'])('%s prints the help', async (command) => {
  expect(await faultline(command)).toMatchObject({ status: 0, stdout: HELP, stderr: '' });
});

test('the manual has a row for every flag in the help', () => {
  const manual = readFileSync('docs/cli.md', 'utf8');
  const flags = [...HELP.matchAll(/^ {2}(--[a-z-]+) /gm)].map(([, flag]) => flag);
  expect([...manual.matchAll(/^\| `(--[a-z-]+)/gm)].map(([, flag]) => flag).sort()).toEqual(flags.sort());
});

test.each(['--version', '-v'])("%s prints the package's version", async (command) => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await faultline(command)).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('schema prints the JSON Schema', async () => {
  expect((await faultline('schema')).json()).toEqual(jsonSchema());
});

test.each([
  ['', 'Name a command'],
  ['analyse pip.log', 'There is no command "analyse"'],
  ['analyze', 'needs a log file'],
  ['analyze --each', '--each needs a log file'],
  ['analyze --repo . --base main', '--base needs a log file'],
  ['analyze pip.log --watch', '--watch waits for runs on GitHub'],
  ['analyze pip.log --markdown --json', 'cannot be used together'],
  ['excerpt', 'needs a log file'],
  ['analyze pip.log --jsno', '--jsno'],
  ['analyze pip.log --repo', 'argument missing'],
  ['analyze pip.log --use-model sometimes', 'never, auto, always'],
  ['analyze pip.log --max-model-calls many', 'whole number'],
  ['excerpt pip.log --max-chars 0', '1 or more'],
  ['analyze pip.log --patch', '--patch needs --repo'],
  ['analyze pip.log --repo . --patch --json', 'cannot be used together'],
  ['analyze pip.log --each --print-prompt', 'cannot be used together'],
  ['analyze pip.log --print-prompt --use-model never', 'auto or always'],
  ['analyze - --baseline -', 'only once'],
  [`analyze pip.log ${URL}`, 'Give one URL'],
  [`analyze ${URL} --repo .`, 'are for log files'],
  [`excerpt ${URL}`, 'excerpt reads files'],
])('"%s" is wrong usage', async (command, message) => {
  expect(await faultline(command)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
