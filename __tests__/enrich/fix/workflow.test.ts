import { expect, test } from '@jest/globals';
import { withFix } from '../../../src/enrich/fix/fix.js';
import { toAnalysis } from '../../../src/present/analysis.js';
import { CI, causeOf, fixed, placesOf, repositoryOf, workflow, type Setting } from './support.js';

const JOBS = `on: push
jobs:
  lint:
    steps:
      - run: make
  test:
    name: Test on \${{ matrix.os }}
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
      - name: Debug
        run: make
      - name: Release
        run: make
      - run: |
          ./deploy --to \${{ matrix.os }}
          echo done
  unit:
    strategy: { matrix: { node: [20, 22] } }
    steps:
      - run: make
  shared:
    uses: ./.github/workflows/shared.yml
`;
const files = {
  [CI]: JOBS,
  '.github/workflows/shared.yml': workflow('steps:\n  - run: make').replace('push', 'workflow_call'),
};

test.each<[string, Setting, string]>([
  ["the job's id", { job: { id: 1, name: 'lint' } }, `${CI}:5`],
  ["a matrix job's name", { job: { id: 1, name: 'unit (20)' } }, `${CI}:21`],
  ["a name with an expression, and the step's", { job: { id: 1, name: 'Test on macos', step: 'Release' } }, `${CI}:14`],
  ['the job alone, between equal steps', { job: { id: 1, name: 'Test on macos' } }, `${CI}:6`],
  ['a script with an expression', { step: { script: ['./deploy --to linux', 'echo done'] } }, `${CI}:15`],
  ['its action', { step: { kind: 'action', title: 'actions/checkout@v5', script: [] } }, `${CI}:10`],
  ['a called workflow', { job: { id: 1, name: 'shared / test' }, workflowPath: CI }, '.github/workflows/shared.yml:6'],
])('a cause with no place is found in the workflow by %s', async (_name, setting, place) => {
  const analysis = await fixed({ subtype: 'dns' }, files, setting);
  expect(placesOf(analysis)).toEqual([place]);
  expect(analysis.affected_files).toEqual([]);
});

test('a step that several jobs share is not guessed', async () => {
  expect(placesOf(await fixed({}, files))).toEqual([]);
});

test('a workflow that does not parse is passed over', async () => {
  expect(placesOf(await fixed({}, { [CI]: `${workflow('steps:\n  - run: make')}  : [` }))).toEqual([]);
});

test('the workflow is an affected file when it is what has to change', async () => {
  const analysis = await fixed({ subtype: 'command_not_found' }, files, { job: { id: 1, name: 'lint' } });
  expect(analysis).toMatchObject({ affected_files: [CI], fix_steps: [{ action: 'update', file: CI, line: 5 }] });
});

test.each([
  ['job_timeout', [`${CI}:8`]],
  ['runner_lost', [`${CI}:6`]],
  ['billing', []],
] as const)('%s, which has no log, is placed at %j', async (subtype, places) => {
  const cause = causeOf({ subtype }, { job: { id: 1, name: 'Test on linux' } });
  const result = await withFix(
    { ...cause, source: undefined },
    { repository: repositoryOf(files), workflowPath: CI, warn: () => undefined },
  );
  expect(placesOf(toAnalysis(result))).toEqual(places);
});
