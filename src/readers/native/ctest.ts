import { code } from '../../base/prose.js';
import type { Reader } from '../reader.js';
import { failedTest } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';

const MAX_SUMMARY_LINES = 200;

function readResult(test: string, result: string) {
  const reproduce = commandLine('ctest --output-on-failure -R', test);
  if (result === 'Timeout') return failedTest(test, undefined, { subtype: 'test_timeout', reproduce });
  if (result === 'Not Run') {
    return failedTest(test, 'its program was not found', {
      subtype: 'test_error',
      strength: 'clue',
      fix: `Build the program of ${code(test)} before running CTest.`,
    });
  }
  // The test's own output, when it is shown, says more than CTest does.
  if (result === 'Failed') return failedTest(test, undefined, { strength: 'symptom', reproduce });
  return failedTest(test, undefined, {
    subtype: 'crash',
    strength: /abort/i.test(result) ? 'symptom' : 'clue',
    cause: `The test ${code(test)} crashed (${result}).`,
    fix: `Run ${code(test)} under a debugger or AddressSanitizer to find where it dies.`,
    reproduce,
  });
}

export const ctest: Reader = {
  name: 'ctest',
  title: 'CTest',
  rules: [
    {
      cue: ['***Failed', '***Timeout', '***Exception', '***Not Run', 'aborted***'],
      pattern:
        /Test +#\d+: (\S.{0,300}?) \.+(?:\*\*\*(Failed|Timeout|Not Run(?! \(Dis))|\*\*\*Exception: (\w+)|((?:Subprocess|Child) aborted))/,
      read({ line, lines, captures: [test, ...result] }) {
        const inSummary = lines.slice(-MAX_SUMMARY_LINES).find(({ body }) => body.includes(` - ${test} (`));
        return { ...readResult(test, result.join('')), evidence: [line, inSummary] };
      },
    },
    {
      cue: '\nNo tests were found!!!',
      read: () => ({
        subtype: 'no_tests',
        strength: 'clue',
        cause: 'CTest found no tests to run.',
        fix: 'Call `enable_testing()` in the top `CMakeLists.txt`, and point `ctest --test-dir` at the build directory.',
      }),
    },
  ],
};
