import { commandLine } from '../../base/shell.js';
import { noTests } from '../common/builds.js';
import { testFailed, type FailedTest } from '../common/failures.js';
import { after, findFirst } from '../lines.js';
import { clue, rule, totals, type Reader } from '../reader.js';

const MAX_SUMMARY_LINES = 200;

function readResult(result: string): Partial<FailedTest> {
  if (result === 'Timeout') return { ending: 'test_timeout' };
  if (result === 'Not Run') return { ending: 'test_error', strength: 'clue', message: 'its program was not built' };
  // The test's own output, when it is shown, says more than CTest does.
  if (result === 'Failed') return { strength: 'symptom' };
  return { ending: 'crash', strength: /abort/i.test(result) ? 'symptom' : 'clue', message: result };
}

export const ctest: Reader = {
  name: 'ctest',
  title: 'CTest',
  rules: [
    rule(
      ['***Failed', '***Timeout', '***Exception', '***Not Run', 'aborted***'],
      /Test +#\d+: (?<test>\S.{0,300}?) \.+(?:\*\*\*(?<result>Failed|Timeout|Not Run(?! \(Dis))|\*\*\*Exception: (?<exception>\w+)|(?<aborted>(?:Subprocess|Child) aborted))/,
      (hit, test, ...result) => {
        const inSummary = hit.lines.slice(-MAX_SUMMARY_LINES).find(({ body }) => body.includes(` - ${test} (`));
        const reproduce = commandLine('ctest --output-on-failure -R', test);
        return testFailed(hit, test, {
          ...readResult(result.join('')),
          withheldBy:
            result[0] === 'Failed' && findFirst(after(hit, 1), /^$|Start +\d+: |Test +#\d/) ? 'ctest' : undefined,
          evidence: [hit.line, inSummary],
          reproduce,
        });
      },
    ),
    totals(' failed out of ', /^\d+% tests passed, (\d+) tests? failed/),
    clue('\nNo tests were found!!!', () =>
      noTests(
        'CTest',
        'Call `enable_testing()` in the top `CMakeLists.txt`, and point `ctest --test-dir` at the build directory.',
      ),
    ),
  ],
};
