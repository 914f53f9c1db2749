// Output that no reader knows.
import { describe, expect, test } from '@jest/globals';
import { diagnoseText, runnerLog, type TestStep } from '../support/logs.js';

const leadOf = async (...steps: TestStep[]) => (await diagnoseText(runnerLog(...steps)))[0].analysis;
const saying = (output: string, run = './tool') => leadOf({ run, output, exitCode: 1 });

test.each([
  ['error: unknown option --fast', 'invalid_input'],
  ['error: the widget version 1.2 is lower than the project needs', 'resolution_conflict'],
  ['error: you must grant this app access to the organization', 'bad_credentials'],
  ['error: the widgets fell over', 'program_error'],
])('%s is %s', async (output, subtype) => {
  expect((await saying(output)).subtype).toBe(subtype);
});

test("an action's name says nothing of the type", async () => {
  const step = { uses: 'acme/test-docs-lint@v1', output: '##[error]The widgets fell over' };
  expect((await leadOf(step)).subtype).toBe('program_error');
});

test('a message is kept past its colon, and through its indented lines', async () => {
  const { root_cause } = await saying('error: these widgets are wrong:\n  wheel\n  axle\ndone');
  expect(root_cause).toContain('these widgets are wrong: wheel axle');
});

test('what failed leads, and not what to do about it', async () => {
  const { evidence } = await saying('The widget list is unsorted.\nPlease run ./sort-widgets and commit the result.');
  expect(evidence[0]).toBe('The widget list is unsorted.');
});

test('a guess offers no fix, and is not sure', async () => {
  const { confidence, metadata } = await saying('error: the widgets fell over');
  expect({ isUnsure: confidence < 0.5, basis: metadata.fix_basis }).toEqual({ isUnsure: true, basis: 'none' });
});

test('a cancelled step is not blamed on its last ordinary line', async () => {
  const output = 'Downloaded assert_widgets v0.1.1\n##[error]The operation was canceled.';
  expect((await leadOf({ run: './tool', output })).subtype).toBe('cancelled');
});

describe('across steps', () => {
  const NO_FILE = { run: 'mv out/app .', output: "mv: cannot stat 'out/app': No such file or directory", exitCode: 1 };

  test('a missing file is traced to the error that the step before swallowed', async () => {
    const build = { run: './build.sh', output: './build.sh: line 3: widgetc: command not found' };
    expect(await leadOf(build, NO_FILE)).toMatchObject({ subtype: 'command_not_found' });
    expect((await leadOf({ ...build, output: 'built' }, NO_FILE)).subtype).toBe('wrong_path');
  });

  test('a failure that the job went on from does not lead the one that ended it', async () => {
    const build = { run: 'npm run build', output: 'sh: 1: widgetc: not found', exitCode: 127 };
    expect((await leadOf(NO_FILE, build)).subtype).toBe('command_not_found');
  });
});
