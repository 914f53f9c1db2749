import { describe, expect, test } from '@jest/globals';
import type { Remedy, Runtime } from '../../../../src/model/remedy.js';
import type { Subtype } from '../../../../src/schema/taxonomy.js';
import { CI, fixed, gitApply, patched, placesOf, workflow, type Setting } from '../support.js';

const MAKE = 'steps:\n  - run: make';
const setting: Setting = { job: { id: 1, name: 'test' }, workflowPath: CI };

/** The workflow after the remedy's patch, which always needs review. */
async function edit(remedy: Remedy, text: string, more: Setting = {}) {
  const { metadata } = await fixed({ remedy }, { [CI]: text }, { ...setting, ...more });
  expect(metadata?.auto_apply).toBe(false);
  return gitApply({ [CI]: text }, metadata?.patch).files[CI];
}

async function unpatched(remedy: Remedy, text: string, subtype: Subtype = 'compile') {
  const analysis = await fixed({ remedy, subtype }, { [CI]: text }, setting);
  expect(analysis.metadata?.patch).toBeUndefined();
  return analysis;
}

describe('a runtime', () => {
  const setUp = (runtime: string, value: string, above = '') =>
    workflow(
      `${above}steps:\n  - uses: actions/setup-${runtime}@v6\n    with:\n      ${runtime}-version: ${value}\n  - run: make`,
    );
  const matrix = (runtime: string, values: string) =>
    setUp(runtime, '${{ matrix.v }}', `strategy:\n  matrix:\n    v: ${values}\n`);
  const tooOld = (runtime: Runtime, required: string): Remedy => ({ kind: 'runtime-too-old', runtime, required });

  test.each<[Runtime, string, string, string]>([
    ['node', '16 # old', '^20.19 || >=22', '20 # old'],
    ['node', '"18.x"', '>=21', '"22.x"'],
    ['node', '20.1.0', '>=20.9.0', '20'],
    ['python', '3.9', '>=3.10,<4', "'3.10'"],
    ['python', "'3.8'", '~=3.11', "'3.11'"],
    ['java', '11', '17', '17'],
    ['go', '1.21.x', '1.24.2', '1.24.x'],
    ['dotnet', '6.0.x', '8.0', '8.0.x'],
  ])('%s %s that must be %s becomes %s', async (runtime, before, required, after) => {
    expect(await edit(tooOld(runtime, required), setUp(runtime, before))).toBe(setUp(runtime, after));
  });

  test('is raised in the matrix, the variable or the file that holds it', async () => {
    expect(await edit(tooOld('node', '20'), matrix('node', '[18, 22]'))).toBe(matrix('node', '[20, 22]'));
    const withEnv = (version: number) => setUp('node', '${{ env.NODE }}', `env:\n  NODE: ${version}\n`);
    expect(await edit(tooOld('node', '20'), withEnv(18))).toBe(withEnv(20));
    const files = { [CI]: setUp('node', '.nvmrc').replace('-version', '-version-file'), '.nvmrc': 'v18.1.0\n' };
    expect(await patched({ remedy: tooOld('node', '20') }, files, setting)).toEqual({ ...files, '.nvmrc': '20\n' });
  });

  test.each([
    ['the matrix would lose a version', matrix('node', '[18, 20]'), '20', 7],
    ['it is new enough', setUp('node', '22'), '20', 8],
    ['it is too new', setUp('node', '22'), '^20', 8],
    ['the requirement is no version', setUp('node', '18'), '20\n- run: evil', 8],
  ])('is only pointed at when %s', async (_why, text, required, number) => {
    expect(placesOf(await unpatched(tooOld('node', required), text))).toEqual([`${CI}:${number}`]);
  });

  test('3.10 is quoted', async () => {
    const remedy: Remedy = { kind: 'runtime-not-found', runtime: 'python', requested: '3.1' };
    expect(await edit(remedy, setUp('python', '3.10'))).toBe(setUp('python', "'3.10'"));
    expect(await edit(remedy, matrix('python', '[3.9, 3.10]'))).toBe(matrix('python', "[3.9, '3.10']"));
    expect(placesOf(await unpatched(remedy, setUp('python', "'3.1'")))).toEqual([`${CI}:8`]);
  });
});

