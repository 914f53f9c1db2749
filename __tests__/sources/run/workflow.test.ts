import { describe, expect, jest, test } from '@jest/globals';
import { toAnalysis } from '../../../src/present/analysis.js';
import { diagnoseWorkflow } from '../../../src/sources/run/workflow/invalid.js';
import { rolesIn } from '../../../src/sources/run/workflow/roles.js';
import { WORKFLOW_PATH } from '../../support/github/world.js';

async function diagnose(workflow: string, others: Record<string, string> = {}) {
  const files: Record<string, string> = { ...others, [WORKFLOW_PATH]: workflow };
  const warn = jest.fn();
  const analysis = toAnalysis(await diagnoseWorkflow(WORKFLOW_PATH, { read: async (path) => files[path] }, warn));
  expect(warn).not.toHaveBeenCalled();
  return analysis;
}

const workflowWith = (line: string) =>
  [
    'on: push',
    'jobs:',
    '  a:',
    '    runs-on: x',
    '    steps: [{ run: a }]',
    '  b:',
    '    runs-on: x',
    line,
    '    steps: [{ run: b }]',
  ].join('\n');

test.each([
  ['    timeout: 5', "Unexpected value 'timeout'", 'spelling'],
  ['    needs: nothing', "unknown job 'nothing'", 'existing job'],
  ["    if: ${{ secrets.KEY != '' }}", "Unrecognized named-value: 'secrets'", 'contexts'],
  ['    name: a: b', 'mappings', 'correct the YAML'],
])('locates the error in %j', async (line, message, advice) => {
  const analysis = await diagnose(workflowWith(line));
  expect(analysis).toMatchObject({
    subtype: 'invalid_workflow',
    severity: 'Critical',
    affected_files: [WORKFLOW_PATH],
  });
  expect(analysis.evidence[0]).toContain(message);
  expect(analysis.fix_summary).toContain(advice);
  expect(analysis.metadata?.locations?.[0].line).toBe(8);
});

test('does not blame a workflow that parses', async () => {
  const analysis = await diagnose(workflowWith('    needs: a'));
  expect(analysis).toMatchObject({ failure_type: 'unknown_error', confidence: 0.2 });
});

describe('what the parser may not know', () => {
  const steps = [
    '    steps:',
    '      - { id: server, run: serve, background: true }',
    '      - parallel: [{ run: lint }, { run: test }]',
    '      - wait: server',
  ];
  const inBackground = (line: string) => [workflowWith(line), '  c:', '    runs-on: x', ...steps].join('\n');

  test('`background`, `parallel` and `wait` steps are valid, and hide no mistake', async () => {
    expect((await diagnose(inBackground(''))).failure_type).toBe('unknown_error');
    expect((await diagnose(inBackground('    needs: nothing'))).root_cause).toContain("unknown job 'nothing'");
  });

  test.each([
    ['    hibernate: true', 0.6],
    ['    timeout: 5', 0.95],
    ['    need: a', 0.95],
    ['    continue_on_error: true', 0.95],
    ['    run: make', 0.95],
  ])('%j is blamed at %d', async (line, confidence) => {
    expect(await diagnose(workflowWith(line))).toMatchObject({ subtype: 'invalid_workflow', confidence });
  });

  test('a key that may be new gives way to a sure mistake', async () => {
    const analysis = await diagnose(workflowWith('    hibernate: true\n    needs: nothing'));
    expect(analysis).toMatchObject({ confidence: 0.95, evidence: [expect.stringContaining("unknown job 'nothing'")] });
  });
});

describe('called workflows', () => {
  const [OUTER, INNER] = ['.github/workflows/outer.yml', '.github/workflows/inner.yml'];
  const calling = (uses: string, more = '') => `on: workflow_call\njobs:\n  call:\n    uses: ${uses}\n${more}`;
  const callable = (line: string) => workflowWith(line).replace('push', 'workflow_call');
  const needingInput = workflowWith('').replace(
    'push',
    '{ workflow_call: { inputs: { os: { type: string, required: true } } } }',
  );

  test.each<[string, string, Record<string, string>, string, number]>([
    ['Unexpected value', '', { [OUTER]: callable('    timeout: 5') }, OUTER, 8],
    ['unknown job', '', { [OUTER]: calling(`./${INNER}`), [INNER]: callable('    needs: nothing') }, INNER, 8],
    ['Unable to find', '', {}, WORKFLOW_PATH, 4],
    ['workflow_call key', '', { [OUTER]: workflowWith('') }, WORKFLOW_PATH, 4],
    ['Input os is required', '', { [OUTER]: needingInput }, WORKFLOW_PATH, 4],
    ['Invalid input', '    with: { os: linux }', { [OUTER]: callable('') }, WORKFLOW_PATH, 5],
  ])('locates "%s"', async (message, more, others, file, line) => {
    const analysis = await diagnose(calling(`./${OUTER}`, more), others);
    expect(analysis.metadata?.locations?.[0]).toMatchObject({ file, line, message: expect.stringContaining(message) });
    expect(analysis.root_cause).toContain(file);
    expect(analysis.fix_summary).not.toContain('correct the YAML');
  });

  test.each([`acme/ci/${OUTER}@v1`, `./${WORKFLOW_PATH}`])('invents no error for a call to %s', async (uses) => {
    expect((await diagnose(calling(uses))).failure_type).toBe('unknown_error');
  });
});

test.each([
  ['nightly', true],
  ['nightly (ubuntu)', true],
  ['nightly-docs', false],
  ['Python 3.10', false],
  ['Python 3.15', true],
  ['canary', false],
])('%s may fail: %s', (name, isAllowed) => {
  const workflow = `
jobs:
  nightly: { continue-on-error: true }
  nightly-docs: { continue-on-error: false }
  canary:
    continue-on-error: \${{ github.ref != 'refs/heads/main' }}
  test:
    name: Python \${{ matrix.python }}
    continue-on-error: \${{ matrix.experimental }}
    strategy:
      matrix:
        include:
          - { python: 3.10, experimental: false }
          - { python: 3.15, experimental: true }
`;
  expect(rolesIn(workflow)(name).allowedToFail).toBe(isAllowed);
});
