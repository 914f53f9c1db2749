import { builtBy, cli } from '../../src/readers/common/invocation.js';

const stepOf = (script: string) => ({ step: { script: script.split('\n') } });

const prettier = cli('prettier', { check: '--check', write: '--write', on: '.', from: 'npm' });

test.each([
  ['npx prettier --check "**/*.md"', prettier, 'npx prettier --write "**/*.md"'],
  ['cd web && yarn prettier -c src', prettier, 'cd web && yarn prettier --write src'],
  ['black -l 100 --check --diff src', cli('black', { write: '' }), 'black -l 100 src'],
  ['eslint -c lint.json -f json src', cli('eslint', { write: '--fix' }), 'eslint --fix -c lint.json src'],
  ['cargo +nightly fmt --all -- --check', cli('cargo fmt', { write: '' }), 'cargo +nightly fmt --all'],
])('turns `%s` into its writing form', (script, invocation, write) => {
  expect(invocation(stepOf(script))).toEqual({ check: script.replace(' -f json', ''), write });
});

test("reproduces with the project's task, and writes with its package manager", () => {
  expect(prettier(stepOf('pnpm install\npnpm format:check'))).toEqual({
    check: 'pnpm format:check',
    write: 'pnpm exec prettier --write .',
  });
});

test.each(['npm i prettier', 'prettier --check $FILES', 'prettier --check . | tee out', 'prettier --check ***'])(
  'does not repeat `%s`',
  (script) => {
    expect(prettier(stepOf(script)).check).toBe('npx prettier --check .');
  },
);

test("quotes a file's name, and never takes it for an option", () => {
  expect(prettier(stepOf(''), ['my cart.js']).write).toBe("npx prettier --write 'my cart.js'");
  expect(prettier(stepOf(''), ['--help.js']).write).toBe('npx prettier --write .');
});

test.each(['make deploy', 'make deploy-docs', 'make docker_push', 'make install', 'npm run docs:publish'])(
  'never offers `%s`',
  (script) => {
    expect(builtBy('make')(stepOf(script)).check).toBeUndefined();
  },
);

test('offers a build of the release profile', () => {
  expect(builtBy('cargo build')(stepOf('cargo build --release')).check).toBe('cargo build --release');
});
