import { expect, test } from '@jest/globals';
import { relativePath } from '../../src/model/paths.js';
import { diagnoseText, runnerLog } from '../support/logs.js';

const facts = { workspaces: ['/srv/agent/shop'] };

test.each([
  '/home/runner/work/shop/shop/src/a.ts',
  '/Users/runner/work/shop/shop/src/a.ts',
  'D:\\a\\shop\\shop\\src\\a.ts',
  'file:///D:/a/shop/shop/src/a.ts',
  '/__w/shop/shop/src/a.ts',
  '/github/workspace/src/a.ts',
  '/opt/actions-runner/_work/shop/shop/src/a.ts',
  '/srv/agent/shop/src/a.ts',
  '/shop/src/a.ts',
  '/var/cache/bazel/1f/execroot/_main/src/a.ts',
  './src/lib/../a.ts',
])('%s is src/a.ts', (path) => {
  expect(relativePath(path, facts)).toBe('src/a.ts');
});

test.each([
  '/usr/lib/python3/os.py',
  '/home/runner/work/_temp/x/script.sh',
  '/home/runner/work/shop/shop/node_modules/left/index.js',
  '.venv/lib/site-packages/flask/app.py',
  '../outside.txt',
  'src/../../outside.txt',
  'node:internal/main',
  '<stdin>',
])("%s is not the project's", (path) => {
  expect(relativePath(path, facts)).toBeUndefined();
});

test.each([
  ['docker build .', '#5 [build 2/4] WORKDIR /app\n#6 [build 3/4] WORKDIR /app/src', ['src/a.ts']],
  ['docker build .', 'Step 2/4 : WORKDIR /app/', ['src/a.ts']],
  ['docker run -v "$PWD:/app" node', '', ['src/a.ts']],
  ['docker run -v cache:/app node', '#5 [2/4] WORKDIR /', []],
])('a path in the container of %j, which prints %j, gives %j', async (run, shown, files) => {
  const output = `${shown}\n/app/src/a.ts(3,7): error TS2304: Cannot find name 'x'.`;
  const [{ analysis }] = await diagnoseText(runnerLog({ run, output, exitCode: 1 }));
  expect(analysis.affected_files).toEqual(files);
});
