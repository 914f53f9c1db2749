import { expect, test } from '@jest/globals';
import { ownerOf, projectFrames, throwingPackage } from '../../src/model/frames.js';

const facts = { workspaces: ['/home/runner/work/shop/shop'], packages: new Map([['typing-extensions', '4.12.0']]) };

test.each([
  ['node_modules/a/node_modules/@shop/money/index.js', '@shop/money', undefined],
  ['../node_modules/.pnpm/zod@4.0.1/node_modules/zod/core.js', 'zod', '4.0.1'],
  ['C:\\env\\Lib\\site-packages\\typing_extensions.py', 'typing_extensions', '4.12.0'],
  ['/home/runner/go/pkg/mod/github.com/!acme/toml@v1.3.2/decode.go', 'github.com/Acme/toml', 'v1.3.2'],
  ['/home/runner/.cargo/registry/src/index.crates.io-6f17d22b/serde-json-1.0.9/src/de.rs', 'serde-json', '1.0.9'],
  ['vendor/bundle/ruby/3.3.0/gems/rack-test-2.1.0/lib/rack/test.rb', 'rack-test', '2.1.0'],
  ['vendor/acme/console/Application.php', 'acme/console', undefined],
  ['/home/runner/work/_actions/acme/setup/v2/dist/index.js', 'acme/setup', 'v2'],
])('names the package that owns %s', (path, name, version) => {
  expect(ownerOf({ path }, facts)).toEqual({ kind: 'dependency', name, version });
});

test.each([
  ['src/cart.ts', undefined, 'project'],
  ['Cart.java', 'com.example.Cart.total', 'project'],
  ['node:internal/modules/cjs/loader', undefined, 'runtime'],
  ['/usr/lib/python3.12/json/decoder.py', undefined, 'runtime'],
  ['/opt/hostedtoolcache/go/1.23.4/x64/src/testing/testing.go', undefined, 'runtime'],
  ['/rustc/90b35a62/library/core/src/option.rs', undefined, 'runtime'],
  ['ArrayList.java', 'java.util.ArrayList.get', 'runtime'],
  ['', 'System.Linq.Enumerable.First', 'runtime'],
  ['ObjectMapper.java', 'com.fasterxml.jackson.databind.ObjectMapper.readValue', 'dependency'],
  ['Assert.java', 'org.junit.Assert.fail', 'runner'],
  ['node_modules/jest-circus/build/run.js', undefined, 'runner'],
  ['.venv/lib/python3.12/site-packages/_pytest/python.py', undefined, 'runner'],
  ['node_modules/ts-node/dist/index.js', undefined, 'launcher'],
  ['.venv/bin/pytest', undefined, 'launcher'],
])('takes %s %s for the code of the %s', (path, name, kind) => {
  expect(ownerOf({ path, name }, facts).kind).toBe(kind);
});

test("takes a library's namespace for the project's in its own repository", () => {
  const frame = { path: 'Session.java', name: 'org.hibernate.Session.load' };
  expect(ownerOf(frame, { ...facts, workspaces: ['/src/hibernate-orm'] }).kind).toBe('project');
});

test('blames a dependency only when it is nearer to the throw than the project is', () => {
  const [runtime, library, own] = ['node:fs', 'node_modules/glob/index.js', 'build.js'].map((path) => ({ path }));
  expect(throwingPackage({ message: '', frames: [runtime, library, own] }, facts)?.name).toBe('glob');
  expect(throwingPackage({ message: '', frames: [runtime, own, library] }, facts)).toBeUndefined();
});

test("lists the frames of a chain's origin first", () => {
  const cause = { message: '', frames: [{ path: 'node:fs' }, { path: 'read.js' }] };
  const frames = projectFrames({ message: '', frames: [{ path: 'main.js' }], cause }, facts);
  expect(frames.map(({ path }) => path)).toEqual(['read.js', 'main.js']);
});
