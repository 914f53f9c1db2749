import { describe, expect, test } from '@jest/globals';
import type { Registry } from '../../../../src/model/remedy.js';
import { CI, fixed, gitApply, patched, placesOf, repositoryOf, workflow } from '../support.js';

const pin = (registry: Registry, name: string, wanted: string, ...available: string[]) => ({
  remedy: { kind: 'pin', registry, name, wanted, available } as const,
});
const pytest = pin('pypi', 'pytest', '7.0.0', '6.2.5', '8.0.0rc1', '8.0.0', '8.3.4');
const undeclared = (module: string, registry: Registry = 'pypi') => ({
  remedy: { kind: 'undeclared', registry, module } as const,
});

const POM = `<project>
  <properties><cart.version>1.5</cart.version></properties>
  <dependencies>
    <!-- <dependency><artifactId>cart</artifactId><version>1.5</version></dependency> -->
    <dependency><groupId>other</groupId><artifactId>cart</artifactId><version>1.5</version></dependency>
    <dependency><groupId>com.shop</groupId><artifactId>cart</artifactId><version>\${cart.version}</version></dependency>
    <dependency>
      <exclusions><exclusion><groupId>com.shop</groupId><artifactId>cart</artifactId></exclusion></exclusions>
      <groupId>com.shop</groupId><artifactId>tax</artifactId>
      <version>2.0</version>
    </dependency>
  </dependencies>
</project>
`;

