// What a failed Go test printed.
import { indentOf } from '../../base/indent.js';
import type { LogLine } from '../../model/log.js';
import { lacksVariable } from '../common/credentials.js';
import { compared, type Account } from '../common/failures.js';
import { below, findAll, findFirst, opening, place, placesIn, unwrapped, valueIn } from '../lines.js';
import { panicOf } from './stack.js';

const MESSAGE = /^\s+(?<path>[^\s:]+\.go):(?<line>\d+):(?: (?<text>.*))?$/;
const COMPARISON = /\b(?:want|wanted|expected|mismatch)\b/i;
/** Errors from what is around a test, which another reader may know the cause of. */
const SURROUNDINGS = /\bdial tcp\b|executable file not found|x509: |no space left on device|TLS handshake timeout/;

export function goFailure(output: readonly LogLine[]): Account {
  const panic = findFirst(output, /^panic: (?!test timed out)(.+)/);
  if (panic) return { thrown: panicOf(panic.captures[0], output), evidence: [panic.line] };
  const account = readTestify(output) ?? readMessages(output) ?? readExample(output);
  const { message = '' } = account;
  if (COMPARISON.test(message)) return account;
  // A test that compares nothing may only be passing on an error.
  return { ...account, because: lacksVariable(message), ending: SURROUNDINGS.test(message) ? 'test_error' : undefined };
}

function readTestify(output: readonly LogLine[]): Account | undefined {
  const error = findFirst(output, /^\s+Error:\s+(\S.*)/);
  if (!error) return undefined;
  const [said] = error.captures;
  const rest = below(output, error.line, 40, /Error Trace:/);
  const detail = said.endsWith(':')
    ? opening(
        rest.filter(({ body }) => !/^\s+(?:Test|Messages):/.test(body)),
        2,
      )
    : [];
  const comparison = compared(valueIn(rest, /^\s+expected: (.+)/), valueIn(rest, /^\s+actual *: (.+)/));
  const own = valueIn(rest, /^\s+Messages:\s+(\S.*)/) ?? '';
  return {
    comparison,
    message: comparison ? own : [`${said} ${unwrapped(detail)}`.trim(), own].filter(Boolean).join(': '),
    evidence: said.startsWith('Received unexpected error') ? [detail[0], error.line] : [error.line, ...detail],
    places: placesIn(output, /Error Trace:\s+(?<path>\S+\.go):(?<line>\d+)/).slice(0, 1),
  };
}

/** `t.Log` and `t.Error` print alike: take the first comparison, or else the last complaint, or else the last line. */
function readMessages(output: readonly LogLine[]): Account | undefined {
  const messages = findAll(output, MESSAGE);
  const chosen =
    messages.find(({ captures }) => COMPARISON.test(captures[2])) ??
    messages.findLast(({ captures }) => /\b(?:got|err|error|fail(?:ed)?|unexpected)\b/i.test(captures[2])) ??
    messages.at(-1);
  if (!chosen) return undefined;
  const [path, line, text] = chosen.captures;
  const rest = below(output, chosen.line, 8, MESSAGE).filter(
    ({ body }) => indentOf(body) > indentOf(chosen.line.body) && !/^\s+error:$/.test(body),
  );
  const evidence = [...(text ? [chosen.line] : []), ...opening(rest, 4)];
  return { message: `${text} ${unwrapped(rest, 6)}`.trim(), evidence, places: [place(path, line)] };
}

function readExample(output: readonly LogLine[]): Account {
  const [actual, expected] = ['got:', 'want:'].map((label) =>
    output.find((_, index) => output[index - 1]?.body === label),
  );
  return { comparison: compared(expected?.body, actual?.body) };
}
