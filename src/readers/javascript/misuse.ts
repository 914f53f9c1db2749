// Errors that come of how a test uses its runner, and not of the code under test.
import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Words } from '../../model/words.js';

const MISUSES: readonly (readonly [RegExp, (name: string) => Words])[] = [
  [
    /ReferenceError: (document|window|navigator|localStorage) is not defined/,
    (name) => ({
      cause: `${name} is not defined, since the tests run without a DOM.`,
      fix: `Run this test in the \`jsdom\` environment, which has ${name}.`,
    }),
  ],
  [
    /ReferenceError: (describe|it|test|expect|vi|jest|beforeEach) is not defined/,
    (name) => ({
      cause: `${name} is not defined, since the runner's functions are not global here.`,
      fix: `Import ${name} from the test runner's package, or turn the runner's \`globals\` on.`,
    }),
  ],
  [
    /No "(\w+)" export is defined on the/,
    (name) => ({
      cause: `The code imports ${name} from a mocked module, and the mock has no such export.`,
      fix: `Return ${name} from the factory that is passed to \`vi.mock\`.`,
    }),
  ],
  [
    /Unexpected (\.only) modifier/,
    (name) => ({
      cause: `A test is marked ${name}, which CI forbids.`,
      fix: `Remove ${name}, so that every test runs.`,
    }),
  ],
  [
    /must contain at least one test|No test suite found in/,
    () => ({
      cause: 'A test file holds no test.',
      fix: 'Add a test to the file, or rename it so that it is not taken for a test file.',
    }),
  ],
  [
    /^Jest worker encountered \d+ child process|^A jest worker process .{1,40} was terminated/,
    () => ({
      cause: 'A Jest worker died before it could report.',
      next: 'Run the file with `--runInBand` to see what kills it, often an unhandled rejection or a lack of memory.',
    }),
  ],
];

export function misuseIn(message: string): Stated | undefined {
  for (const [pattern, words] of MISUSES) {
    const match = pattern.exec(message);
    if (match) return { subtype: 'test_error', subjects: match.slice(1), ...words(code(match[1] ?? '')) };
  }
  return undefined;
}