describe('a token permission', () => {
  const remedy: Remedy = { kind: 'permission', scope: 'issues', access: 'write' };

  test.each([
    ['', 'permissions:\n  contents: read\n  issues: write\n'],
    ['permissions:\n  issues: read # triage\n', 'permissions:\n  issues: write # triage\n'],
    [
      'permissions:\n  checks: read # why\n\n# next\n',
      'permissions:\n  checks: read # why\n  issues: write\n\n# next\n',
    ],
    ['permissions: { checks: read }\n', 'permissions: { checks: read, issues: write }\n'],
    ['permissions: {}\n', 'permissions: { issues: write }\n'],
  ])('is granted in %j', async (before, after) => {
    expect(await edit(remedy, workflow(before + MAKE))).toBe(workflow(after + MAKE));
  });

  test("goes to the failed job alone, which keeps the workflow's other scopes", async () => {
    const twoJobs = (own: string) =>
      `${workflow(own + MAKE, 'permissions:\n  actions: read\n')}  other:\n    steps: []\n`;
    expect(await edit(remedy, twoJobs(''))).toBe(twoJobs('permissions:\n  actions: read\n  issues: write\n'));
  });

  test('that is already granted sends the reader elsewhere', async () => {
    expect((await unpatched(remedy, workflow(MAKE, 'permissions: write-all\n'))).fix_summary).toContain(
      'already grants',
    );
  });

  test('is not written beside read-all, nor for a scope that does not exist', async () => {
    expect(placesOf(await unpatched(remedy, workflow(MAKE, 'permissions: read-all\n')))).toEqual([`${CI}:2`]);
    await unpatched({ ...remedy, scope: 'issues: write\nrun' }, workflow(MAKE));
  });
});

describe('a variable', () => {
  const variable = (name: string, secret = true): Remedy => ({ kind: 'variable', name, secret });

  test.each([
    [variable('API_KEY'), '', '\n    env:\n      API_KEY: ${{ secrets.API_KEY }}'],
    [variable('REGION', false), '\n    env:\n      A: b', '\n    env:\n      A: b\n      REGION: ${{ vars.REGION }}'],
    [variable('GH_TOKEN'), '\n    env: { A: b }', "\n    env: { A: b, GH_TOKEN: '${{ github.token }}' }"],
  ])('%j is mapped into the step', async (remedy, before, after) => {
    expect(await edit(remedy, workflow(MAKE + before))).toBe(workflow(MAKE + after));
  });

  test("is mapped after a block script, with the file's line endings", async () => {
    const text = (env: string) =>
      workflow(`steps:\n- run: |\n    make\n${env}\n# then\n- run: other`).replaceAll('\n', '\r\n');
    expect(await edit(variable('KEY'), text(''))).toBe(text('  env:\n    KEY: ${{ secrets.KEY }}\n'));
  });

  test('that is mapped already is traced to its secret', async () => {
    const analysis = await unpatched(
      variable('KEY'),
      workflow(MAKE, 'env:\n  KEY: ${{ secrets.PROD_KEY }}\n'),
      'secret_unset',
    );
    expect(analysis.fix_summary).toContain('the secret `PROD_KEY`');
    expect(placesOf(analysis)).toEqual([`${CI}:3`]);
  });

  test.each(['A }} ${{ toJSON(secrets)', 'A\n- run: evil', 'LD_PRELOAD', 'GITHUB_PATH'])(
    'named %j is never written',
    async (name) => {
      await unpatched(variable(name), workflow(MAKE));
    },
  );
});

test("an action's input is pointed at, or the place where it belongs", async () => {
  const files = { [CI]: workflow('steps:\n  - uses: shop/deploy@v1\n    with:\n      zone: x') };
  const step = { kind: 'action' as const, title: 'shop/deploy@v1' };
  const stepsFor = async (name: string) =>
    (await fixed({ remedy: { kind: 'input', name } }, files, { step })).fix_steps;
  expect(await stepsFor('zone')).toMatchObject([{ action: 'update', line: 8 }]);
  expect(await stepsFor('region')).toMatchObject([{ action: 'add', line: 7 }]);
});

describe('an action', () => {
  const uses = (...actions: string[]) =>
    workflow(`steps:\n${actions.map((action) => `  - uses: ${action}`).join('\n')}`);
  const retired: Remedy = { kind: 'action', action: 'actions/upload-artifact', ref: 'v3', retired: true };

  test('that is retired moves on, with its counterpart', async () => {
    const before = uses('actions/checkout@v3', 'actions/upload-artifact@v3.1.2', "'actions/download-artifact@v3'");
    const after = uses('actions/checkout@v3', 'actions/upload-artifact@v4', "'actions/download-artifact@v4'");
    expect(await edit(retired, before, { job: undefined, workflowPath: undefined })).toBe(after);
  });

  test('that is retired moves on in every job, though the log names none', async () => {
    const twoJobs = (ref: string) =>
      `${uses(`actions/upload-artifact@${ref}`)}  other:\n    steps: [{ uses: actions/upload-artifact@${ref} }]\n`;
    expect(await edit(retired, twoJobs('v3'), { job: undefined })).toBe(twoJobs('v4'));
  });

  test.each<[Remedy, string]>([
    [retired, `actions/upload-artifact@${'a'.repeat(40)}`],
    [{ kind: 'action', action: 'shop/deploy', ref: 'v9', retired: false }, 'shop/deploy/aws@v9'],
  ])('%j is only pointed at', async (remedy, action) => {
    expect(placesOf(await unpatched(remedy, uses('actions/checkout@v5', action)))).toEqual([`${CI}:7`]);
  });
});

