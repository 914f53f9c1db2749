import { code } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { baseName } from '../../model/paths.js';
import { noTests } from '../common/builds.js';
import { uncaught } from '../common/failures.js';
import { after, before, findFirst } from '../lines.js';
import { clue, harmless, retried, rule, totals, type Hit, type Reader } from '../reader.js';
import { readPanic, rustFailure } from './panic.js';
import { STATUS, failed, resultsOf } from './results.js';

// nextest indents what a test printed.
const SECTION_END = /^ *(?:---- |failures:$|test result: )/;

function readThreadPanic(hit: Hit, thread: string): Finding {
  const { evidence = [], block, ...account } = readPanic([hit.line, ...after(hit, 120)]);
  const section = findFirst(before(hit, 300, /^failures:$|^test result: /), /^---- (.+) stdout ----$/);
  // Tests that are meant to panic print the same lines, so look for the result.
  const name = section?.captures[0] ?? (thread !== 'main' && resultsOf(hit).failed.has(thread) ? thread : undefined);
  if (!name) return uncaught(hit, account.thrown, { strength: 'clue', tool: 'rust', evidence, block });
  return failed(hit, name, {
    ...account,
    evidence: [...evidence, section?.line],
    block: section ? [section.line, ...block] : block,
  });
}

export const cargoTest: Reader = {
  name: 'cargo-test',
  title: 'cargo test, nextest and panics',
  rules: [
    rule(/^\s*thread '([^']+)'(?: \(\d+\))? panicked at /, readThreadPanic),
    rule(/^ *---- (.+) stdout ----$/, (hit, test) => {
      const output = after(hit, 300, SECTION_END);
      if (findFirst(output, / panicked at |^error(?:\[E\d+\])?: /)) return undefined;
      return failed(hit, test, { ...rustFailure(output), block: [hit.line, ...output] });
    }),
    // Under nextest, the error that a test returns is in a section of its own.
    rule('\n    Error: ', (hit) => {
      const status = findFirst(before(hit, 100), STATUS);
      if (status?.captures[0] !== 'FAIL') return undefined;
      const { evidence = [], ...account } = rustFailure([hit.line, ...after(hit, 12, STATUS)]);
      return failed(hit, status.captures[3], { ...account, evidence: [...evidence, status.line] });
    }),
    rule(['    FAIL [', ' TIMEOUT [', 'SIGABRT [', 'SIGSEGV [', 'SIGILL [', 'SIGBUS ['], STATUS, (hit) => {
      const [result, time, , name] = hit.captures;
      if (result === 'FAIL') return failed(hit, name, { strength: 'symptom' });
      return result === 'TIMEOUT'
        ? failed(hit, name, { ending: 'test_timeout', message: `nextest stopped it after ${time}`, tool: 'nextest' })
        : failed(hit, name, { ending: 'crash', message: result, strength: 'clue', tool: 'nextest' });
    }),
    rule(' ... FAILED\n', /^test (\S+) .*\.\.\. FAILED$/, (hit, test) => failed(hit, test, { strength: 'symptom' })),
    totals(['\ntest result: FAILED', ' Summary ['], /^(?:test result:| +Summary \[).* (\d+) failed/),
    rule('\nerror: no tests to run', () => ({
      ...noTests('nextest', 'Correct the filter, or select the packages and features that have tests.'),
      tool: 'nextest',
    })),
    harmless(/^ +TRY \d+ (?!PASS)\w+ \[.* (\S+)$/, (hit, test) =>
      resultsOf(hit).flaky.has(test) ? [hit.line, ...after(hit, 1000, /^ +[A-Z][A-Z\d/ ]{2,14}\[/)] : [],
    ),
    retried(/^ +TRY \d+ PASS \[.* (?<binary>\S+) +(?<name>\S+)$/, (_, scope, name) => [{ name, scope }]),
    rule(["' has overflowed its stack", ') has overflowed its stack'], /thread '([^']+)'/, (_, thread) => ({
      subtype: 'crash',
      subjects: [thread],
      cause: `The thread ${code(thread)} overflowed its stack.`,
      next: `Look for unbounded recursion or a very large local value in ${code(thread)}.`,
    })),
    clue(
      "process didn't exit successfully: ",
      /`(?<program>[^`\s]+)[^`]{0,2000}` \((?:signal: \d+, (?<signal>SIG(?:SEGV|ABRT|ILL|BUS))|exit code: 0xc\w+, (?<status>STATUS_\w+))/,
      (_, program, signal, status) => ({
        subtype: 'crash',
        cause: `${code(baseName(program))} died with ${signal || status}.`,
        next: 'Run the tests on one thread: the last one to start is the one that crashes.',
        reproduce: 'cargo test -- --test-threads=1',
      }),
    ),
  ],
};
