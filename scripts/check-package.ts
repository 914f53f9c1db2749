// Installs the package outside the checkout, from a tarball and from a git URL, and uses it as others would.
// Name more Node binaries to run it on those too: `npm run check-package -- /path/to/node`.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { startGitHub } from '../__tests__/support/github/server.js';
import { aJob, aRun, HEAD_SHA, TOKEN } from '../__tests__/support/github/world.js';

const LOG = readFileSync('examples/pip-version-not-available.log', 'utf8');
const ANSWER = /No release of `pytest`/;

/** The manual's example, and a few lines that it has no call for. */
const EXAMPLE = `${/```ts\n([^]*?)```/.exec(readFileSync('docs/library.md', 'utf8'))?.[1] ?? ''}
// @ts-expect-error Were the types lost to any, this would compile.
analyses[0].confidence satisfies string;
createReadStream(new URL(import.meta.resolve('faultline/schema.json'))).resume();
`;

const createdAt = new Date(Date.now() - 3_600_000).toISOString();
const github = await startGitHub({
  runs: [aRun({ createdAt, jobs: [aJob({ log: LOG })] })],
  files: { [HEAD_SHA]: {}, main: {} },
});
const STAND_IN = { GITHUB_API_URL: github.apiUrl, GITHUB_SERVER_URL: 'https://github.com', GH_TOKEN: TOKEN };

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env: { ...process.env, ...STAND_IN } })).stdout.trim();
}

async function commitAll(cwd: string): Promise<void> {
  const git = (...args: string[]) => run(cwd, 'git', '-c', 'user.name=-', '-c', 'user.email=-', ...args);
  await git('init', '--initial-branch=main');
  await git('add', '--all');
  await git('commit', '--no-gpg-sign', '--message=Start');
}

async function tarball(scratch: string): Promise<string> {
  return join(scratch, await run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch));
}

/** A repository of its own, so that this checks the working tree, as `npm pack` does. */
async function gitUrl(scratch: string): Promise<string> {
  const repository = join(scratch, 'repository');
  const paths = ['package.json', 'package-lock.json', '.gitignore', '.gitattributes', 'dist', 'schema', 'action.yml'];
  for (const path of paths) cpSync(path, join(repository, path), { recursive: true });
  await commitAll(repository);
  return `git+${pathToFileURL(repository).href}`;
}

/** A checkout of the stand-in's repository, with the package installed and the example compiled. */
async function install(source: string, project: string): Promise<void> {
  const files = {
    'package.json': '{ "type": "module" }',
    '.gitignore': 'node_modules',
    'example.ts': EXAMPLE,
    'test.log': LOG,
    'junit.xml': '<testsuite><testcase name="passes"/></testsuite>',
  };
  for (const [path, content] of Object.entries(files)) writeFileSync(join(project, path), content);
  await commitAll(project);
  await run(project, 'git', 'checkout', '-b', 'feature');
  await run(project, 'git', 'remote', 'add', 'origin', 'git@github.com:acme/shop.git');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  const types = ['--typeRoots', resolve('node_modules/@types'), '--types', 'node'];
  await run(project, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', ...types, 'example.ts');
}

async function askAsAgent(cwd: string, command: string, bin: string): Promise<string> {
  const client = new Client({ name: 'check-package', version: '1' });
  await client.connect(new StdioClientTransport({ command, args: [bin, 'mcp'], cwd, env: STAND_IN }));
  try {
    return JSON.stringify(await client.callTool({ name: 'diagnose_log', arguments: { path: 'test.log' } }));
  } finally {
    await client.close();
  }
}

async function check(source: string, project: string): Promise<void> {
  await install(source, project);
  const bin = join(project, 'node_modules/.bin/faultline');
  assert.match(await run(project, bin, 'analyze', 'test.log'), ANSWER);
  for (const node of [process.execPath, ...process.argv.slice(2)]) {
    assert.match(await run(project, node, bin, 'analyze', '--json'), ANSWER);
    assert.match(await run(project, node, bin, 'trends', '--json'), ANSWER);
    assert.match(await askAsAgent(project, node, bin), ANSWER);
    const printed = await run(project, node, 'example.js');
    assert.match(printed, ANSWER);
    assert.match(printed, /^1 undefined$/m, 'The example did not reach its trends.');
    const from = source.startsWith('git+') ? 'git' : 'a tarball';
    console.log(`Installed from ${from}, it runs on ${await run('.', node, '-v')}.`);
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'faultline-package-'));
try {
  for (const source of [tarball, gitUrl]) await check(await source(scratch), mkdtempSync(join(scratch, 'project-')));
} finally {
  rmSync(scratch, { recursive: true });
  await github.close();
}