describe('YAML anchors', () => {
  const jobs = (other: string, own: string) => `on: push\njobs:\n  other:\n    ${other}\n  test:\n    ${own}\n`;
  const STEPS = '\n    steps: [{ run: make }]';
  const issues: Remedy = { kind: 'permission', scope: 'issues', access: 'write' };

  test('are followed to the version that has to change', async () => {
    const text = jobs('steps: [&node { uses: a/b@v1, with: { node-version: 16 } }]', 'steps: [*node, { run: make }]');
    expect(await edit({ kind: 'runtime-too-old', runtime: 'node', required: '20' }, text)).toBe(
      text.replace('16', '20'),
    );
  });

  test('give way to a copy where one job needs more access', async () => {
    const text = jobs('permissions: &p { contents: read }', `permissions: *p${STEPS}`);
    expect(await edit(issues, text)).toBe(text.replace('*p', '{ contents: read, issues: write }'));
  });

  test.each<[Remedy, string]>([
    [issues, workflow(`permissions: &p { contents: read }\n${MAKE}`)],
    [{ kind: 'variable', name: 'API_KEY', secret: true }, workflow(`env: &e { A: b }\n${MAKE}\n    env: *e`)],
  ])('are not edited to give %j to others too', async (remedy, text) => {
    expect((await unpatched(remedy, text)).affected_files).toEqual([CI]);
  });
});

test.each<[Remedy, string, string]>([
  [{ kind: 'runtime-too-old', runtime: 'node', required: '20' }, '16', '20'],
  [{ kind: 'action', action: 'actions/cache', retired: true }, 'cache@v2', 'cache@v4'],
])("%j is mended in the project's own action", async (remedy, from, to) => {
  const path = '.github/actions/setup/action.yml';
  const action = 'runs:\n  steps:\n    - uses: actions/cache@v2\n    - { uses: a/b@v1, with: { node-version: 16 } }\n';
  const files = { [CI]: workflow('steps:\n  - uses: ./.github/actions/setup\n  - run: make'), [path]: action };
  for (const known of [setting, {}])
    expect((await patched({ remedy }, files, known))[path]).toBe(action.replace(from, to));
});

test('a runtime is raised on its own line of .tool-versions', async () => {
  const steps = 'steps:\n  - with: { node-version-file: .tool-versions }\n  - run: make';
  const files = { [CI]: workflow(steps), '.tool-versions': 'python 3.9\nnodejs 16.2.0\n' };
  const after = await patched({ remedy: { kind: 'runtime-too-old', runtime: 'node', required: '20' } }, files, setting);
  expect(after['.tool-versions']).toBe('python 3.9\nnodejs 20\n');
});

test('an unquoted version is quoted all over its matrix', async () => {
  const matrix = 'c: [{ py: 3.10 }], include: [{ c: { py: 3.10 } }], exclude: [{ c: { py: 3.10 } }]';
  const steps = 'steps:\n  - run: make\n    with:\n      python-version: ${{ matrix.c.py }}';
  const text = workflow(`strategy: { matrix: { ${matrix} } }\n${steps}`);
  const remedy: Remedy = { kind: 'runtime-not-found', runtime: 'python', requested: '3.1' };
  expect(await edit(remedy, text)).toBe(text.replaceAll('3.10', "'3.10'"));
});

test('a permission is not granted to a step that brings its own token', async () => {
  const text = workflow(`${MAKE}\n    env:\n      GH_TOKEN: \${{ steps.app.outputs.token }}`);
  const { fix_summary } = await unpatched({ kind: 'permission', scope: 'issues', access: 'write' }, text);
  expect(fix_summary).toContain('GitHub App');
});

test('a variable comes from the secret that a step like it uses', async () => {
  const env = '\n    env:\n      API_KEY: ${{ secrets.PROD_KEY }}';
  const steps = `${MAKE}${env}\n  - run: make`;
  expect(await edit({ kind: 'variable', name: 'API_KEY', secret: true }, workflow(steps))).toBe(workflow(steps + env));
});