describe('a pin that is not available', () => {
  test('is relaxed when newer releases are listed, with pinning one as the alternative', async () => {
    const files = { 'requirements.txt': '# pytest==7.0.0\r\npytest-cov==7.0.0\r\nPyTest==7.0.0  # tests\r\nrich' };
    const analysis = await fixed(pytest, files);
    expect(analysis).toMatchObject({
      affected_files: ['requirements.txt'],
      fix_steps: [
        { action: 'update', file: 'requirements.txt', line: 3, change: 'Relax `pytest==7.0.0` to `pytest>=7.0.0`.' },
      ],
      alternative_fixes: [{ description: expect.stringContaining('`pytest==8.0.0`') }],
      metadata: { auto_apply: true },
    });
    expect(gitApply(files, analysis.metadata?.patch).files).toEqual({
      'requirements.txt': files['requirements.txt'].replace('PyTest==', 'PyTest>='),
    });
  });

  test.each([
    ['pyproject.toml', 'dependencies = ["pytest[x] == 7.0.0; os_name==\'nt\'"]', pytest, '== 7', '>= 7'],
    ['pyproject.toml', 'pytest = { version = "7.0.0" }', pytest, '7.0.0', '>=7.0.0'],
    ['requirements.txt', 'pytest     == 7.0.0', pytest, '==', '>='],
    ['tox.ini', 'deps = pytest==7.0.0', pytest, '==', '>='],
    [
      'Cargo.toml',
      '[dependencies.itoa]\nversion = "3"\n[a]\nversion = "3"',
      pin('cargo', 'itoa', '^3', '1.0'),
      '3',
      '1.0',
    ],
    ['Dockerfile', 'RUN pip install rich pytest==7.0.0', pytest, '==', '>='],
    ['requirements.txt', 'pytest==7.0.0', pin('pypi', 'pytest', '==7.0.0', '6.2.5', '6.10'), '7.0.0', '6.10'],
    [
      'package.json',
      '{\n\t"devDependencies": {\n\t\t"left": "1.2.3"\n\t}\n}',
      pin('npm', 'left', '1.2.3', '1.2.4'),
      '1.2.3',
      '^1.2.3',
    ],
    ['package.json', '{"dependencies": {"left": "^9.0.0"}}', pin('npm', 'left', '^9.0.0', '1.3.0'), '9.0.0', '1.3.0'],
    ['Cargo.toml', 'itoa = { version = "=1.0.1" }', pin('cargo', 'itoa', '=1.0.1', '1.0.9'), '=1.0.1', '1.0.1'],
    ['Cargo.toml', 'itoa = "3"', pin('cargo', 'itoa', '^3', '1.0.9', '0.4.8'), '3', '1.0.9'],
    [
      'Gemfile',
      "gem 'rake', '13.0.0', require: false",
      pin('gem', 'rake', '= 13.0.0', '13.0.6'),
      '13.0.0',
      '>= 13.0.0',
    ],
    [
      'go.mod',
      'require (\n\texample.com/cart v1.5.0\n)',
      pin('go', 'example.com/cart', 'v1.5.0', 'v1.4.0'),
      '1.5',
      '1.4',
    ],
    ['pom.xml', POM, pin('maven', 'com.shop:cart', '1.5', '1.6'), '1.5', '1.6'],
    [
      'App.csproj',
      '<PackageReference Include="Cart" Version="1.5.0" />',
      pin('nuget', 'cart', '1.5.0', '1.4.0'),
      '1.5',
      '1.4',
    ],
  ])('is edited in %s: %s', async (path, text, finding, from, to) => {
    expect(await patched(finding, { [path]: text })).toEqual({ [path]: text.replace(from, to) });
  });

  test('is looked for first in the file that the step names', async () => {
    const files = Object.fromEntries(
      ['', 'a/', 'b/', 'c/', 'd/', 'e/'].map((folder) => [`${folder}requirements.txt`, 'pytest==7.0.0\n']),
    );
    const repository = repositoryOf(files);
    const analysis = await fixed(pytest, files, {
      repository,
      step: { script: ['pip install -r e/requirements.txt'] },
    });
    expect(analysis).toMatchObject({ affected_files: ['e/requirements.txt'], metadata: { auto_apply: true } });
    expect([...repository.reads]).toEqual(['e/requirements.txt']);
  });

  test.each<[string, string[]]>([
    ['pip install -r all.txt', ['reqs/test.txt']],
    ['pip install -r api/deps.txt', ['api/deps.txt']],
    ['pip install -r .\\api\\requirements.txt', ['api/requirements.txt']],
    ['pip install -r "$GITHUB_WORKSPACE/api/requirements.txt"', ['api/requirements.txt']],
    ['cd api && pip install -r requirements.txt', ['api/requirements.txt']],
    ['docker build -t shop \\\n  ./api', ['api/requirements.txt']],
    ['pip install -r requirements.txt -r api/deps.txt', ['requirements.txt', 'api/deps.txt']],
  ])('is relaxed in the files that %j reads', async (script, affected) => {
    const pinned = ['requirements.txt', 'api/requirements.txt', 'api/deps.txt', 'reqs/test.txt'];
    const files = {
      ...Object.fromEntries(pinned.map((path) => [path, 'pytest==7.0.0\n'])),
      'all.txt': '# -r requirements.txt\n-r reqs/dev.txt\n',
      'reqs/dev.txt': '-r ../all.txt\n--requirement test.txt\n',
    };
    const analysis = await fixed(pytest, files, { step: { script: script.split('\n') } });
    expect(analysis).toMatchObject({ affected_files: affected, metadata: { auto_apply: true } });
    const after = gitApply(files, analysis.metadata?.patch).files;
    expect(pinned.filter((path) => after[path].includes('>='))).toEqual(affected);
  });

  test('is pointed at in a UTF-16 file', async () => {
    const text = Buffer.from('\uFEFFrich\r\npytest==7.0.0\r\n', 'utf16le').toString();
    const analysis = await fixed(pytest, { 'requirements.txt': text });
    expect(placesOf(analysis)).toEqual(['requirements.txt:2']);
    expect(analysis.metadata?.patch).toBeUndefined();
  });

  test.each([
    [
      'the step names another file',
      pytest,
      { 'requirements.txt': 'pytest==7.0.0\n', 'ci.txt': '' },
      { step: { script: ['pip install -r ci.txt'] } },
    ],
    ['the diagnosis is unsure', pytest, { 'requirements.txt': 'pytest==7.0.0\n' }, { confidence: 0.89 }],
    [
      'the version comes from the log',
      pin('pypi', 'pytest', '7.0.0', '6.0'),
      { 'requirements.txt': 'pytest==7.0.0\n' },
      {},
    ],
    [
      'the step may not read the file',
      pytest,
      { 'requirements.txt': '', 'docs/requirements.txt': 'pytest==7.0.0\n' },
      {},
    ],
    ['a lockfile has to follow', pytest, { 'pyproject.toml': 'dev = ["pytest==7.0.0"]\n', 'uv.lock': '' }, {}],
    [
      'it is in the workflow',
      pytest,
      { [CI]: workflow('steps:\n  - run: pip install pytest==7.0.0') },
      { step: { script: ['pip install pytest==7.0.0'] } },
    ],
  ])('needs review when %s', async (_why, finding, files, setting) => {
    expect((await fixed(finding, files, setting)).metadata).toMatchObject({
      patch: expect.any(String),
      auto_apply: false,
    });
  });

  test('is followed by the command that refreshes its lockfile', async () => {
    const files = { 'web/package.json': '{"dependencies": {"left": "1.2.3"}}', 'web/pnpm-lock.yaml': '' };
    const { fix_steps } = await fixed(pin('npm', 'left', '1.2.3', '1.2.4'), files);
    expect(fix_steps).toMatchObject([
      { action: 'update' },
      { action: 'verify', change: 'cd web && pnpm install --no-frozen-lockfile' },
    ]);
  });

  test.each([
    ['no release is listed', pin('pypi', 'pytest', '7.0.0'), 'pytest==7.0.0\n'],
    ['the listed text is no release', pin('pypi', 'pytest', '7.0.0', '8.0\n--index-url x'), 'pytest==7.0.0\n'],
    ['the pinned release is listed', pin('pypi', 'pytest', '7.0', '7.0.0', '8.0'), 'pytest==7.0\n'],
    ['the file has hashes', pytest, 'pytest==7.0.0 --hash=sha256:00\n'],
    ['it is a range', pin('pypi', 'pytest', '<8,>=7', '8.1'), 'pytest>=7,<8\n'],
    ['the file is not UTF-8', pytest, 'pytest==7.0.0 # caf\uFFFD\n'],
  ])('is only pointed at when %s', async (_why, finding, text) => {
    const analysis = await fixed(finding, { 'requirements.txt': text });
    expect(placesOf(analysis)).toEqual(['requirements.txt:1']);
    expect(analysis.metadata?.patch).toBeUndefined();
  });

  test('is not confused with another version of the package', async () => {
    expect((await fixed(pytest, { 'requirements.txt': 'pytest==7.0.01\n' })).affected_files).toEqual([]);
  });
});

