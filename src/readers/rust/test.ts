import { code, sentence } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import { after, before, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTest, spot, symptom } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { linesLike, opening, placesIn, unwrapped, valueIn } from '../common/passages.js';
import { lacksVariable } from '../common/unset.js';

// nextest indents what a test printed.
const SECTION_END = /^ *(?:---- |failures:$|test result: )/;

/** Before Rust 1.73 the message was quoted ahead of the place; since then it follows on its own lines. */
function readPanic(hit: Hit) {
  const rest = after(
    hit,
    40,
    /^\s*(?:note: [Rr]un with|stack backtrace:|thread '|---- |failures:|test \S+ \.\.\. |error: )/,
  );
  const quoted = capture(/panicked at '(.*)/, hit.line.body)?.[0];
  const said = opening(rest, quoted === undefined ? 3 : 2);
  const [path, line, column] =
    findFirst([hit.line, ...rest], /(?:panicked at|',) (\S+\.rs):(\d+)(?::(\d+))?:?$/)?.captures ?? [];
  return {
    message: quoted?.replace(/', \S+$/, '') ?? unwrapped(said, 1),
    at: path ? place(path, line, column) : undefined,
    evidence:
      quoted === undefined
        ? [said[0], hit.line, ...said.slice(1)]
        : [hit.line, ...linesLike(said, /^ *(?:left|right): /)],
    rest,
  };
}

/** Tests that are meant to panic print the same lines, so look for the result. */
function hasFailed({ lines }: Hit, test: string): boolean {
  return lines.some(({ body }) => body.includes(test) && /FAILED$|^---- |^ *(?:TRY \d+ )?FAIL \[|^ {4}\S+$/.test(body));
}

function side(lines: LogLine[], pattern: RegExp): string | undefined {
  return valueIn(lines, pattern)?.replace(/^`|`(?:,|', \S+|: .*)?$/g, '');
}

function readThreadPanic(hit: Hit) {
  const [thread] = hit.captures;
  const { message, at, evidence, rest } = readPanic(hit);
  const section = findFirst(before(hit, 300, /^failures:$|^test result: /), /^---- (.+) stdout ----$/);
  const test = section?.captures[0] ?? (thread !== 'main' && hasFailed(hit, thread) ? thread : undefined);
  const block = [hit.line, ...rest];
  if (!test) {
    return {
      subtype: 'uncaught_exception',
      strength: 'clue',
      cause: `A Rust program panicked${at ? ` at ${spot(at)}` : ''}: ${sentence(message)}`,
      fix: `Handle the case${at ? ` at ${spot(at)}` : ''} that leads to ${code(message, 80)}.`,
      tool: 'rust',
      evidence,
      block,
      places: [at],
    } as const;
  }
  const threw =
    /^called `|^index out of bounds|^attempt to |^not (?:yet )?implemented|^internal error|: (?:Os|Error|Custom) ?[{(]/.test(
      message,
    );
  const isEquality = message.includes('left == right');
  return failedTest(test, message, {
    subtype: message.startsWith('snapshot assertion') ? 'snapshot' : threw ? 'test_error' : 'assertion',
    evidence: [...evidence, section?.line],
    block: section ? [section.line, ...block] : block,
    places: [at],
    actual: isEquality ? side(rest, /^ *left: (.+)/) : undefined,
    expected: isEquality ? side(rest, /^ *right: (.+)/) : undefined,
    ...(isEquality ? undefined : lacksVariable(message)),
    reproduce: test.includes(' ') ? 'cargo test --doc' : commandLine('cargo test', test),
  });
}

export const cargoTest: Reader = {
  name: 'cargo-test',
  title: 'cargo test, nextest and panics',
  rules: [
    { cue: ' panicked at ', pattern: /^\s*thread '([^']+)'(?: \(\d+\))? panicked at /, read: readThreadPanic },
    {
      cue: ' stdout ----\n',
      pattern: /^ *---- (.+) stdout ----$/,
      read(hit) {
        const [test] = hit.captures;
        const output = after(hit, 300, SECTION_END);
        if (findFirst(output, / panicked at |^error(?:\[E\d+\])?: /)) return undefined;
        const error = findFirst(output, /^ *(Error|note): (.+)/);
        return failedTest(test, error?.captures[1], {
          subtype: error?.captures[0] === 'Error' ? 'test_error' : 'assertion',
          evidence: [error?.line, hit.line],
          block: [hit.line, ...output],
          places: placesIn(output, /as expected at (\S+\.rs):(\d+):(\d+)/),
          reproduce: commandLine('cargo test', test),
        });
      },
    },
    {
      // Under nextest, the error that a test returns is in a section of its own.
      cue: '\n    Error: ',
      pattern: /^ {4}Error: (.+)/,
      read(hit) {
        const status = findFirst(before(hit, 100, / PASS \[/), /^ +(?:TRY \d+ )?FAIL \[[ \d.]+s\] .* (\S+)$/);
        const details = { subtype: 'test_error', evidence: [hit.line, status?.line] } as const;
        return status && failedTest(status.captures[0], hit.captures[0], details);
      },
    },
    {
      cue: ' TIMEOUT [',
      pattern: /^ +TIMEOUT \[ *([\d.]+s)\] .* (\S+)$/,
      read: ({ captures: [time, test] }) =>
        failedTest(test, `nextest stopped it after ${time}`, { subtype: 'test_timeout', tool: 'nextest' }),
    },
    {
      cue: ['SIGABRT [', 'SIGSEGV [', 'SIGILL [', 'SIGBUS ['],
      pattern: /^ +(?:TRY \d+ )?(SIG[A-Z]+) \[[ \d.]+s\] .* (\S+)$/,
      read: ({ captures: [signal, test] }) => ({
        ...symptom(
          'crash',
          `The test ${code(test)} died with ${signal}.`,
          commandLine('cargo nextest run --no-capture', test),
        ),
        strength: 'clue',
        tool: 'nextest',
        test,
      }),
    },
    {
      cue: '\nerror: no tests to run',
      read: () => ({
        subtype: 'no_tests',
        strength: 'verdict',
        tool: 'nextest',
        cause: 'nextest found no tests to run.',
        fix: 'Correct the filter, or select the packages and features that have tests.',
      }),
    },
    {
      // The attempts of a test that passed when nextest ran it again.
      cue: ' TRY ',
      pattern: /^ +TRY \d+ (?!PASS)\w+ \[.* (\S+)$/,
      harmless(hit) {
        const passed = after(hit, 5000).some(
          ({ body }) => body.endsWith(` ${hit.captures[0]}`) && /^ +(?:TRY \d+ PASS|FLAKY) /.test(body),
        );
        return passed ? [hit.line, ...after(hit, 1000, /^ +[A-Z][A-Z\d/ ]{2,14}\[/)] : [];
      },
    },
    {
      cue: ["' has overflowed its stack", ') has overflowed its stack'],
      pattern: /thread '([^']+)'/,
      read: ({ captures: [thread] }) => ({
        subtype: 'crash',
        strength: 'verdict',
        cause: `The thread ${code(thread)} overflowed its stack.`,
        fix: `Look for unbounded recursion or a very large local value in ${code(thread)}.`,
      }),
    },
    {
      cue: "process didn't exit successfully: ",
      pattern: /`([^`\s]+)[^`]{0,2000}` \((?:signal: \d+, (SIG(?:SEGV|ABRT|ILL|BUS))|exit code: 0xc\w+, (STATUS_\w+))/,
      read: ({ captures: [program, signal, status] }) => ({
        ...symptom('crash', `${code(program)} died with ${signal || status}.`, 'cargo test -- --test-threads=1'),
        strength: 'clue',
      }),
    },
    {
      cue: [' ... FAILED\n', '    FAIL ['],
      pattern: /^(?:test (\S+) .*\.\.\. FAILED| +FAIL \[[ \d.]+s\] .* (\S+))$/,
      read: ({ captures: [name, nextestName] }) => failedTest(name || nextestName, undefined, { strength: 'symptom' }),
    },
  ],
};
