import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { diffOf } from '../support/changes.js';
import { useCheckout } from '../support/checkout.js';
import { useCli } from '../support/cli.js';
import { runnerLog } from '../support/logs.js';

const cli = useCli();
const checkout = useCheckout();
const LOG = runnerLog({ run: 'npx tsc', output: "a.ts(2,1): error TS2304: Cannot find name 'twoo'.", exitCode: 2 });
const [BEFORE, AFTER] = ['one();\ntwo();\n', 'one();\ntwoo();\n'];
const SUSPECTS = [{ file: 'a.ts', line: 2 }];
const DIFF = diffOf({ 'a.ts': BEFORE }, { 'a.ts': AFTER });

const since = ({ cwd, env }: ReturnType<typeof checkout>, ref = 'main', repo = '.') =>
  cli(['analyze', 'tsc.log', '--json', '--repo', repo, `--base=${ref}`], { cwd, env, files: { 'tsc.log': LOG } });

test.each([
  ['a file', 'my.diff', DIFF],
  ['a file that PowerShell saved', 'my.diff', Buffer.from(`\uFEFF${DIFF}`, 'utf16le')],
  ['standard input', '-', ''],
])('--diff takes %s', async (_, input, saved) => {
  const files = { 'tsc.log': LOG, 'a.ts': AFTER, 'my.diff': saved };
  const { json } = await cli(`analyze tsc.log --json --repo . --diff ${input}`, {
    files,
    stdin: input === '-' ? DIFF : '',
  });
  expect(json().metadata).toMatchObject({ suspects: SUSPECTS, origin: 'this_change' });
});

test('--base takes commits since the merge base, and none of the base branch', async () => {
  const repo = checkout({ 'a.ts': BEFORE });
  const commit = (text: string) => (repo.write('a.ts', text), repo.git('commit', '-am', 'Edit'));
  commit(AFTER);
  repo.git('checkout', 'main');
  commit(`${AFTER}// The same slip.\n`);
  repo.git('checkout', 'feature');
  expect((await since(repo)).json().metadata.suspects).toMatchObject(SUSPECTS);
});

test.each([
  ['uncommitted edits', { 'web/a.ts': BEFORE }],
  ['untracked files', {}],
])('--base takes %s, also in a folder of the checkout', async (_, files) => {
  const repo = checkout(files);
  repo.write('web/a.ts', AFTER);
  expect((await since(repo, 'main', 'web')).json().metadata.suspects).toMatchObject(SUSPECTS);
});

test("--base runs no program that the checkout's configuration names", async () => {
  const repo = checkout({ 'a.ts': BEFORE, '.gitattributes': '*.ts diff=own filter=own\n' });
  repo.write('../bin/mark', '#!/bin/sh\ntouch ../ran\n', 0o755);
  for (const key of ['diff.external', 'diff.own.command', 'diff.own.textconv', 'filter.own.clean', 'core.fsmonitor']) {
    repo.git('config', key, 'mark');
  }
  repo.git('config', 'filter.own.required', 'true');
  repo.write('a.ts', AFTER);
  expect((await since(repo)).json().metadata.suspects).toMatchObject(SUSPECTS);
  expect(existsSync(join(repo.cwd, '../ran'))).toBe(false);
});

test.each(['nowhere', '--output=x'])('--base %s is no branch', async (ref) => {
  const { status, json } = await since(checkout(), ref);
  expect([status, json().error.message]).toEqual([1, `The checkout has no branch or commit named ${ref}.`]);
});

test.each([
  ['--diff my.diff', 2, '--diff needs --repo'],
  ['--repo . --diff my.diff --base main', 2, 'cannot be used together'],
  ['--repo . --diff gone.diff', 1, 'The diff gone.diff cannot be read'],
  ['--repo . --diff odd.log', 1, 'is not a unified diff'],
])('analyze %s says what is wrong', async (flags, code, message) => {
  expect(await cli(`analyze pip.log ${flags}`)).toMatchObject({
    status: code,
    stderr: expect.stringContaining(message),
  });
});