test.each<[Registry, string, string, string, number]>([
  ['maven', 'com.shop:tax', 'pom.xml', POM, 10],
  ['maven', 'com.shop:tax', 'app/build.gradle.kts', '// "com.shop:tax:1"\nimplementation("com.shop:tax:2.0")', 2],
  ['maven', 'com.shop:tax', 'gradle/libs.versions.toml', '[libraries]\ntax = { module = "com.shop:tax" }', 2],
  ['maven', 'com.shop:tax', 'build.gradle', "api group: 'org', name: 'tax'\napi group: 'com.shop', name: 'tax'", 2],
  [
    'maven',
    'com.shop:tax',
    'a.versions.toml',
    '[versions]\nt = "2"\nx = { module = "com.shop:tax", version.ref = "t" }',
    2,
  ],
  ['pypi', 'rich', 'pyproject.toml', 'keywords = ["rich"]\n[dependency-groups]\ndev = [\n"rich"]', 4],
  ['docker', 'docker.io/library/node:99', 'Dockerfile', 'FROM golang:1\nFROM --platform=linux node:99 AS web', 2],
  ['pypi', 'cart_kit', 'pyproject.toml', 'name = "cart-kit"\ndependencies = ["cart.kit"]', 2],
  ['cargo', 'itoa', 'Cargo.toml', '[package]\n[dependencies.itoa]', 2],
  ['composer', 'shop/cart', 'composer.json', '{"name": "shop/cart",\n"require": {"shop/cart": "^1"}}', 2],
])('the %s dependency %s is found in %s', async (registry, name, path, text, number) => {
  const analysis = await fixed({ remedy: { kind: 'dependency', registry, name } }, { [path]: text });
  expect(placesOf(analysis)).toEqual([`${path}:${number}`]);
});

