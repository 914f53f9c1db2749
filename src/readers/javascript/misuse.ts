// Errors that come of how a test uses its runner, and not of the code under test.
import { code } from '../../base/prose.js';
import type { Words } from '../../model/words.js';
import { when, type Wordings } from '../common/wordings.js';

export const RUNNER_MISUSES: Wordings<Words> = [
  when(/ReferenceError: (document|window|navigator|localStorage) is not defined/, ([name]) => ({
    cause: `${code(name)} is not defined, since the tests run without a DOM.`,
    fix: `Run this test in the \`jsdom\` environment, which has ${code(name)}.`,
  })),
  when(/ReferenceError: (describe|it|test|expect|vi|jest|beforeEach) is not defined/, ([name]) => ({
    cause: `${code(name)} is not defined, since the runner's functions are not global here.`,
    fix: `Import ${code(name)} from the test runner's package, or turn the runner's \`globals\` on.`,
  })),
  when(/No "(\w+)" export is defined on the/, ([name]) => ({
    cause: `The code imports ${code(name)} from a mocked module, and the mock has no such export.`,
    fix: `Return ${code(name)} from the factory that is passed to \`vi.mock\`.`,
  })),
  when(/must contain at least one test|No test suite found in/, () => ({
    cause: 'A test file holds no test.',
    fix: 'Add a test to the file, or rename it so that it is not taken for a test file.',
  })),
  when(/^Jest worker encountered \d+ child process|^A jest worker process .{1,40} was terminated/, () => ({
    cause: 'A Jest worker died before it could report.',
    next: 'Run the file with `--runInBand` to see what kills it, often an unhandled rejection or a lack of memory.',
  })),
];