describe('an import that nothing provides', () => {
  test("is declared under its distribution's name, for review", async () => {
    const finding = { ...undeclared('yaml'), places: [{ path: 'app.py', line: 1 }] };
    const analysis = await fixed(finding, { 'app.py': 'import yaml\n', 'requirements.txt': 'attrs\n' });
    expect(analysis).toMatchObject({
      affected_files: ['requirements.txt'],
      fix_steps: [{ action: 'add', change: 'Add `PyYAML` to `requirements.txt`.' }],
      metadata: { patch: expect.stringContaining('+PyYAML'), auto_apply: false },
    });
    expect(placesOf(analysis)).toContain('app.py:1');
  });

  test.each([
    ['requirements.txt', 'attrs\nrich\n', 'attrs\nPyYAML\nrich\n'],
    ['requirements.txt', 'rich\r\nattrs', 'rich\r\nattrs\r\nPyYAML'],
    ['requirements.txt', '', 'PyYAML\n'],
    ['requirements.txt', 'attrs\n# Why\nrich\n', 'attrs\nPyYAML\n# Why\nrich\n'],
    ['requirements.txt', '\uFEFFrich\n', '\uFEFFPyYAML\nrich\n'],
    ['requirements.txt', 'attrs \\\n  >=1\n', 'attrs \\\n  >=1\nPyYAML\n'],
    ['pyproject.toml', '[project]\ndependencies = []\n', '[project]\ndependencies = ["PyYAML"]\n'],
    ['pyproject.toml', '[project]\ndependencies = ["rich"]\n', '[project]\ndependencies = ["PyYAML", "rich"]\n'],
    [
      'pyproject.toml',
      '[project]\ndependencies = [\n  "attrs",\n]\n',
      '[project]\ndependencies = [\n  "attrs",\n  "PyYAML",\n]\n',
    ],
    [
      'pyproject.toml',
      '[project]\ndependencies = [\n  "attrs"\n]\n',
      '[project]\ndependencies = [\n  "PyYAML",\n  "attrs"\n]\n',
    ],
  ])('is added to %s: %j', async (path, before, after) => {
    expect(await patched(undeclared('yaml.loader'), { [path]: before })).toEqual({ [path]: after });
  });

  test("is added to a Gemfile in the file's quotes", async () => {
    expect(await patched(undeclared('csv', 'gem'), { Gemfile: 'gem "rake"\n' })).toEqual({
      Gemfile: 'gem "csv"\ngem "rake"\n',
    });
  });

  const imported = (registry: Registry, module: string, path: string) => ({
    ...undeclared(module, registry),
    places: [{ path }],
  });

  test.each([
    [
      'a.js',
      '{\n  "dependencies": {\n    "z": "1"\n  }\n}\n',
      '{\n  "dependencies": {\n    "ms": "*",\n    "z": "1"\n  }\n}\n',
    ],
    [
      'a.js',
      '{\r\n\t"dependencies": {\r\n\t\t"a": "1"\r\n\t}\r\n}',
      '{\r\n\t"dependencies": {\r\n\t\t"a": "1",\r\n\t\t"ms": "*"\r\n\t}\r\n}',
    ],
    ['a.js', '{\n  "dependencies": {},\n  "a": 1\n}', '{\n  "dependencies": {\n    "ms": "*"\n  },\n  "a": 1\n}'],
    ['a.test.js', '{\n  "files": []\n}', '{\n  "files": [],\n  "devDependencies": {\n    "ms": "*"\n  }\n}'],
    ['a.js', '{"name":"a"}', '{"name":"a", "dependencies": { "ms": "*" }}'],
  ])('by %s is added to the package.json %j', async (path, before, after) => {
    const files = { 'package.json': before, [path]: '' };
    const { metadata, fix_steps } = await fixed(imported('npm', 'ms', path), files);
    expect(gitApply(files, metadata?.patch).files['package.json']).toBe(after);
    expect(metadata?.auto_apply).toBe(false);
    expect(fix_steps.at(-1)?.change).toBe(path === 'a.js' ? 'npm install ms' : 'npm install -D ms');
  });

  test('takes its version from another package of the project', async () => {
    const files = {
      'a/package.json': '{"dependencies":{"ms":"^2.1"}}',
      'b/package.json': '{"name":"b"}',
      'b/x.js': '',
    };
    expect((await patched(imported('npm', 'ms', 'b/x.js'), files))['b/package.json']).toContain('"ms": "^2.1"');
  });

  test("is not fetched from npm when it is the project's own package", async () => {
    const files = { 'ui/package.json': '{"name":"@shop/ui"}', 'b/package.json': '{"name":"b"}', 'b/x.js': '' };
    const analysis = await fixed(imported('npm', '@shop/ui', 'b/x.js'), files);
    expect(analysis.fix_summary).toContain("the project's own package");
    expect(analysis.metadata?.patch).toBeUndefined();
  });

  test.each([
    ['Cargo.toml', '[workspace]\n[workspace.dependencies]\ncart-kit = { path = "k" }\n', 'cart-kit.workspace = true'],
    ['a/Cargo.toml', '[dependencies]\ncart-kit = "1.2"\n', 'cart-kit = "1.2"'],
    ['a/Cargo.toml', '[dependencies]\ncart-kit = { path = "../k" }\n', undefined],
  ])('is added to a crate as far as %s bears it out: %j', async (path, text, entry) => {
    const files = { [path]: text, 'b/Cargo.toml': '[dependencies]\nitoa = "1"\n', 'b/src/lib.rs': '' };
    const { metadata } = await fixed(imported('cargo', 'cart_kit', 'b/src/lib.rs'), files);
    expect(/^\+(cart.*)/m.exec(metadata?.patch ?? '')?.[1]).toBe(entry);
  });

  test("gets the package manager's command where a version has to be chosen", async () => {
    const files = { 'package.json': '{}', 'yarn.lock': '', 'web/package.json': '{}', 'web/a.js': '' };
    const analysis = await fixed({ ...undeclared('@shop/cart/lite', 'npm'), places: [{ path: 'web/a.js' }] }, files);
    expect(analysis.fix_steps).toMatchObject([
      { action: 'add', file: 'web/package.json' },
      { change: 'cd web && yarn add @shop/cart' },
    ]);
  });

  test.each([
    ['yaml', { 'requirements-dev.txt': 'pyyaml==6\n' }, 'is already declared on line 1 of `requirements-dev.txt`'],
    ['psycopg2', { 'requirements.txt': 'psycopg2-binary\n' }, 'is already declared'],
    ['shop.cart', { 'lib/shop/__init__.py': '' }, "the project's own code"],
    ['google.cloud', {}, 'The advice that the log supports.'],
    ['x\n--index-url y', {}, 'The advice that the log supports.'],
  ])('%j is not added', async (module, files, summary) => {
    const analysis = await fixed(undeclared(module), { 'requirements.txt': 'rich\n', ...files });
    expect(analysis.fix_summary).toContain(summary);
    expect(analysis.metadata?.patch).toBeUndefined();
  });
});
